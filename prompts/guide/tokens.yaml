title: Objects are tokens
text: "Put the {flower} in the {pan}."
objects:
  pan: {shape: pan, texture: red, at: [0.45, 0.28], yaw: 20}
  flower: {shape: flower, texture: rainbow, at: [0.62, -0.05]}
  letter: {shape: letter A, texture: yellow, at: [0.38, -0.12], yaw: 90}
  cross: {shape: cross, texture: tiger, at: [0.58, -0.32]}
goal:
  - inside: [flower, pan]
