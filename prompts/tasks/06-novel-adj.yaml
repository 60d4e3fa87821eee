format: 1
title: Learn a new adjective
text: '{red cross} is kobar than {dark red cross}. {green and blue polka dot flower} is kobar than {dark green and
  blue polka dot flower}. {yellow and green stripe letter G} is kobar than {dark yellow and green stripe letter
  G}. Put the kobar {grey letter V} into the {grey frame}.'
objects:
  wooden frame:
    shape: frame
    texture: wooden
    at: [0.469, -0.255]
    yaw: 111.0
  green swirl letter V:
    shape: letter V
    texture: green swirl
    at: [0.511, 0.005]
    yaw: -6.0
  dark green swirl letter V:
    shape: letter V
    texture: dark green swirl
    at: [0.587, 0.34]
    yaw: -42.0
  red cross: {shape: cross, texture: red}
  dark red cross: {shape: cross, texture: dark red}
  green and blue polka dot flower: {shape: flower, texture: green and blue polka dot}
  dark green and blue polka dot flower: {shape: flower, texture: dark green and blue polka dot}
  yellow and green stripe letter G: {shape: letter G, texture: yellow and green stripe}
  dark yellow and green stripe letter G: {shape: letter G, texture: dark yellow and green stripe}
  grey letter V: {shape: letter V, texture: grey}
  grey frame: {shape: frame, texture: grey}
goal:
- inside: [green swirl letter V, wooden frame]
