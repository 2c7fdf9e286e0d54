version: 1
doc: The entities of a language that has no rules of its own. Only names are known, which is safe.
include: rules/entities/names
