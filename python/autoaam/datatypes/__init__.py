"""Array types, image statuses and the per-image result table."""
