title: A strawberry from a picture
text: "Put the {strawberry} into the {bowl}."
objects:
  bowl: {shape: bowl, texture: blue, at: [0.50, 0.28]}
  strawberry: {image: strawberry.png, at: [0.45, -0.22]}
  heart: {shape: heart, texture: red, at: [0.62, -0.02]}
goal:
  - inside: [strawberry, bowl]
