"""Comparing cross-validated predictions with the manual marks."""
