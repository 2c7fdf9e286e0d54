"""Open Information Extraction by readable rules over Universal Dependencies."""
