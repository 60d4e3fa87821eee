title: Unless
text: "Put the star in the bowl unless it is red."
objects:
  bowl: {shape: bowl, texture: blue, at: [0.50, 0.25]}
  star: {shape: star, texture: red, at: [0.45, -0.25]}
  heart: {shape: heart, texture: green, at: [0.62, -0.05]}
  cross: {shape: cross, texture: yellow, at: [0.35, -0.05]}
  block: {shape: block, texture: orange, at: [0.66, -0.35]}
goal:
  - idle: true
