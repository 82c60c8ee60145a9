"""Registering an unordered set of images."""
