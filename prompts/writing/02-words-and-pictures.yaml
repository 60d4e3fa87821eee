title: Words and pictures
text: "can you stack the stripy one on {block} please"
objects:
  bowl: {shape: bowl, texture: blue, at: [0.50, 0.30]}
  star: {shape: star, texture: red, at: [0.62, -0.15]}
  heart: {shape: heart, texture: green, at: [0.38, 0.02]}
  cross: {shape: cross, texture: yellow and purple stripe, at: [0.66, 0.08]}
  block: {shape: block, texture: orange, at: [0.66, -0.36]}
goal:
  - on: [cross, block]
