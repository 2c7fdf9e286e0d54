"""Extractors that are learnt from labelled sentences."""
