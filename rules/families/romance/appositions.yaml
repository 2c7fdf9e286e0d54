version: 1
doc: Which nouns say what the name after them is.
tested-with: es/facts

add-to-rules:
  name-after-description:
    doc: >
      Most nouns straight before a name only lend it a purpose, as in "el efecto Joule". So the noun
      must be of a known kind, unless a person's full name follows, or a comma and the name of a
      person or an organisation.
    unless:
      - description: {word: {not: {in: [titles, owned-nouns, described-nouns]}}}
        name:
          not:
            - {is: non-restrictive, entity: {not: [place, other]}}
            - {entity: person, has: flat, under: {is: definite, not: {under: {word: {in: [titles, described-nouns]}}}}}
      # "El Lago Hurón" is one name.
      - description: {is: capitalised, word: {not: {in: titles}}}
        name: {not: non-restrictive}
      # A name in brackets is as often a place or a source.
      - name: {previous: {form: "("}}
    examples:
      - tree: "vio/VERB [obj [det el] lago [appos Hurón/PROPN]]"
        gives: Hurón; es; el lago
      - tree: "vio/VERB [obj [det la/DET/el] soprano [appos Ada/PROPN/entity=person [flat Ruiz]]]"
        gives: Ada Ruiz; es; la soprano
      - tree: "vio/VERB [obj [det la] senda [appos Lima/PROPN]]"
        fires: no
      - tree: "vio/VERB [obj [det el] Lago [appos Hurón/PROPN]]"
        fires: no
      - tree: "vio/VERB [obj [det el] lago [appos [punct (] Canadá/PROPN [punct )]]]"
        fires: no

  description-after-name:
    doc: A name seldom has a number, so a plural after it needs a plural article. A bare phrase in brackets is a note.
    unless:
      - {description: {Number: Plur}, noun: {Number: absent, lacks: {via: det, Number: Plur}}}
      - description: {previous: {form: "("}}
    examples:
      - tree: "vio/VERB [obj Lima/PROPN [appos [punct ,] casas/NOUN/Number=Plur [amod bajas]]]"
        fires: no
      - tree: "vio/VERB [obj Lima/PROPN [appos [punct (] foto [nmod [case de] Bo/PROPN] [punct )]]]"
        fires: no
