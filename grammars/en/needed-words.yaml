version: 1
doc: Words without which an English fact says nothing, or says something else.
tested-with: en/facts

add-to-patterns:
  ranked:
    or:
      not: time
      upos: NOUN
      has:
        via: amod
        form: {regex: '[0-9]+(st|nd|rd|th)|(four|fif|six|seven|eigh|nin|ten|eleven|twelf|.+teen|.+tie)th'}

add-to-rules:
  oblique:
    unless:
      # A closing ", with ..." sums up a list, and need not hold of each member.
      - oblique: {side: right, has: {via: case, form: with, previous: {form: ","}}}
        verb: {has: {via: obj|attr, is: distributive, before: oblique}}
    examples:
      - tree: "[nsubj it] has/VERB [obj inns [conj [cc and] farms/NOUN]] [obl [punct ,] [case with] [nummod 90] beds]"
        never: it; has farms with; 90 beds
        fires: no
  intransitive:
    unless:
      - verb: {lemma: be, lacks: advmod|compound}
    examples:
      - tree: "[nsubj this/PRON] is/AUX/be [advcl [advmod why] [nsubj Ada/PROPN] left [obj Rome/PROPN]]"
        never: this; is
        fires: no

examples:
  - tree: "[nsubj Dawn/PROPN] [cop is] [det the] [amod ninth] novel/NOUN [nmod [case by] Ada/PROPN]"
    gives: Dawn; is the ninth novel by; Ada
    never: Dawn; is; the ninth novel

