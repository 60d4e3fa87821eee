title: Clear the way first
text: "Rearrange to this {layout}."
objects:
  heart: {shape: heart, texture: pink, at: [0.60, -0.30]}
  flower: {shape: flower, texture: yellow swirl, at: [0.38, -0.10]}
  in the way: {shape: block, texture: blue, at: [0.50, 0.30]}
frames:
  layout:
    heart: {at: [0.50, 0.30]}
    flower: {at: [0.50, 0.10]}
goal:
  - like: layout
