title: There and back
text: "Rearrange to this {away} and then restore."
objects:
  ring: {shape: ring, texture: orange, at: [0.40, -0.28]}
  cross: {shape: cross, texture: green, at: [0.62, -0.10]}
frames:
  away: {ring: {at: [0.60, 0.32]}, cross: {at: [0.38, 0.15]}}
goal:
  - like: away
  - then
  - back: ring
  - back: cross
