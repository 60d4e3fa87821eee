format: 1
title: Sweep up to a line
text: Sweep any {green paisley small block} into {plastic three-sided rectangle} without exceeding {green and purple
  polka dot line}.
tool: spatula
objects:
  plastic three-sided rectangle:
    shape: three-sided rectangle
    texture: plastic
    at: [0.41, 0.0]
  green and purple polka dot line:
    shape: line
    texture: green and purple polka dot
    at: [0.369, 0.0]
  green paisley small block:
    shape: small block
    texture: green paisley
    at: [0.644, 0.187]
    yaw: 23.0
  green paisley small block 2:
    shape: small block
    texture: green paisley
    at: [0.634, 0.135]
    yaw: 77.0
  red swirl small block:
    shape: small block
    texture: red swirl
    at: [0.6, -0.208]
    yaw: 70.0
  red swirl small block 2:
    shape: small block
    texture: red swirl
    at: [0.599, -0.139]
    yaw: 72.0
goal:
- swept: {blocks: green paisley small block, into: plastic three-sided rectangle, count: 1, avoiding: green and
      purple polka dot line}
