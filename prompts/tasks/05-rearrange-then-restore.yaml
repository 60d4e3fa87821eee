format: 1
title: Rearrange, then restore
text: Rearrange objects to this setup {scene} and then restore.
objects:
  green and blue polka dot letter E:
    shape: letter E
    texture: green and blue polka dot
    at: [0.389, -0.185]
    yaw: -74.0
  yellow and green stripe cross:
    shape: cross
    texture: yellow and green stripe
    at: [0.619, 0.133]
    yaw: -112.0
frames:
  scene:
    green and blue polka dot letter E:
      at: [0.546, -0.053]
      yaw: 63.0
    yellow and green stripe cross:
      at: [0.535, 0.287]
      yaw: 137.0
  start:
    green and blue polka dot letter E: {}
    yellow and green stripe cross: {}
goal:
- {like: scene}
- then
- {like: start}
