"""Conversions between a run's annotations and landmark files, arrays, models and old formats."""
