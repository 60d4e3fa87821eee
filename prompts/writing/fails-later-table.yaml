title: The table as it will be
text: "Put the heart in the top left corner. Then put the object nearest to the bowl into it."
objects:
  bowl: {shape: bowl, texture: blue, at: [0.50, 0.25]}
  star: {shape: star, texture: red, at: [0.45, -0.25]}
  heart: {shape: heart, texture: green, at: [0.62, -0.05]}
  cross: {shape: cross, texture: yellow, at: [0.35, -0.05]}
  block: {shape: block, texture: orange, at: [0.66, -0.35]}
goal:
  - in_area: [heart, back left corner]
  - then
  - inside: [cross, bowl]
