"""Dense alignment of a mesh to a template, one resolution at a time."""
