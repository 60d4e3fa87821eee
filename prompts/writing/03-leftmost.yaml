title: The leftmost heart
text: "The leftmost heart goes on top of the larger block."
objects:
  heart: {shape: heart, texture: green, at: [0.38, 0.02]}
  block: {shape: block, texture: orange, at: [0.66, -0.36]}
  pink heart: {shape: heart, texture: pink, at: [0.40, -0.30]}
  blue heart: {shape: heart, texture: blue swirl, at: [0.60, 0.30]}
  small block: {shape: small block, texture: orange, at: [0.62, -0.10]}
goal:
  - on: [pink heart, block]
