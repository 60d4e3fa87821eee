format: 1
title: Gather the same shape
text: Put all objects with the same profile as {green and purple polka dot container} into it.
objects:
  green and purple polka dot container:
    shape: container
    texture: green and purple polka dot
    at: [0.581, 0.104]
    yaw: -85.0
  granite shorter block:
    shape: shorter block
    texture: granite
    at: [0.635, 0.259]
    yaw: 113.0
  red shorter block:
    shape: shorter block
    texture: red
    at: [0.589, -0.106]
    yaw: -28.0
  red and green polka dot ring:
    shape: ring
    texture: red and green polka dot
    at: [0.466, -0.364]
    yaw: -45.0
goal:
- inside: [granite shorter block, green and purple polka dot container]
- inside: [red shorter block, green and purple polka dot container]
