"""From files and other tools' objects to sentences."""
