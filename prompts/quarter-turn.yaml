title: A quarter turn
text: "Rotate the {letter} 90 degrees."
objects:
  letter: {shape: letter A, texture: rainbow, at: [0.50, -0.15], yaw: 90}
  twin: {shape: letter A, texture: tiger, at: [0.50, 0.15], yaw: 90}
goal:
  - turned: [letter, -90]
