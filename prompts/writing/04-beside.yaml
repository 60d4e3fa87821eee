title: Beside and between
text: "Move the star to the left of the heart, and put the striped cross between the block and the bowl."
objects:
  bowl: {shape: bowl, texture: blue, at: [0.50, 0.30]}
  heart: {shape: heart, texture: green, at: [0.38, 0.02]}
  block: {shape: block, texture: orange, at: [0.66, -0.36]}
  star: {shape: star, texture: red, at: [0.34, 0.42]}
  cross: {shape: cross, texture: yellow and purple stripe, at: [0.34, -0.40]}
goal:
  - left_of: [star, heart]
  - then
  - between: [cross, block, bowl]
  - left_of: [star, heart]
