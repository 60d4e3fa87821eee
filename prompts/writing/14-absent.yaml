title: Nothing to do
text: "Put the blue star in the bowl."
objects:
  bowl: {shape: bowl, texture: blue, at: [0.50, 0.30]}
  star: {shape: star, texture: red, at: [0.62, -0.15]}
  heart: {shape: heart, texture: green, at: [0.38, 0.02]}
  cross: {shape: cross, texture: yellow and purple stripe, at: [0.66, 0.08]}
goal:
  - idle: true
