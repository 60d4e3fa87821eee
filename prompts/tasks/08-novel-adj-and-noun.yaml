format: 1
title: Learn nouns and an adjective
text: This is a blicket {grey frame}. This is a zup {grey flower}. {orange ring} is daxer than {dark orange ring}.
  {yellow swirl heart} is daxer than {dark yellow swirl heart}. {orange hexagon} is daxer than {dark orange hexagon}.
  Put the daxer zup into the blicket.
objects:
  red swirl frame:
    shape: frame
    texture: red swirl
    at: [0.425, -0.13]
    yaw: 155.0
  cyan flower:
    shape: flower
    texture: cyan
    at: [0.42, 0.149]
    yaw: -108.0
  dark cyan flower:
    shape: flower
    texture: dark cyan
    at: [0.582, -0.38]
    yaw: 120.0
  orange ring: {shape: ring, texture: orange}
  dark orange ring: {shape: ring, texture: dark orange}
  yellow swirl heart: {shape: heart, texture: yellow swirl}
  dark yellow swirl heart: {shape: heart, texture: dark yellow swirl}
  orange hexagon: {shape: hexagon, texture: orange}
  dark orange hexagon: {shape: hexagon, texture: dark orange}
  yellow and purple polka dot letter A:
    shape: letter A
    texture: yellow and purple polka dot
    at: [0.598, 0.141]
    yaw: -7.0
  yellow paisley block:
    shape: block
    texture: yellow paisley
    at: [0.51, 0.235]
    yaw: -89.0
  grey flower: {shape: flower, texture: grey}
  grey frame: {shape: frame, texture: grey}
goal:
- inside: [cyan flower, red swirl frame]
