version: 1
doc: >
  Some treebanks treat the words for "as" and "than" before a noun as conjunctions. They are read as prepositions
  here.
tested-with: de/analysis
include: rules/families/verb-bracket/lexicons
stage: repair

rules:
  - id: marker-as-preposition
    doc: Only the "als" of "sowohl … als auch" is a conjunction.
    before: clause-of-noun
    match:
      marker: {via: cc|mark, form: {in: comparison-markers}, not: {next: {form: {in: phrase-connectives}}}}
      phrase: {to: marker}
    any:
      - phrase: {not: clausal}
      - {subject: {from: phrase, via: nsubj, before: marker}, phrase: {has: cop}}
    unless:
      - phrase: {lacks: {via: cc, besides: marker}}
        first: {to: phrase, via: conj, has: {via: cc, form: {in: additive-conjunctions}}, not: [clausal, {via: conj}]}
    do:
      - relabel: {from: phrase, to: marker, as: case}
    examples:
      - tree: "[nsubj Ada/PROPN] gilt/VERB [obl [cc als] Genie]"
        edges: Genie -case-> als
      - tree: "[cc sowohl] Rom/PROPN [conj [cc als] Bern/PROPN]"
        fires: no
      - tree: "[nsubj es/PRON] [cop ist] [mark wie] Gold/NOUN"
        edges: Gold -case-> wie

  - id: marker-on-verb
    doc: One treebank hangs the "als" of "gilt als sicher" on the verb.
    before: marker-as-preposition
    match:
      marker: {via: cc|mark, form: {in: role-markers}}
      verb: {to: marker, upos: VERB}
      word: {from: verb, via: xcomp, just-after: marker}
    do:
      - attach: {node: marker, to: word, as: case}
    examples:
      - tree: "[nsubj es/PRON] gilt/VERB [cc als] [xcomp sicher/ADJ]"
        edges: sicher -case-> als

  - id: role-of-argument
    doc: The phrase with "als" on a subject or object says in which role it takes part, and belongs to the verb.
    after: marker-as-preposition
    match:
      noun: {lacks: {via: det|amod|advmod, is: comparative}, not: comparative}
      role: {from: noun, via: conj|acl|appos, has: {via: case, form: {in: role-markers}}, lacks: cc}
      verb: {to: noun, via: nsubj|obj, upos: VERB}
    do:
      - attach: {node: role, to: verb, as: obl}
    examples:
      - tree: "[nsubj Ada/PROPN [conj [cc als] Pilotin/NOUN]] arbeitet/VERB"
        edges: arbeitet -obl-> Pilotin

  - id: role-of-verb
    doc: Such a phrase on a verb is an oblique.
    after: marker-as-preposition
    match:
      verb: {upos: VERB}
      role: {from: verb, via: advcl|conj, is: nominal, has: {via: case, form: {in: comparison-markers}}, lacks: cc}
    do:
      - relabel: {from: verb, to: role, as: obl}
    examples:
      - tree: "[nsubj Ada/PROPN] arbeitet/VERB [advcl [mark als] Pilotin/NOUN]"
        edges: arbeitet -obl-> Pilotin

  - id: comparison-on-noun
    doc: A comparison on a noun is no conjunct.
    after: role-of-argument
    match:
      noun: {not: clausal}
      phrase: {from: noun, via: conj, has: {via: case, form: {in: comparison-markers}}, lacks: cc}
    do:
      - relabel: {from: noun, to: phrase, as: nmod}
    examples:
      - tree: "Städte/NOUN [conj [cc wie] Rom/PROPN]"
        edges: Städte -nmod-> Rom

  - id: standard-of-comparison
    doc: In "hat mehr Fragen als Antworten" the last words complete "mehr", and give no fact of their own.
    after: comparison-on-noun
    match:
      standard: {via: obl, has: {via: case, form: {in: standard-markers}}}
      verb: {to: standard}
      compared: {from: verb, via: obj|advmod|xcomp|nsubj|obl, before: standard}
      word: {from: compared, via: "det|amod|advmod?", is: comparative}
    do:
      - attach: {node: standard, to: compared, as: nmod}
      - mark: {standard: restrictive}
    examples:
      - tree: "[nsubj Ada/PROPN] hat/VERB [obj [det mehr] Fragen] [obl [case als] Antworten]"
        edges: Fragen -nmod-> Antworten

  - id: standard-of-adjective
    doc: So do those of "ist besser als der Durchschnitt" and "ist so gut wie neu".
    match:
      standard: {via: obl|advmod, side: right, has: {via: case, form: {in: comparison-markers}}}
      adjective: {to: standard, upos: [ADJ, ADV]}
    any:
      - adjective: {is: comparative}
      - adverb: {from: adjective, via: advmod, form: {in: [degree-words, comparative-words]}}
    do:
      - relabel: {from: adjective, to: standard, as: nmod}
      - mark: {standard: restrictive}
    examples:
      - tree: "[nsubj es/PRON] [cop ist] besser/ADJ/Degree=Cmp [obl [case als] Gold]"
        edges: besser -nmod-> Gold
      - tree: "[nsubj es/PRON] [cop ist] [advmod so] gut/ADJ [obl [case wie] Gold]"
        edges: gut -nmod-> Gold

  - id: standard-on-noun
    doc: Nor may the last words of "mehr Geld als jede Bank" be left out where they hang on the noun.
    after: comparison-on-noun
    match:
      standard: {via: nmod, has: {via: case, form: {in: standard-markers}}}
      noun: {to: standard, has: {via: det|amod|advmod, is: comparative}}
    do:
      - mark: {standard: restrictive}
    examples:
      - tree: "[nsubj Ada/PROPN] hat/VERB [obj [det mehr] Geld [nmod [case als] Bo/PROPN]]"
        never: Ada; hat; mehr Geld
        tested-with: de/facts

patterns:
  comparative:
    doc: A word that a phrase with "than" may complete.
    any: [{Degree: Cmp}, {word: {in: comparative-words}}]
    form: {not: {in: false-comparatives}}
