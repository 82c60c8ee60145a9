"""Training the deformable part model jointly with its matches in a group of images."""
