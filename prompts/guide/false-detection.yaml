title: A false detection is shrugged off
text: "Put the {star} in the {bowl}."
objects:
  bowl: {shape: bowl, texture: blue, at: [0.50, 0.28]}
  star: {shape: star, texture: red, at: [0.58, -0.25]}
  heart: {shape: heart, texture: green, at: [0.40, -0.04], yaw: 90}
goal:
  - inside: [star, bowl]
