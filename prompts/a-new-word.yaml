title: Teach it a new word
text: "{tall} is daxer than {short}. Put the daxer {any heart} into the {any bowl}."
objects:
  bowl: {shape: bowl, texture: blue, at: [0.50, 0.25]}
  tall heart: {shape: heart, texture: red, at: [0.42, -0.25], height: 2.3}
  short heart: {shape: heart, texture: red, at: [0.62, -0.08], height: 0.35}
  tall: {shape: cross, texture: yellow, height: 2.3}
  short: {shape: cross, texture: yellow, height: 0.35}
  any heart: {shape: heart, texture: grey}
  any bowl: {shape: bowl, texture: grey}
goal:
  - inside: [tall heart, bowl]
