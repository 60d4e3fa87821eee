title: Everything except
text: "Everything except the {heart} goes in the bowl."
objects:
  bowl: {shape: bowl, texture: blue, at: [0.50, 0.30]}
  star: {shape: star, texture: red, at: [0.62, -0.15]}
  heart: {shape: heart, texture: green, at: [0.38, 0.02]}
  cross: {shape: cross, texture: yellow and purple stripe, at: [0.66, 0.08]}
  ring: {shape: ring, texture: cyan, at: [0.40, -0.30]}
goal:
  - inside: [star, bowl]
  - inside: [cross, bowl]
  - inside: [ring, bowl]
