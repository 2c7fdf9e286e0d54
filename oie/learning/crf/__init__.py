"""CRF-IE: both stages as conditional random fields, on python-crfsuite."""
