title: Four pictures, two moves
text: "Put the {turtle} in the pan, then put the {strawberry} in the bowl."
objects:
  pan: {shape: pan, texture: wooden, at: [0.40, 0.30]}
  bowl: {shape: bowl, texture: purple, at: [0.62, 0.08]}
  turtle: {image: turtle.png, at: [0.38, -0.12]}
  strawberry: {image: strawberry.png, at: [0.64, -0.16]}
  rocket: {image: rocket.png, at: [0.38, -0.36]}
  crown: {image: crown.png, at: [0.64, -0.38]}
goal:
  - inside: [turtle, pan]
  - then
  - inside: [strawberry, bowl]
