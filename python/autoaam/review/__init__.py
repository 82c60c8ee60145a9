"""autoaam review: a local web page for marking images and correcting a run."""
