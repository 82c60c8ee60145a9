"""Dense descriptors: whitened gradients, and DINOv2 tokens."""
