"""Congealing: joint dense alignment of a group of images to its mean texture."""
