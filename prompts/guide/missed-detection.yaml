title: A missed detection is fatal
text: "Put the {flower} in the {bowl}."
objects:
  bowl: {shape: bowl, texture: blue, at: [0.50, 0.28]}
  flower: {shape: flower, texture: yellow, at: [0.58, -0.25]}
  heart: {shape: heart, texture: green, at: [0.40, -0.04], yaw: 90}
goal:
  - inside: [flower, bowl]
