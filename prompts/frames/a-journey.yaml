title: A journey in three frames
text: "Follow this motion for {star}: {one} {two} {three}."
objects:
  star: {shape: star, texture: rainbow, at: [0.38, -0.35]}
  block: {shape: block, texture: wooden, at: [0.40, 0.02]}
frames:
  one: {block: {}, star: {at: [0.64, -0.18]}}
  two: {block: {}, star: {at: [0.64, 0.18]}}
  three: {block: {}, star: {at: [0.38, 0.35]}}
goal:
  - like: one
  - then
  - like: two
  - then
  - like: three
