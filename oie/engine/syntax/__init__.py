"""From rule files to checked definitions: parse, validate, and put the included files together."""
