format: 1
title: Rearrange to match a picture
text: Rearrange to this {scene}.
objects:
  red and blue polka dot letter G:
    shape: letter G
    texture: red and blue polka dot
    at: [0.61, 0.168]
    yaw: -27.0
  red paisley letter A:
    shape: letter A
    texture: red paisley
    at: [0.438, -0.192]
    yaw: 18.0
frames:
  scene:
    red and blue polka dot letter G:
      at: [0.421, 0.358]
      yaw: -67.0
goal:
- {like: scene}
