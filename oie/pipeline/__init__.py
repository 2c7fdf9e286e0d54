"""From what a user names to a writer, along one line.

`plan` holds the choices. `folders` and `inputs` find and read documents, `batches` parses them and settles
their language and labels, and `extracting` finds their facts and entities. `running` spreads that work over
`workers`, and `cluster` over machines.
"""
