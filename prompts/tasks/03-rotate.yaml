format: 1
title: Rotate by an angle
text: Rotate the {rainbow letter V} 60 degrees.
objects:
  rainbow letter V:
    shape: letter V
    texture: rainbow
    at: [0.51, -0.019]
    yaw: -91.0
  granite letter T:
    shape: letter T
    texture: granite
    at: [0.377, -0.249]
    yaw: 88.0
goal:
- turned: [rainbow letter V, -60.0]
