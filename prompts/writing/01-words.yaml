title: Words alone
text: "Put the red star in the bowl."
objects:
  bowl: {shape: bowl, texture: blue, at: [0.50, 0.30]}
  star: {shape: star, texture: red, at: [0.62, -0.15]}
  heart: {shape: heart, texture: green, at: [0.38, 0.02]}
  yellow star: {shape: star, texture: yellow, at: [0.40, -0.30]}
  red heart: {shape: heart, texture: red, at: [0.66, 0.08]}
goal:
  - inside: [star, bowl]
