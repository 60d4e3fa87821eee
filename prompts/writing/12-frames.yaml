title: Frames and words
text: "Copy {one} {two}, then put the striped cross in the bowl."
objects:
  bowl: {shape: bowl, texture: blue, at: [0.50, 0.30]}
  star: {shape: star, texture: red, at: [0.62, -0.15]}
  heart: {shape: heart, texture: green, at: [0.38, 0.02]}
  cross: {shape: cross, texture: yellow and purple stripe, at: [0.66, 0.08]}
frames:
  one: {heart: {}, star: {at: [0.38, -0.30]}}
  two: {heart: {yaw: 90}, star: {at: [0.38, -0.30]}}
goal:
  - like: one
  - then
  - like: two
  - then
  - inside: [cross, bowl]
  - like: two
