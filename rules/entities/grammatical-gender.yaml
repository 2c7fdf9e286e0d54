version: 1
doc: >
  For a language in which every noun has a gender. Its pronouns stand for things too, but one that acts or owns is more
  often a person or an organisation.
include: rules/entities/preferences

preferences:
  person: {anaphor: not mention=description, pair: type=person, weight: 1.5}
  likely-person: {anaphor: not mention=description, pair: likely-type=person, weight: 1.3}
  organisation: {anaphor: not mention=description, pair: type=organisation, weight: 0.5}
  place-as-setting: {anaphor: not mention=description, antecedent: not via=nsubj, pair: likely-type=place, weight: -1.5}
  known-place-as-setting: {anaphor: not mention=description, antecedent: not via=nsubj, pair: type=place, weight: -1}
  stressed-pronoun: {doc: A dative or a pronoun after a preposition is seldom a thing., anaphor: [mention=pronoun, via=obl|iobj],
    antecedent: mention=description, pair: not type=person|organisation, weight: -1.5}
  subject-goes-on: {doc: A subject pronoun mostly keeps the subject., anaphor: [via=nsubj, not mention=description],
    antecedent: via=nsubj, weight: 0.5}
