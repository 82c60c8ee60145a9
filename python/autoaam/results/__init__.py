"""A run as an immutable value, and the points and uncertainties that derive from it."""
