"""The user's annotations: an immutable value, its edits, and its SQLite store."""
