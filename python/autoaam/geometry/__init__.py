"""Meshes, regions and points. Nothing here looks at a pixel's value."""
