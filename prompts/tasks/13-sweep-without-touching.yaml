format: 1
title: Sweep around a line
text: Sweep two {red and blue polka dot small block} into {yellow and purple polka dot shallow three-sided rectangle}
  without touching {red paisley short line}.
tool: spatula
objects:
  yellow and purple polka dot shallow three-sided rectangle:
    shape: shallow three-sided rectangle
    texture: yellow and purple polka dot
    at: [0.39, 0.0]
  red paisley short line:
    shape: short line
    texture: red paisley
    at: [0.496, 0.0]
  red and blue polka dot small block:
    shape: small block
    texture: red and blue polka dot
    at: [0.685, -0.109]
    yaw: 29.0
  red and blue polka dot small block 2:
    shape: small block
    texture: red and blue polka dot
    at: [0.611, -0.194]
    yaw: 31.0
  checkerboard small block:
    shape: small block
    texture: checkerboard
    at: [0.684, 0.088]
    yaw: 20.0
  checkerboard small block 2:
    shape: small block
    texture: checkerboard
    at: [0.639, 0.138]
    yaw: 29.0
goal:
- swept: {blocks: red and blue polka dot small block, into: yellow and purple polka dot shallow three-sided rectangle,
    count: 2, avoiding: red paisley short line}
max_steps: 16
