format: 1
title: Stack as the frames show
text: Stack objects in this order {frame 0} {frame 1} {frame 2}.
objects:
  green paisley letter V:
    shape: letter V
    texture: green paisley
    at: [0.5, -0.25]
  yellow letter V:
    shape: letter V
    texture: yellow
    at: [0.5, 0.0]
  red paisley letter V:
    shape: letter V
    texture: red paisley
    at: [0.5, 0.25]
  red and blue polka dot triangle:
    shape: triangle
    texture: red and blue polka dot
    at: [0.656, -0.167]
    yaw: 159.0
frames:
  frame 0:
    green paisley letter V:
      at: [0.5, -0.25]
    yellow letter V:
      at: [0.5, 0.0]
    red paisley letter V:
      at: [0.5, 0.25]
  frame 1:
    green paisley letter V:
      at: [0.5, -0.25]
    red paisley letter V:
      at: [0.5, -0.25]
    yellow letter V:
      at: [0.5, 0.0]
  frame 2:
    green paisley letter V:
      at: [0.5, -0.25]
    red paisley letter V:
      at: [0.5, -0.25]
    yellow letter V:
      at: [0.5, -0.25]
goal:
- {like: frame 1}
- then
- {like: frame 2}
