version: 1
doc: Names that say where another name is.
tested-with: en/events
stage: implied

labels:
  - region  # from a place to a larger one that it lies in

patterns:
  toponym:
    doc: The name of a place, or a phrase that such a name stands for.
    any: [{upos: PROPN, entity: place}, {has: {via: nmod|appos, is: naming, entity: place}}]
    not: [distributive, collective, excluded]
  inside:
    doc: A phrase with "in".
    has: {via: case, word: {in: [place-prepositions, enclosing-prepositions]}, lacks: fixed}
    lacks: {via: case, upos: NOUN}

lexicons:
  enclosing-prepositions:
    doc: within
    words: []
  origin-prepositions:
    doc: from
    words: []
  lying-verbs:
    doc: The places after them go from the smallest to the largest. "Lies in Kent, in England".
    words: []

rules:
  - id: region-after-town
    doc: In "in Paris, France" the second name is the region. A list would end in a conjunction.
    stage: repair
    match:
      region: {via: appos|nmod|conj, upos: PROPN, lacks: case|det|cc, not: date, form: {not: {in: name-suffixes}}}
      first: {to: region, via: appos|nmod|conj+, upos: PROPN, before: region, not: {via: appos|conj}}
      town: {from: first, via: appos|nmod|conj*, upos: PROPN, before: region, not: date}
      end: {from: town, via: "flat?", next: {form: ","}}
      comma: {just-after: end}
      start: {from: region, via: compound|amod*, just-after: comma}
    any:
      - {town: {entity: place}, region: {entity: place}}
      - {first: {has: {via: case, word: {in: locating-prepositions}}}, region: {entity: place}}
      - {first: {has: {via: case, word: {in: locating-prepositions}}}, region: {via: appos|nmod, entity: absent}}
    unless:
      - conjunction: {via: cc, after: region, next: {upos: {not: [ADP, DET, VERB, AUX, PRON, ADV]}}}
        unless:
          - between: {after: region, before: conjunction, upos: {not: PROPN}, form: {not: ","}}
          - clause: {to: conjunction, via: cc, has: nsubj}
      - third: {from: first, via: appos|nmod|conj+, upos: PROPN, besides: [town, region], next: {form: ","}}
        last: {from: first, via: appos|nmod|conj* conj, after: third, has: cc}
      - region: {via: conj}
        first: {lacks: {via: case, word: {in: [locating-prepositions, origin-prepositions]}}}
        other: {from: first, via: appos|conj+, besides: region}
      - region: {has: {via: "compound|flat|nmod", word: {in: titles}}}
      - list: {to: first, via: appos|nmod, Number: Plur}
        first: {lacks: {via: case, word: {in: locating-prepositions}}}
    all:
      strays: {from: region, via: nmod, side: right, has: {via: case, word: {not: {in: genitive-prepositions}}}}
    do:
      - link: {from: town, to: region, as: region}
      - attach: {node: strays, to: first, as: nmod}
      - attach: {node: region, to: first, as: appos}
      - mark: {region: non-restrictive}
    examples:
      - tree: "[nsubj Ada] lives [obl [case in] Paris/PROPN [appos [punct ,] France/PROPN]]"
        gives: [Paris; is in; France, Ada; lives; in Paris; in France]
      - tree: "[nsubj Paris/PROPN/entity=place [conj [punct ,] France/PROPN/entity=place]] grew"
        gives: [Paris; is in; France, Paris; grew]
      - tree: "[nsubj Ada] taught [obl [case at] Yale/PROPN [appos [punct ,] Connecticut/PROPN/entity=place]]"
        gives: Yale; is in; Connecticut
      - tree: >
          [nsubj Ada] saw [obj Rome/PROPN/entity=place [conj [punct ,] Bonn/PROPN/entity=place] [conj [cc and]
          Oslo/PROPN/entity=place]]
        fires: no
      - tree: >
          [nsubj Ada] saw [obj cities/NOUN/Number=Plur [nmod [case like] Rome/PROPN/entity=place [conj [punct ,]
          Bonn/PROPN/entity=place]]]
        fires: no
      - tree: >
          [nsubj Ada] left [obj Rome/PROPN/entity=place [appos [punct ,] Italy/PROPN/entity=place]] [obl [case with]
          Bo/PROPN [conj [cc and] Cy/PROPN]]
        gives: Rome; is in; Italy
      - tree: >
          [nsubj Ada] lives [obl [case in] Paris/PROPN [appos [punct ,] France/PROPN]] [conj [cc and] [nsubj Bo/PROPN]
          travels/VERB]
        gives: Paris; is in; France
      - tree: >
          [nsubj Ada] saw [obj Ohio/PROPN/entity=place [conj [punct ,] Iowa/PROPN/entity=place] [conj [punct ,]
          Utah/PROPN/entity=place] [conj [punct ,] [cc and] [det other] states/NOUN]]
        fires: no
      - tree: >
          [nsubj Ada] crossed [obj Ohio/PROPN/entity=place [conj [punct ,] Iowa/PROPN/entity=place] [conj [punct ,]
          Utah/PROPN/entity=place]]
        fires: no
      - tree: >
          [nsubj Ada] sang [obl [case in] Rome/PROPN/entity=place [conj [punct ,] Bonn/PROPN/entity=place]
          [conj [cc and] Oslo/PROPN/entity=place]]
        fires: no
      - tree: >
          [nsubj Ada] sang [obl [case in] Ohio/PROPN/entity=place [conj [punct ,] Iowa/PROPN/entity=place]
          [conj [punct ,] Utah/PROPN/entity=place] [conj [punct ,] [cc and] [det other] states/NOUN]]
        never: Ohio; is in; Iowa
      - tree: >
          [nsubj Ada] met [obj [det the] founder [nmod [case of] Rome/PROPN/entity=place [appos [punct ,]
          [compound King/PROPN] Romulus/PROPN/entity=place]]]
        fires: no

  - id: clause-after-region
    doc: A clause after "a firm in Taipei, Taiwan," is hardly about Taiwan, and may be about either of the others.
    match:
      region: {via: region, is: non-restrictive}
      pronoun: {to: region, via: ref, is: {via: nsubj}}
    do:
      - delete: pronoun
    examples:
      - tree: >
          [nsubj Ada] lives [obl [case in] Paris/PROPN [appos [punct ,] France/PROPN
          [acl:relcl [nsubj which/PRON] grew]]]
        never: France; grew

  - id: place-after-name
    doc: The name of a place, a body or an event with "in" after it says where that is.
    match:
      place: {via: nmod, side: right, is: [inside, toponym]}
      name: {to: place, via: nmod, is: referring, not: date, lacks: conj}
    any:
      - name: {is: toponym}
      - name: {upos: PROPN, entity: [organisation, other], is: {has: {via: det, Definite: Def}}}
    do:
      - link: {from: name, to: place, as: region}
    examples:
      - tree: "[nsubj Ada] visited [obj Kent/PROPN/entity=place [nmod [case in] England/PROPN/entity=place]]"
        gives: [Kent; is in; England, Ada; visited; Kent]
      - tree: >
          [nsubj Ada] won [obj [det the/DET/Definite=Def] Olympics/PROPN/entity=other
          [nmod [case in] Oslo/PROPN/entity=place]]
        gives: the Olympics; is in; Oslo
      - tree: >
          [nsubj [det The] town/NOUN [nmod [case of] Deal/PROPN/entity=place] [nmod [case in] [det the] county/NOUN
          [nmod [case of] Kent/PROPN/entity=place]]] grew
        gives: Deal; is in; Kent

  - id: located-name
    doc: So does one that the words of the name show to be that of a place.
    match:
      place: {via: located-in}
      name: {to: place, via: located-in}
    do:
      - link: {from: name, to: place, as: region}
    examples:
      - tree: "[nsubj Ada] visited [obj [compound Tate/PROPN] Museum/PROPN [nmod [case in] London/PROPN]]"
        gives: Tate Museum; is in; London

  - id: nested-places
    doc: What lies "in Kent, in England" lies in the one because that lies in the other.
    match:
      place: {via: obl|nmod, is: [inside, toponym]}
      head: {to: place, via: obl|nmod, any: [{upos: [AUX, NOUN]}, {word: {in: lying-verbs}}]}
      larger: {from: head, via: obl|nmod, after: place, is: [inside, toponym], lacks: cc}
    do:
      - link: {from: place, to: larger, as: region}
    examples:
      - tree: >
          [nsubj Deal] lies/VERB/lie [obl [case in] Kent/PROPN/entity=place] [obl [case in] England/PROPN/entity=place]
        gives: Kent; is in; England
      - tree: >
          [nsubj Deal] [cop is] [det a] town/NOUN
          [nmod [case in] Kent/PROPN/entity=place] [nmod [case in] England/PROPN/entity=place]
        gives: Kent; is in; England

  - id: region-in-description
    doc: '"The Ohio town of Kent" and "Kent, a town in Ohio" lie there.'
    match:
      description: {via: described-as, word: {in: place-nouns}}
      name: {to: description, via: described-as}
      region: {from: description, via: compound|nmod, is: toponym, not: naming, any: [{side: left}, inside]}
    do:
      - link: {from: name, to: region, as: region}
    examples:
      - tree: "[nsubj [det The] [compound Ohio/PROPN/entity=place] town/NOUN [nmod [case of] Kent/PROPN]] grew"
        gives: Kent; is in; Ohio
      - tree: "[nsubj [det The] town/NOUN [nmod [case of] Kent/PROPN] [nmod [case in] Ohio/PROPN/entity=place]] grew"
        gives: Kent; is in; Ohio

  - id: region-of-region
    doc: What lies in a region lies in all that this does.
    match:
      place: {has: region}
      region: {from: place, via: region region+}
    do:
      - link: {from: place, to: region, as: region}
    examples:
      - tree: >
          [nsubj Ada] lives [obl [case in] Deal/PROPN [appos [punct ,] Kent/PROPN] [appos [punct ,] England/PROPN]]
        gives: [Deal; is in; Kent, Kent; is in; England, Deal; is in; England]

  - id: implied-location
    doc: The sentence presupposes that the one lies in the other.
    match:
      place: {has: region}
      region: {from: place, via: region}
    do:
      - add: {node: copula, upos: VERB, before: region}
      - set: {copula: {implied: yes, wording: "{implied-wordings[located]}", action: "{implied-actions[located]}"}}
      - mark: {copula: event, region: promoted}
      - link: {from: copula, to: place, as: deep-subject}
      - link: {from: copula, to: region, as: deep-object}
    examples:
      - tree: "[nsubj Ada] [advmod never] lived [obl [case in] Paris/PROPN [appos [punct ,] France/PROPN]]"
        gives: {lemma: be in, subject: Paris, object: France}

  - id: region-of-origin
    doc: What is "from Deal, Kent" is from Kent.
    stage: circumstances
    match:
      region: {via: region}
      place: {to: region, via: region, has: {via: case, word: {in: origin-prepositions}}}
      verb: {to: place, via: deep-oblique, upos: AUX, not: downward}
    do:
      - link: {from: verb, to: region, as: deep-oblique}
      - set: {region: {role: "{place.role}", preposition: "{place.preposition}"}}
    examples:
      - tree: >
          [nsubj Ada] [cop is] [det a] pilot/NOUN
          [nmod [case from] Deal/PROPN/entity=place [appos [punct ,] Kent/PROPN/entity=place]]
        gives: Ada; is; a pilot; from Deal; from Kent

  - id: region-of-event
    doc: What happens in Paris happens in France.
    stage: circumstances
    match:
      region: {via: region}
      place: {to: region, via: "nmod|appos? region", marks: {role: place}}
      verb: {to: place, via: deep-oblique, not: downward}
    unless:
      - between: {from: place, via: nmod|appos, has: {via: region, same: region}, not: [naming, {via: region}]}
    do:
      - link: {from: verb, to: region, as: deep-oblique}
      - set: {region: {role: place, preposition: "{implied-wordings[in]}"}}
    examples:
      - tree: "[nsubj Ada] died [obl [case in] Paris/PROPN [appos [punct ,] France/PROPN]]"
        gives: {subject: Ada, relation: died, place: [Paris, France]}
      - tree: >
          [nsubj Ada] died [obl [case in] [det a] house
          [nmod [case of] Kent/PROPN/entity=place [nmod [case in] Ohio/PROPN/entity=place]]]
        fires: no
