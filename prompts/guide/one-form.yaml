title: One form for words, objects and frames
text: "Copy {frame}, then put the {star} in the bowl."
objects:
  bowl: {shape: bowl, texture: blue, at: [0.50, 0.30]}
  star: {shape: star, texture: red, at: [0.62, 0.05]}
  heart: {shape: heart, texture: green, at: [0.38, 0.0], yaw: 90}
  flower: {shape: flower, texture: yellow, at: [0.62, -0.30]}
frames:
  frame: {heart: {at: [0.38, -0.30]}, flower: {}}
goal:
  - like: frame
  - then
  - inside: [star, bowl]
  - like: frame
