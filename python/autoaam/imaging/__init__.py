"""Image sources, their rasters and their previews. No module here reads a file."""