rules:
  - id: modifier-of-existent
    doc: '"There are maps for pilots" says more than that maps exist.'
    stage: phrases
    match:
      there: {form: there, via: nsubj}
      verb: {to: there, lemma: be, lacks: {via: obl, not: time, has: {via: case, word: {in: locating-prepositions}}}}
      modifier: {from: verb, via: attr nmod|acl, side: right, not: [set-off, non-restrictive]}
    do:
      - mark: {modifier: restrictive}
    examples:
      - tree: "[expl there] are/VERB/be [nsubj [amod new] maps [nmod [case for] pilots]]"
        gives: there; are; new maps for pilots
        never: there; are; new maps

  - id: place-of-existent
    doc: So does "in Rome there are maps".
    before: object-as-complement
    match:
      there: {form: there, via: nsubj}
      verb: {to: there, lemma: be, lacks: complement, has: attr, not: downward}
      place:
        from: verb
        via: obl
        is: overt-argument
        not: [time, distributive]
        has: {via: case, word: {in: locating-prepositions}}
    all:
      conjuncts: {from: place, via: conj+, is: [distributive, overt-argument]}
    do:
      - link: {from: verb, to: place, as: complement}
      - link: {from: verb, to: conjuncts, as: complement}
    examples:
      - tree: "[obl [case in] Rome/PROPN] [expl there] are/VERB/be [nsubj maps]"
        gives: there; are maps in; Rome
        never: there; are; maps

  - id: recipient-as-complement
    doc: Who "gives priority to maps" does not just give priority.
    before: object-as-complement
    match:
      verb: {lemma: [give, attach, pay, draw, add, apply, assign, dedicate], lacks: attr|complement}
      object: {from: verb, via: obj, upos: NOUN, Number: Sing, is: inner-object, lacks: det|nummod|nmod}
      recipient: {from: verb, via: obl, after: object, has: {via: case, form: to}, not: [time, distributive]}
    all:
      conjuncts: {from: recipient, via: conj+, is: [distributive, overt-argument]}
    do:
      - link: {from: verb, to: recipient, as: complement}
      - link: {from: verb, to: conjuncts, as: complement}
    examples:
      - tree: "[nsubj we/PRON] give/VERB [obj priority/Number=Sing] [obl [case to] maps]"
        gives: we; give priority to; maps
        never: we; give; priority

  - id: causative-have
    doc: Who "had the bridge rebuilt" did not have the bridge.
    stage: polarity
    match:
      verb: {lemma: have, upos: VERB}
      object: {from: verb, via: obj, is: definite}
      participle: {from: object, via: "conj? acl", side: right, VerbForm: Part, Tense: Past, lacks: aux, not: set-off}
    do:
      - mark: {verb: downward, participle: restrictive}
    examples:
      - tree: >-
          [nsubj we/PRON] had/VERB/have [obj [det the] [amod old] bridge [acl rebuilt/VerbForm=Part|Tense=Past]]
        gives: we; had; the old bridge rebuilt
        never: we; had; the old bridge

  - id: negated-manner
    doc: Who "did not read it carefully" may well have read it.
    before: detached-adverb
    match:
      verb: {is: [downward, predicate]}
      object: {from: verb, via: obj|attr, after: verb}
      adverb: {from: verb, via: advmod, after: object, upos: ADV, not: [marker, linking-adverb, scopal-adverb, set-off]}
    do:
      - relabel: {from: verb, to: adverb, as: obl}
    examples:
      - tree: "[nsubj we/PRON] [advmod never] read/VERB [obj it/PRON] [advmod carefully]"
        gives: we; never read; it carefully
        never: we; never read; it

  - id: role-after-with
    doc: In ", with Ada as captain" the role is Ada's, and not the subject's.
    stage: repair
    match:
      with: {via: case, form: with, previous: {form: ","}}
      holder: {to: with}
      verb: {to: holder, via: obl}
      role: {from: verb, via: obl, after: holder, has: {via: case, form: as, previous: {upos: {not: PUNCT}}}}
    do:
      - attach: {node: role, to: holder, as: nmod}
      - mark: {role: restrictive}
    examples:
      - tree: "[nsubj we/PRON] sailed/VERB [obl [punct ,] [case with] Ada/PROPN] [obl [case as] captain]"
        gives: we; sailed with; Ada as captain
        never: we; sailed with; Ada

  - id: participle-after-kind
    doc: In "the method of teaching devised by Ada" it is the method that she devised.
    stage: repair
    match:
      of: {via: case, form: of}
      kind: {to: of, just-after: of, upos: NOUN, Number: Sing, lacks: conj|nmod}
      participle: {from: kind, via: {exactly: acl}, just-after: kind, VerbForm: Part, Tense: Past}
      noun: {to: kind, via: nmod, upos: NOUN, has: det, not: ranked}
    do:
      - attach: {node: participle, to: noun, as: acl}
    examples:
      - tree: >-
          [det the] method/NOUN [nmod [case of] teaching/Number=Sing
          [acl devised/VerbForm=Part|Tense=Past [obl:agent [case by] Ada/PROPN]]]
        gives: the method of teaching; devised by; Ada

  - id: gerund-with-name
    doc: In "objected to Ada selling maps" it is the selling that is objected to.
    after: aside
    match:
      gerund: {via: {exactly: acl}, form: {regex: ".+ing"}, is: non-restrictive, not: set-off, lacks: mark|aux}
      name: {to: gerund, just-before: gerund, is: {via: obl}, upos: PROPN, has: {via: case, form: [to, about, of, on]}}
    do:
      - unset: {gerund: non-restrictive}
      - mark: {gerund: restrictive}
    examples:
      - tree: "[nsubj we/PRON] objected/VERB [obl [case to] Ada/PROPN/entity=person [acl selling [obj maps]]]"
        gives: we; objected to; Ada selling maps

  - id: gerund-after-place
    doc: In "spent May in Rome selling maps" the place sells nothing, and who does is unknown.
    stage: misparses
    match:
      gerund: {via: {exactly: [acl, advcl]}, form: {regex: ".+ing"}, has: obj, lacks: aux}
      place: {just-before: gerund, upos: PROPN, entity: place}
      preposition: {form: [in, at, near, around, across, throughout, outside], before: place}
    any:
      - {place: {to: gerund, via: acl}, preposition: {from: place, via: case}}
      - {place: {from: gerund, via: nsubj}, preposition: {from: gerund, via: mark}}
    do:
      - mark: {gerund: misparsed}
    examples:
      - tree: "[nsubj we/PRON] stayed/VERB [obl [case in] Rome/PROPN/entity=place [acl selling [obj maps]]]"
        marks: {selling: misparsed}
      - tree: "[nsubj we/PRON] stayed/VERB [advcl [mark in] [nsubj Rome/PROPN/entity=place] selling [obj maps]]"
        marks: {selling: misparsed}

  - id: joint-by-unlikeness
    doc: One who "is a critic of kings and their wars" is no wars, and what "was ten tons and the rest less" is no rest.
    before: joint-by-own-words
    use: coordination
    match:
      first: {via: attr, upos: NOUN, lacks: case}
      conjunct: {from: first, via: conj, upos: [NOUN, PROPN], is: definite, lacks: case|nummod}
    any:
      - {first: {Number: Sing, has: [det, nmod]}, conjunct: {Number: Plur}}
      - first: {has: nummod, lacks: det}
    do:
      - mark: {first: collective}
    examples:
      - tree: >-
          [nsubj Ada/PROPN] [cop is] [det a] critic/NOUN/Number=Sing [nmod [case of] kings]
          [conj [cc and] [det the] wars/NOUN/Number=Plur [nmod [case of] Rome/PROPN]]
        marks: {critic: collective}
      - tree: "[nsubj it/PRON] [cop was] [nummod ten] tons/NOUN [conj [cc and] [det the] rest/NOUN]"
        marks: {tons: collective}

  - id: joint-by-reach
    doc: >
      Words of one conjunct may reach over the other, as in "pupils of the school and the college",
      "old maps and charts of Rome" or "tea and not rice wine".
    before: joint-by-own-words
    use: coordination
    match:
      conjunct: {from: first, via: conj, not: predicate, lacks: case}
    any:
      - first: {upos: NOUN, lacks: det|nmod:poss|nummod, not: {via: attr}}
        conjunct: {has: {via: det, Definite: Def}, lacks: nmod}
        genitive: {from: first, via: nmod, before: conjunct, has: [det, {via: case, form: of}]}
      - first: {via: nsubj, has: amod, lacks: det|nmod, under: {not: past}}
        conjunct: {upos: NOUN, has: nmod, previous: {via: cc}}
      - conjunct: {not: excluded, has: {via: cc, form: and, next: {form: not}}}
    do:
      - mark: {first: collective}
    examples:
      - tree: >-
          [nsubj pupils [nmod [case of] [det the] school] [conj [cc and] [det the/Definite=Def] college/NOUN]] sing/VERB
        never: the college; sing
      - tree: "[nsubj [amod old] maps [conj [cc and] charts/NOUN [nmod [case of] Rome/PROPN]]] sell/VERB"
        gives: old maps and charts of Rome; sell
      - tree: "[nsubj we/PRON] sell/VERB [obj tea [conj [cc and] [compound [advmod not] rice] wine/NOUN]]"
        never: we; sell; not rice wine

  - id: modifier-after-between
    doc: What lies "between towns in the east and in the west" lies not just between towns.
    stage: phrases
    match:
      between: {via: case, form: between}
      noun: {to: between, is: bare-plural, lacks: conj}
      modifier: {from: noun, via: nmod, side: right, not: set-off}
    do:
      - mark: {modifier: restrictive}
    examples:
      - tree: "[nsubj it/PRON] runs/VERB [obl [case between] towns/NOUN/Number=Plur [nmod [case in] Wales/PROPN]]"
        gives: it; runs between; towns in Wales
        never: it; runs between; towns

  - id: defining-possibility
    doc: '"The best map you can buy" says which map is meant, and not that you can buy it.'
    before: presupposed-clause
    match:
      you: {form: [you, one], via: nsubj}
      clause: {to: you, is: [predicate, {via: acl}], has: {via: aux, form: [can, could]}, not: non-restrictive}
      noun: {to: clause, via: acl, is: definite}
    do:
      - scope: {node: clause, kind: embedded, text: {name: noun}}
      - mark: {clause: restrictive}
    examples:
      - tree: "[nsubj it/PRON] [cop is] [det the] [amod cheap] map/NOUN [acl:relcl [nsubj you/PRON] [aux can] buy]"
        gives: it; is; the cheap map you can buy
