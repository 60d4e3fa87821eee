format: 1
title: Learn two new nouns
text: This is a blicket {grey square}. This is a wug {grey heart}. Put a wug into a blicket.
objects:
  tiles square:
    shape: square
    texture: tiles
    at: [0.435, -0.152]
    yaw: 69.0
  red and green polka dot heart:
    shape: heart
    texture: red and green polka dot
    at: [0.585, 0.331]
    yaw: -175.0
  purple swirl container:
    shape: container
    texture: purple swirl
    at: [0.631, 0.089]
    yaw: -84.0
  grey heart: {shape: heart, texture: grey}
  grey square: {shape: square, texture: grey}
goal:
- inside: [red and green polka dot heart, tiles square]
