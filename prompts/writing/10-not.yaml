title: Not that one
text: "Don't put the star in the bowl, put it in the pan."
objects:
  bowl: {shape: bowl, texture: blue, at: [0.50, 0.30]}
  pan: {shape: pan, texture: yellow, at: [0.42, -0.30]}
  star: {shape: star, texture: red, at: [0.62, -0.15]}
  heart: {shape: heart, texture: green, at: [0.38, 0.02]}
goal:
  - inside: [star, pan]
