"""Landmark localisation: the heatmap network, its training, and its fusion with the mesh."""
