"""Training a run's landmark networks, and applying them to its images."""
