"""Threads, progress reporting, checkpoints and sharded jobs."""
