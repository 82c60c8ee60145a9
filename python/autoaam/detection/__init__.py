"""The deformable part model that detects the object, and its pose prior."""
