version: 1
doc: The grammar `events` for English. A passive or a noun that is turned into an active gets its tense back.
include: [en/roles, rules/events, en/events/participles]
stage: events
confidence: {threshold: 0.6}  # as for `facts`: in English, half of what lies just above 0.5 is false

lexicons:
  passive-lemma: {before: be}
  likeness-markers: [as]
  fraction-nouns: [half, third, quarter, fifth, tenth, majority, dozens, hundreds, thousands, millions]
  supports: {is: is, was: was, was-doing: was}
  finite-auxiliaries: {having: had, being: was, getting: got}
  plural-supports: {is: are, was: were, does: do, had: had, got: got}
  object-pronouns: {my: me, your: you, his: him, its: it, our: us, their: them}
  past-forms:
    doc: The past of each verb whose participle differs from it, or that an event noun stands for.
    words: {written: wrote, co-written: co-wrote, rewritten: rewrote, taken: took, overtaken: overtook, undertaken: undertook, given: gave,
      driven: drove, drawn: drew, withdrawn: withdrew, chosen: chose, beaten: beat, bitten: bit, broken: broke,
      done: did, eaten: ate, flown: flew, forbidden: forbade, forgotten: forgot, frozen: froze, grown: grew,
      hidden: hid, ridden: rode, run: ran, overrun: overran, seen: saw, overseen: oversaw, shaken: shook,
      shown: showed, slain: slew, spoken: spoke, stolen: stole, sung: sang, sunk: sank, thrown: threw,
      overthrown: overthrew, torn: tore, worn: wore, begun: began, blown: blew, borne: bore, proven: proved}

patterns:
  progressive: {form: {regex: '(?i)\p{L}*[aeiouy]\p{L}*ing'}}  # "sing" and "bring" have no stem before it
  present-passive: {has: {via: "aux:pass", form: [is, are, am, "'s", "'re"]}}

marks:
  next-word: The word that follows an added article.

disable: active-perfect

rules:
  - id: active-past
    doc: '"Was written by" is "wrote".'
    before: plural-auxiliary
    use: turned-verb
    match:
      verb: {not: present-passive, lacks: {via: mark, form: to}}
    optional:
      irregular: {same: verb, form: {in: past-forms}}
    all:
      particles: {from: verb, via: compound, side: right}
    do:
      - set: {verb: {wording: "{verb.word} {particles.word}"}}
      - set: {irregular: {wording: "{past-forms[irregular.word]} {particles.word}"}}
    examples:
      - tree: "[nsubj:pass Emma] [aux:pass was] written/VERB/write [obl [case by] Austen/PROPN]"
        gives: Austen; wrote; Emma

  - id: active-present
    doc: '"Is owned by" is "owns".'
    before: plural-auxiliary
    use: turned-verb
    match:
      verb: {is: present-passive, lemma: {regex: '\w*([^sxzhoy\W]|[aeou]y|[^cs]h)'}}
      agent: {from: verb, via: deep-subject, not: [{Number: Plur}, collective]}
    do:
      - set: {verb: {wording: "{verb.lemma}s"}}
    examples:
      - tree: "[nsubj:pass Zenith] [aux:pass is] owned/VERB/own [obl [case by] Acme/PROPN]"
        gives: Acme; owns; Zenith

  - id: do-support
    doc: '"Was not bought by" is "did not buy".'
    before: plural-auxiliary
    use: turned-verb
    match:
      verb: {has: {via: advmod, form: [not, "n't", n’t]}}
    optional:
      present: {same: verb, is: present-passive}
    do:
      - set: {verb: {support: did, wording: "{verb.lemma}"}, present: {support: does}}
    examples:
      - tree: "[nsubj:pass Zenith] [aux:pass was] [advmod not] bought/VERB/buy [obl [case by] Acme/PROPN]"
        gives: {reads: Acme; did not buy; Zenith, negated: yes}

  - id: article-of-kind
    doc: '"The poet Ada" and "poet Ada" are "a poet". The sound of a name is unknown, so none may come first.'
    before: event
    use: kind-of-name
    match:
      first: {from: kind, via: compound|amod|nummod|advmod|attr*, not: [promoted, {after: kind}, {upos: PROPN}]}
    unless:
      - earlier: {from: kind, via: compound|amod|nummod|advmod|attr+, before: first, not: promoted}
      - determiner: {from: kind, via: det, form: {not: the}}
    do:
      - add: {node: article, form: a, upos: DET, before: first}
      - link: {from: kind, to: article, as: kind-article}
      - set: {article: {next-word: "{first.word}"}}
    examples:
      - tree: "[nsubj [det The] poet/NOUN [appos Ada/PROPN]] sang/VERB"
        gives: Ada; is; a poet
      - tree: "[nsubj [amod Irish] [compound author] Ada/PROPN] sang/VERB"
        gives: Ada; is; an Irish author
      - tree: "[nsubj [det This] poet/NOUN [appos Ada/PROPN]] sang/VERB"
        fires: no

  - id: article-before-vowel
    doc: It is "an" before a vowel.
    before: event
    match:
      article: {marks: {next-word: {regex: '(?!eu|one|u[bnrst][aeiou]|u\.?[sk]\b)[aeiou8].*'}}}
    do:
      - set: {article: {form: an}}
    examples:
      - tree: "[nsubj [det The] actor/NOUN [appos Bo/PROPN]] sang/VERB"
        gives: Bo; is; an actor

  - id: description-in-lower-case
    doc: A description that opened the sentence loses its capital.
    before: event
    match:
      kind: {has: kind-article}
      first:
        from: kind
        via: compound|amod*
        upos: [NOUN, ADJ]
        form: {regex: '\p{Lu}\p{Ll}+'}
        word: {not: {in: nationalities}}
        entity: absent
        not: {previous: {}}
    do:
      - set: {first: {in-description: "{first.word}"}}
    examples:
      - tree: "[nsubj [amod Former] [compound author] Ada/PROPN] sang/VERB"
        gives: Ada; is; a former author

  - id: possessive-as-object
    doc: '"Its owner" is the owner of "it".'
    before: event
    match:
      pronoun: {via: deep-object, form: {in: object-pronouns}, is: possessor}
    do:
      - set: {pronoun: {as-object: "{object-pronouns[pronoun.word]}"}}
    examples:
      - tree: "[nsubj Ada] [cop is/AUX/be] [nmod:poss its/PRON/Poss=Yes] owner/NOUN"
        gives: Ada; is owner of; it

add-to-patterns:
  contentless: {or: {lemma: do, lacks: deep-object|deep-oblique|deep-clause}}

examples:
  - tree: "[nsubj Ada] did/VERB/do/VerbForm=Fin [advmod not] [conj [cc and] [nsubj Bo] left/VERB]"
    never: Ada; did not
  - tree: "[nsubj bees/NOUN/Number=Plur] bring/VERB [obj pollen]"
    gives: bees; bring; pollen
  - tree: "[nsubj Ada] did/VERB/do/VerbForm=Fin [advmod so]"
    never: {lemma: do}
