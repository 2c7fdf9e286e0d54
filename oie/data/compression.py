"""The extensions of compressed files, each with the standard module that handles it."""

COMPRESSION = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}
