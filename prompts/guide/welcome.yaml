title: A first run
text: "Put the {star} in the bowl, then stack the green heart on the {block}."
objects:
  bowl: {shape: bowl, texture: blue, at: [0.50, 0.28]}
  star: {shape: star, texture: yellow, at: [0.62, 0.02], yaw: 15}
  heart: {shape: heart, texture: green, at: [0.62, -0.20], yaw: 90}
  flower: {shape: flower, texture: pink, at: [0.38, -0.06]}
  block: {shape: block, texture: orange, at: [0.42, -0.34], yaw: 20}
goal:
  - inside: [star, bowl]
  - then
  - on: [heart, block]
  - inside: [star, bowl]
