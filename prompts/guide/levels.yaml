title: The four levels
text: "Put the {star} into the {pan}."
objects:
  pan: {shape: pan, texture: blue, at: [0.44, 0.26], yaw: 15}
  star: {shape: star, texture: yellow, at: [0.60, -0.25]}
  hexagon: {shape: hexagon, texture: red, at: [0.40, -0.08]}
goal:
  - inside: [star, pan]
max_steps: 5
