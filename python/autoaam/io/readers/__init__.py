"""One reader for each image and video format."""
