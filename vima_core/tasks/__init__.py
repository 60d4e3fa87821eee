"""What the robot can be asked, how that is judged, and the scripted expert that does it."""
