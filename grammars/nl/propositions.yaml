version: 1
doc: What Dutch adds to both `facts` and `clauses`.
tested-with: nl/facts
include: nl/analysis
stage: descriptions

lexicons:
  relative-prepositions: {waarin: in, waarop: op, waarmee: met, waarvoor: voor, waaraan: aan, waaruit: uit,
    waarover: over, waarnaar: naar, waartegen: tegen, waartoe: tot, waarbij: bij}

patterns:
  classifying-noun:
    doc: A noun that says what the name after it stands for, as in "de stad Delft". Compounds go by their last part.
    lemma:
      regex: "(?i).*(stad|dorp|gemeente|provincie|eiland|rivier|bedrijf|concern|maatschappij|partij|merk|krant|blad|\
        zender|groep|band|film|roman|boek|album|schip|stadion|paard|vader|moeder|zoon|dochter|broer|zus|vriend|\
        vriendin|man|vrouw|baas|chef|coach|president|minister|secretaris|premier|koning|koningin|prins|paus|arts|\
        advocaat|[^eil]er|[nt]er|eler|ist|eur|oog|aar|ster|ares|rice|genoot|genote)"
  marked-infinitive: {doc: An infinitive with "te"., has: {via: mark, form: te}}
  joined-particle:
    doc: A verb that is written as one word with its separable particle.
    form:
      regex: '(aan|af|bij|door|in|los|mee|neer|op(?!en|er)|plaats|deel|samen|tegen|terug|toe|uit|vast|voort|weg)\w{4,}'

add-to-spans:
  verb-words: {take: {via: mark, form: te, under: {has: {via: aux, VerbForm: Fin, shared: no}}}}

add-to-patterns:
  governed: {or: {via: "obl:arg", not: time}}

rules:
  - id: relative-with-preposition
    doc: In "de bal waarmee hij speelt" he plays "met de bal".
    match:
      adverb: {via: advmod|obl, form: {in: relative-prepositions}}
      clause: {to: adverb, is: relative, lacks: {via: obl, has: ref}}
      noun: {to: clause, via: acl, upos: [NOUN, PROPN]}
    do:
      - add: {node: preposition, form: "{relative-prepositions[adverb.word]}", upos: ADP, after: adverb}
      - add: {node: gap, upos: PRON, after: preposition}
      - attach: {node: preposition, to: gap, as: case}
      - relabel: {from: clause, to: adverb, as: discourse}
      - link: {from: clause, to: gap, as: obl}
      - link: {from: gap, to: noun, as: ref}
    examples:
      - tree: "[det de] bal/NOUN [acl:relcl [advmod waarmee] [nsubj Ada/PROPN] speelt]"
        gives: Ada; speelt; met de bal

  - id: question-of-degree
    doc: A clause with "hoe effectief" asks or exclaims, although the parser has not put it under its verb.
    stage: misparses
    match:
      hoe: {form: hoe, via: advmod}
      verb: {to: hoe, via: attr advmod}
    do:
      - set: {verb: {misparsed: loose-question}}
    examples:
      - tree: "[advmod hoe] effectief/ADJ [nsubj het/PRON] [cop is]"
        marks: {is: misparsed=loose-question}

  - id: reflexive-lemma
    doc: A reflexive pronoun is part of its verb's lemma.
    stage: complements
    match:
      pronoun: {Reflex: Yes, lacks: case}
      verb: {to: pronoun, via: obj|iobj|expl, lacks: governor}
    do:
      - set: {verb: {lemma: "zich {verb.lemma}"}}
    examples:
      - tree: "[nsubj Ada/PROPN] vergist/VERB/vergissen [expl:pv zich/Reflex=Yes]"
        marks: {vergist: lemma=zich vergissen}

examples:
  - tree: "[nsubj Ada/PROPN] smult/VERB [obl:arg [case van] taart] [obl [case in] Gent/PROPN]"
    never: Ada; smult; in Gent

add-to-rules:
  name-after-description:
    unless:
      - {name: {entity: person, is: non-restrictive}, description: {has: case, not: classifying-noun}}
      - {name: {not: non-restrictive}, description: {not: classifying-noun}}
    examples:
      - tree: >-
          [nsubj het/PRON] viel/VERB [obl [case in] [det de] slotfase [appos [punct ,] Berg/PROPN/entity=person]]
        fires: no
      - tree: "[nsubj [det de] stad [appos Delft/PROPN]] groeit/VERB"
        gives: Delft; is; de stad
      - tree: "[nsubj [det de] scheidsrechter [appos Berg/PROPN]] fluit/VERB"
        gives: Berg; is; de scheidsrechter
      - tree: "[nsubj [det de] universiteit [appos Leiden/PROPN]] groeit/VERB"
        fires: no
