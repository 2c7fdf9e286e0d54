"""From definitions to Python functions. A rule file's text enters the source only as a quoted constant."""
