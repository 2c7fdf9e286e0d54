"""Joins reading, extracting and writing."""
