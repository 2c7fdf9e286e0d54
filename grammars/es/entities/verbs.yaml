version: 1
doc: What a Spanish verb shows of its dropped subject.
include: es/entities/words
tested-with: es/entities

rules:
  - id: number-by-ending
    doc: Every plural of the third person ends in "n". Parsers are often wrong about a verb with a capital.
    stage: name-parts
    match:
      verb: {Person: 3, Number: Plur, VerbForm: Fin, form: {regex: '.*[aeóé]'}}
    do:
      - set: {verb: {Number: Sing}}
    examples:
      - tree: "[nsubj Andrés/PROPN] compró [obj fincas/Number=Plur]"
        then: "Plantó/VERB/Number=Plur|Person=3|VerbForm=Fin [obj olivos/Number=Plur]"
        refers: "Plantó = Andrés"
