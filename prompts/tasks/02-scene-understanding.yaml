format: 1
title: Find it in another scene
text: Put the green and blue polka dot object in {scene} into the blue object.
objects:
  blue container:
    shape: container
    texture: blue
    at: [0.382, -0.366]
    yaw: 23.0
  green and blue polka dot letter A:
    shape: letter A
    texture: green and blue polka dot
    at: [0.464, -0.088]
    yaw: 32.0
  green and blue polka dot letter T:
    shape: letter T
    texture: green and blue polka dot
    at: [0.579, 0.281]
    yaw: -57.0
  polka dot letter T: {shape: letter T, texture: polka dot}
frames:
  scene:
    polka dot letter T:
      at: [0.542, 0.325]
      yaw: -105.0
    green and blue polka dot letter A:
      at: [0.404, -0.014]
      yaw: 126.0
goal:
- inside: [green and blue polka dot letter A, blue container]
