text: Put the sparkler in the bowl.
objects:
  star: {shape: star, texture: red, at: [0.45, -0.25]}
  heart: {shape: heart, texture: green, at: [0.62, -0.05]}
  block: {shape: block, texture: yellow, at: [0.38, 0.02]}
  bowl: {shape: bowl, texture: blue, at: [0.5, 0.25]}
goal:
  - inside: [star, bowl]
