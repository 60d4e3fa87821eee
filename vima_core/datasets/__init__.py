"""Data sets of demonstrations: written in VIMA's published layout or LeRobot's, and read from VIMA's."""
