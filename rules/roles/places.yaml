version: 1
doc: Names that say where another name is.
tested-with: en/events
stage: implied

labels:
  - region  # from a place to the larger one that it lies in

lexicons:
  legal-forms:
    doc: Follow a name and a comma, but are no region.
    words: [inc, inc., ltd, ltd., co., corp., llc, plc, jr, jr., sr, sr.]

rules:
  - id: region-after-town
    doc: In "in Paris, France" the second name is the region. A list would end in a conjunction.
    stage: repair
    match:
      region: {via: appos|nmod|conj, upos: PROPN, lacks: case|det|cc|conj, not: date, form: {not: {in: legal-forms}}}
      first: {to: region, via: appos|nmod|conj+, upos: PROPN, before: region, not: {via: appos|conj}}
      town: {from: first, via: appos|nmod|conj*, upos: PROPN, before: region, not: date}
      end: {from: town, via: "flat?", next: {form: ","}}
      comma: {just-after: end}
      start: {from: region, via: compound|amod*, just-after: comma}
    any:
      - {town: {entity: place}, region: {entity: place}}
      - {first: {has: {via: case, word: {in: locating-prepositions}}}, region: {via: appos|nmod, entity: absent}}
    unless:
      - last: {from: first, via: appos|conj+, upos: PROPN, has: cc, lacks: case}
        region: {via: conj}
      - last: {from: first, via: appos|conj* conj, upos: PROPN, has: cc, lacks: appos|case, after: region}
      - list: {to: first, via: appos|nmod, Number: Plur}
        first: {lacks: {via: case, word: {in: locating-prepositions}}}
    do:
      - link: {from: town, to: region, as: region}
      - attach: {node: region, to: first, as: appos}
      - mark: {region: non-restrictive}
    examples:
      - tree: "[nsubj Ada] lives [obl [case in] Paris/PROPN [appos [punct ,] France/PROPN]]"
        gives: [Paris; is in; France, Ada; lives; Paris]

  - id: place-after-name
    doc: One name with "in" after another says where it is.
    match:
      place: {via: nmod, side: right, is: proper-name, has: {via: case, word: {in: place-prepositions}}}
      name: {to: place, via: nmod, upos: PROPN, lacks: conj, not: [quantified, excluded, date]}
    unless:
      - place: {any: [collective, {entity: [person, organisation, other]}]}
      - name: {any: [{entity: person}, {Number: Plur, lacks: det}, {word: {in: titles}}]}
    do:
      - link: {from: name, to: place, as: region}
    examples:
      - tree: "[nsubj Ada] visited [obj [det the] Louvre/PROPN [nmod [case in] Paris/PROPN]]"
        gives: the Louvre; is in; Paris

  - id: implied-location
    doc: The sentence presupposes that the one lies in the other.
    match:
      place: {has: region}
      region: {from: place, via: region}
    do:
      - add: {node: copula, upos: AUX, before: region}
      - set: {copula: {implied: yes, wording: "{implied-wordings[located]}", action: "{implied-actions[located]}"}}
      - mark: {copula: event, region: promoted}
      - link: {from: copula, to: place, as: deep-subject}
      - link: {from: copula, to: region, as: deep-object}
    examples:
      - tree: "[nsubj Ada] [advmod never] lived [obl [case in] Paris/PROPN [appos [punct ,] France/PROPN]]"
        gives: {lemma: be in, subject: Paris, object: France}
