title: Crown the block
text: "Put the {crown} on top of the blue block."
objects:
  block: {shape: block, texture: blue, at: [0.50, 0.22]}
  other block: {shape: block, texture: green, at: [0.64, 0.0]}
  crown: {image: crown.png, at: [0.42, -0.25]}
goal:
  - on: [crown, block]
