title: Out, and into a corner
text: "Take the star out of the bowl, then put the heart in the top left corner."
objects:
  bowl: {shape: bowl, texture: blue, at: [0.50, 0.30]}
  heart: {shape: heart, texture: green, at: [0.38, 0.02]}
  cross: {shape: cross, texture: yellow and purple stripe, at: [0.66, 0.08]}
  star: {shape: star, texture: red, at: [0.50, 0.30]}
goal:
  - out_of: [star, bowl]
  - then
  - in_area: [heart, back left corner]
  - out_of: [star, bowl]
