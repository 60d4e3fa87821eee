title: Line them up
text: "Make the table look like {row}."
objects:
  star: {shape: star, texture: yellow, at: [0.36, -0.32]}
  heart: {shape: heart, texture: pink, at: [0.36, 0.05]}
  flower: {shape: flower, texture: blue, at: [0.40, 0.36]}
frames:
  row: {star: {at: [0.62, -0.20]}, heart: {at: [0.62, 0.0]}, flower: {at: [0.62, 0.20]}}
goal:
  - like: row
