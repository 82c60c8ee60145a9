"""Estimating detectors, templates and meshes from groups of images."""
