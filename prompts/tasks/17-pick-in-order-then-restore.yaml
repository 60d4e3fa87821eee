format: 1
title: Visit containers, then return
text: Put {yellow pentagon} into {purple square} then {yellow and blue stripe square}. Finally restore it into its
  original container.
objects:
  yellow and purple polka dot square:
    shape: square
    texture: yellow and purple polka dot
    at: [0.375, -0.25]
  tiles square:
    shape: square
    texture: tiles
    at: [0.375, 0.0]
  purple square:
    shape: square
    texture: purple
    at: [0.375, 0.25]
  yellow and blue stripe square:
    shape: square
    texture: yellow and blue stripe
    at: [0.625, -0.25]
  blue and purple stripe square:
    shape: square
    texture: blue and purple stripe
    at: [0.625, 0.0]
  blue paisley square:
    shape: square
    texture: blue paisley
    at: [0.625, 0.25]
  yellow pentagon:
    shape: pentagon
    texture: yellow
    at: [0.625, 0.25]
goal:
- inside: [yellow pentagon, purple square]
- then
- inside: [yellow pentagon, yellow and blue stripe square]
- then
- inside: [yellow pentagon, blue paisley square]
