"""Users' own pictures: things that become objects, and camera pictures that become frames."""
