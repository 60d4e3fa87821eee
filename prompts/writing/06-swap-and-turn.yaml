title: Swap and turn
text: "Swap the star and the block. Then turn the letter 45° anticlockwise."
objects:
  star: {shape: star, texture: red, at: [0.62, -0.15]}
  block: {shape: block, texture: orange, at: [0.66, -0.36]}
  heart: {shape: heart, texture: green, at: [0.38, 0.02]}
  letter: {shape: letter R, texture: rainbow, at: [0.50, 0.25], yaw: 90}
goal:
  - swapped: [star, block]
  - then
  - turned: [letter, 45]
  - swapped: [star, block]
