format: 1
title: Move it, then its old neighbour
text: First put {green block} into {yellow and blue stripe bowl} then put the object that was previously at its
  west into the same {yellow and blue stripe bowl}.
objects:
  yellow and blue stripe bowl:
    shape: bowl
    texture: yellow and blue stripe
    at: [0.5, 0.25]
  tiger letter V:
    shape: letter V
    texture: tiger
    at: [0.375, -0.25]
  yellow flower:
    shape: flower
    texture: yellow
    at: [0.375, 0.0]
  green swirl letter V:
    shape: letter V
    texture: green swirl
    at: [0.5, -0.25]
  polka dot letter M:
    shape: letter M
    texture: polka dot
    at: [0.625, -0.25]
  green block:
    shape: block
    texture: green
    at: [0.625, 0.0]
goal:
- inside: [green block, yellow and blue stripe bowl]
- then
- inside: [green block, yellow and blue stripe bowl]
- inside: [polka dot letter M, yellow and blue stripe bowl]
