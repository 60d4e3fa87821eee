format: 1
title: Twist as the examples show
text: '"Twist" is defined as rotating object a specific angle. For examples: From {before 1} to {after 1}. From
  {before 2} to {after 2}. From {before 3} to {after 3}. Now twist all green objects.'
objects:
  green letter G:
    shape: letter G
    texture: green
    at: [0.455, 0.22]
    yaw: 26.0
  green letter T:
    shape: letter T
    texture: green
    at: [0.44, -0.024]
    yaw: -101.0
  red letter V:
    shape: letter V
    texture: red
    at: [0.484, -0.341]
    yaw: 158.0
  red letter G: {shape: letter G, texture: red}
  red swirl letter T: {shape: letter T, texture: red swirl}
  polka dot letter G: {shape: letter G, texture: polka dot}
frames:
  before 1:
    red letter G:
      at: [0.501, 0.17]
      yaw: 59.0
  after 1:
    red letter G:
      at: [0.501, 0.17]
      yaw: -91.0
  before 2:
    red swirl letter T:
      at: [0.494, -0.102]
      yaw: -71.0
  after 2:
    red swirl letter T:
      at: [0.494, -0.102]
      yaw: -221.0
  before 3:
    polka dot letter G:
      at: [0.445, 0.361]
      yaw: 96.0
  after 3:
    polka dot letter G:
      at: [0.445, 0.361]
      yaw: -54.0
goal:
- turned: [green letter G, -150.0]
- turned: [green letter T, -150.0]
