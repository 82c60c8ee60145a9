"""Background subtraction, overlay removal, object discovery and scene cut detection."""
