title: Build a tower
text: "Stack objects in this order {start} {two} {three}."
objects:
  red: {shape: hexagon, texture: red, at: [0.5, -0.25]}
  green: {shape: hexagon, texture: green paisley, at: [0.5, 0.0]}
  blue: {shape: hexagon, texture: blue, at: [0.5, 0.25]}
frames:
  start: {red: {}, green: {}, blue: {}}
  two: {green: {}, blue: {}, red: {at: [0.5, 0.0]}}
  three: {green: {}, red: {at: [0.5, 0.0]}, blue: {at: [0.5, 0.0]}}
goal:
  - like: two
  - then
  - like: three
