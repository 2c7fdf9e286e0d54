version: 1
doc: What the Romance languages add to both `facts` and `clauses`.
include: [rules/families/romance/possessors, rules/families/romance/appositions]
