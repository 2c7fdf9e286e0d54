version: 1
doc: Entities in Portuguese.
include: [rules/entities, rules/entities/grammatical-gender, rules/entities/dropped-subjects, pt/words,
  pt/entities/words]
tested-with: pt/entities

add-to-patterns:
  personal-name:
    # People take the article, as in "o João", so a given name outweighs it.
    or: {is: name, form: {in: [male-names, female-names]}, entity: {not: [organisation, place, date]}, not: type}

examples:
  - tree: "[nsubj [det O] João/PROPN] cantou"
    marks: {João: agrees=masc}
