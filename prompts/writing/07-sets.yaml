title: Two of three
text: "Put two of the stars in the pan."
objects:
  pan: {shape: pan, texture: yellow, at: [0.42, -0.30]}
  star: {shape: star, texture: red, at: [0.62, -0.15]}
  heart: {shape: heart, texture: green, at: [0.38, 0.02]}
  green star: {shape: star, texture: green, at: [0.62, 0.12]}
  tiger star: {shape: star, texture: tiger, at: [0.42, 0.30]}
goal:
  - inside: [star, pan]
  - inside: [green star, pan]
  - either: [star, green star, tiger star]
