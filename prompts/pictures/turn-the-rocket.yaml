title: Turn the rocket
text: "Rotate the {rocket} 90 degrees."
objects:
  rocket: {image: rocket.png, at: [0.50, -0.15]}
  turtle: {image: turtle.png, at: [0.50, 0.20]}
goal:
  - turned: [rocket, -90]
