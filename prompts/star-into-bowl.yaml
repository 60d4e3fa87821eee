title: A star into a bowl
text: "Put the {star} into the {bowl}."
objects:
  bowl: {shape: bowl, texture: blue and purple stripe, at: [0.50, 0.25]}
  star: {shape: star, texture: red, at: [0.45, -0.20], yaw: 30}
  other star: {shape: star, texture: yellow, at: [0.38, 0.02]}
  heart: {shape: heart, texture: red, at: [0.62, -0.05]}
goal:
  - inside: [star, bowl]
