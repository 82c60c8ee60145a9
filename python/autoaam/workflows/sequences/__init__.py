"""Registering the frames of a sequence."""
