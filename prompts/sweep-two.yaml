title: Sweep two of three
text: "Sweep two {a} into {zone} without exceeding {line}."
tool: spatula
objects:
  zone: {shape: three-sided rectangle, texture: wooden, at: [0.41, 0.0]}
  line: {shape: line, texture: purple, at: [0.38, 0.0]}
  a: {shape: small block, texture: red, at: [0.60, -0.06], yaw: 20}
  b: {shape: small block, texture: red, at: [0.64, -0.18]}
  c: {shape: small block, texture: red, at: [0.71, -0.10], yaw: 50}
  other: {shape: small block, texture: green, at: [0.62, 0.08]}
goal:
  - swept: {blocks: a, into: zone, count: 2, avoiding: line}
