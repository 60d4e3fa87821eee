title: The same colour
text: "Put whatever has the same colour as {star} into the bowl."
objects:
  bowl: {shape: bowl, texture: blue, at: [0.50, 0.30]}
  star: {shape: star, texture: red, at: [0.62, -0.15]}
  heart: {shape: heart, texture: green, at: [0.38, 0.02]}
  red ring: {shape: ring, texture: red, at: [0.40, -0.30]}
  red letter: {shape: letter A, texture: red, at: [0.66, 0.08], yaw: 90}
goal:
  - inside: [red ring, bowl]
  - inside: [red letter, bowl]
