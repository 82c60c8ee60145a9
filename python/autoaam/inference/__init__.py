"""Fitting a trained model to new images, and tracking it through frames."""
