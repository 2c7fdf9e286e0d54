version: 1
doc: What a language whose verbs enclose the clause, as German and Dutch do, adds to `facts`.
include: rules/families/verb-bracket/facts
