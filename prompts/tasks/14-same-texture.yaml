format: 1
title: Gather the same texture
text: Put all objects with the same texture as {purple swirl pallet} into it.
objects:
  purple swirl pallet:
    shape: pallet
    texture: purple swirl
    at: [0.434, 0.081]
    yaw: -51.0
  purple swirl L-shaped block:
    shape: L-shaped block
    texture: purple swirl
    at: [0.586, -0.279]
    yaw: -162.0
  purple swirl shorter block:
    shape: shorter block
    texture: purple swirl
    at: [0.351, -0.286]
    yaw: -175.0
  yellow and blue stripe round:
    shape: round
    texture: yellow and blue stripe
    at: [0.659, 0.012]
    yaw: -175.0
goal:
- inside: [purple swirl L-shaped block, purple swirl pallet]
- inside: [purple swirl shorter block, purple swirl pallet]
