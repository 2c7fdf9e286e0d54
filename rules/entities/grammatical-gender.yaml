version: 1
doc: >
  For a language in which every noun has a gender. Its pronouns stand for things too, but one that acts or owns is more
  often a person or an organisation.
include: [rules/entities/pronouns, rules/entities/preferences]
tested-with: fr/entities

marks:
  in-subject: A name that the subject's noun is said of.

rules:
  - id: name-in-subject
    doc: After "le succès de Paul", a pronoun may be Paul as well as the success.
    stage: links
    match:
      subject: {is: [subject, description], marks: {type: {not: person}}}
      name: {from: subject, via: nmod+, is: name, marks: {likely-type: person}}
    do:
      - mark: {name: in-subject}
    examples:
      - tree: "[nsubj [det Le] succès/Gender=Masc|Number=Sing [nmod [case de] Paul/PROPN]] étonne"
        then: "[nsubj Il/PRON] chante"
        refers: "not Il = succès de Paul"

preferences:
  person: {anaphor: not mention=description, pair: type=person, weight: 1.5}
  likely-person: {anaphor: not mention=description, pair: likely-type=person, weight: 1.3}
  person-acts: {anaphor: [subject, mention=pronoun], pair: type=person, weight: 0.6}
  organisation: {anaphor: not mention=description, pair: type=organisation, weight: 0.5}
  place-as-setting: {anaphor: not mention=description, antecedent: not via=nsubj, pair: likely-type=place, weight: -1.5}
  known-place-as-setting: {anaphor: not mention=description, antecedent: not via=nsubj, pair: type=place, weight: -1}
  stressed-pronoun: {doc: A dative or a pronoun after a preposition is seldom a thing., anaphor: [mention=pronoun,
    via=obl|iobj],
    antecedent: mention=description, pair: not type=person|organisation, weight: -1.5}
  in-subject: {anaphor: not mention=description, antecedent: in-subject, weight: 2}
  subject-goes-on: {doc: A subject pronoun mostly keeps the subject., anaphor: [via=nsubj, not mention=description],
    antecedent: via=nsubj, weight: 0.5}
