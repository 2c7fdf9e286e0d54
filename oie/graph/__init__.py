"""From extractions to a knowledge graph. It needs nothing else, so saved extractions serve as well."""
