title: Before, and back again
text: "Before you put the star on the block, drop the heart in the bowl. Then put everything back."
objects:
  bowl: {shape: bowl, texture: blue, at: [0.50, 0.30]}
  star: {shape: star, texture: red, at: [0.62, -0.15]}
  heart: {shape: heart, texture: green, at: [0.38, 0.02]}
  block: {shape: block, texture: orange, at: [0.66, -0.36]}
goal:
  - inside: [heart, bowl]
  - then
  - on: [star, block]
  - then
  - back: star
  - back: heart
