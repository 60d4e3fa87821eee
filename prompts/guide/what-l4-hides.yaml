title: What L4's mean hides
text: "Sweep one {block} into {zone} without touching {line}."
tool: spatula
objects:
  zone: {shape: shallow three-sided rectangle, texture: yellow, at: [0.39, 0.0]}
  line: {shape: short line, texture: red, at: [0.496, 0.0]}
  block: {shape: small block, texture: green, at: [0.66, -0.06], yaw: 29}
  other block: {shape: small block, texture: blue, at: [0.66, 0.14], yaw: 20}
goal:
  - swept: {blocks: block, into: zone, count: 1, avoiding: line}
max_steps: 8
