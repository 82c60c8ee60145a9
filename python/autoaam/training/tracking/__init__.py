"""Online tracking with adaptive templates, which initialises a sequence's meshes."""
