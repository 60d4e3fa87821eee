format: 1
title: Put one thing into another
text: Put the {rainbow letter V} into the {checkerboard square}.
objects:
  checkerboard square:
    shape: square
    texture: checkerboard
    at: [0.514, -0.048]
    yaw: 132.0
  rainbow letter V:
    shape: letter V
    texture: rainbow
    at: [0.427, -0.343]
    yaw: 130.0
  red paisley triangle:
    shape: triangle
    texture: red paisley
    at: [0.53, 0.2]
    yaw: -64.0
goal:
- inside: [rainbow letter V, checkerboard square]
