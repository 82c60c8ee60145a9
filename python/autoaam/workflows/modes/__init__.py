"""Estimating a run's shape and appearance modes, and encoding every image."""
