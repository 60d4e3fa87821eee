format: 1
title: Follow a motion
text: 'Follow this motion for {red and purple polka dot letter T}: {frame 0} {frame 1} {frame 2}.'
objects:
  red and purple polka dot letter T:
    shape: letter T
    texture: red and purple polka dot
    at: [0.346, 0.112]
  purple paisley heart:
    shape: heart
    texture: purple paisley
    at: [0.5, 0.0]
  red and purple stripe letter V: {shape: letter V, texture: red and purple stripe}
frames:
  frame 0:
    red and purple stripe letter V:
      at: [0.5, 0.0]
    red and purple polka dot letter T:
      at: [0.346, 0.112]
  frame 1:
    red and purple stripe letter V:
      at: [0.5, 0.0]
    red and purple polka dot letter T:
      at: [0.346, -0.112]
  frame 2:
    red and purple stripe letter V:
      at: [0.5, 0.0]
    red and purple polka dot letter T:
      at: [0.559, -0.181]
goal:
- {like: frame 1}
- then
- {like: frame 2}
