title: The prompt is read again at each step
text: "Put the {star} in the {bowl}, then put the {heart} in the {pan}."
objects:
  bowl: {shape: bowl, texture: blue, at: [0.45, -0.33]}
  pan: {shape: pan, texture: purple, at: [0.42, 0.30]}
  star: {shape: star, texture: yellow, at: [0.63, 0.08]}
  heart: {shape: heart, texture: red, at: [0.63, -0.11], yaw: 90}
goal:
  - inside: [star, bowl]
  - then
  - inside: [heart, pan]
  - inside: [star, bowl]
