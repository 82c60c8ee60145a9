"""Build, apply and update: from an image source to a run. No module here reads a file."""
