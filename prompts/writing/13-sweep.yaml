title: A sweep
text: "Sweep all the green blocks into the marked area."
tool: spatula
objects:
  zone: {shape: three-sided rectangle, texture: wooden, at: [0.41, 0.00]}
  a: {shape: small block, texture: green, at: [0.60, -0.08], yaw: 20}
  b: {shape: small block, texture: green, at: [0.67, -0.18]}
  c: {shape: small block, texture: red, at: [0.62, 0.08], yaw: 40}
  d: {shape: small block, texture: red, at: [0.69, 0.16]}
goal:
  - swept: {blocks: a, into: zone}
