version: 1
doc: Fixed phrases that have an article or a pronoun in them, which the shared rules leave alone.
tested-with: de/facts
stage: repair

rules:
  - id: hedging-phrase
    doc: As "in der Regel" or "zum Teil".
    match:
      noun: {via: obl, form: {in: hedging-nouns}, has: {via: case, lemma: [in, zu]}, lacks: nmod|amod|acl|conj}
      verb: {to: noun}
    do:
      - relabel: {from: verb, to: noun, as: advmod}
      - mark: {noun: marker}
    examples:
      - tree: "[nsubj Ada/PROPN] trinkt/VERB [obl [case in] [det der] Regel] [obj Tee]"
        gives: Ada; trinkt in der Regel; Tee

  - id: focusing-phrase
    doc: As "vor allem" or "unter anderem".
    match:
      pronoun: {via: obl|nmod|conj, form: [allem, anderem], has: {via: case, form: [vor, unter]}, lacks: nmod|acl}
      head: {to: pronoun}
    do:
      - relabel: {from: head, to: pronoun, as: discourse}
      - mark: {pronoun: connective}
    examples:
      - tree: "[nsubj Ada/PROPN] trinkt/VERB [obl [case vor] allem/PRON] [obj Tee]"
        gives: Ada; trinkt; Tee

  - id: light-verb
    replaces: yes
    doc: The noun may have an article, as in "zur Verfügung stellen", and stands first in the lemma.
    match:
      noun: {via: obj|obl, form: {in: [light-verb-nouns, phrasal-nouns]}, lacks: amod|nummod|compound|conj}
      verb: {to: noun, via: obj|obl, lemma: {in: light-verbs}}
    any:
      - noun: {form: {in: light-verb-nouns}, lacks: det}
      - noun: {form: {in: phrasal-nouns}, has: {via: case, lemma: [zu, in]}, lacks: {via: nmod, lacks: case}}
    unless:
      - noun: {form: {in: preposition-nouns}, has: [case, nmod]}
    optional:
      preposition: {from: noun, via: case}
    all:
      obliques: {from: noun, via: nmod, has: case}
      clauses: {from: noun, via: acl|xcomp, is: infinitive}
    do:
      - relabel: {from: verb, to: noun, as: "compound:lvc"}
      - attach: {node: obliques, to: verb, as: obl}
      - attach: {node: clauses, to: verb, as: xcomp}
      - set: {verb: {lemma: "{preposition.word} {noun.form} {verb.lemma}"}}
    examples:
      - tree: "[nsubj Ada/PROPN] stellt/VERB/stellen [obj Geld] [obl [case zur/ADP/zu] Verfügung]"
        gives: Ada; stellt zur Verfügung; Geld
      - tree: "[nsubj Ada/PROPN] nimmt/VERB/nehmen [obj Abschied [nmod [case von] Bo/PROPN]]"
        marks: {nimmt: lemma=Abschied nehmen}
      - tree: "[nsubj Ada/PROPN] kommt/VERB/kommen [obl [case zur/ADP/zu] Welt]"
        edges: kommt -compound:lvc-> Welt
      - tree: "[nsubj es/PRON] steht/VERB/stehen [obl [case in] Bezug [nmod [case auf] Rom/PROPN]]"
        fires: no

  - id: connective-of-two-words
    doc: As "darüber hinaus", whose second word is no particle of the verb.
    before: particle-verb
    match:
      second: {form: hinaus}
      first: {just-before: second, form: darüber}
      verb: {to: first, via: "advmod|obl|compound? advmod|obl|case|compound", is: clausal}
    unless:
      - verb: {lemma: [gehen, reichen]}
    do:
      - attach: {node: first, to: verb, as: discourse}
      - attach: {node: second, to: first, as: fixed}
      - mark: {first: connective}
    examples:
      - tree: "[compound:prt Darüber/ADV [advmod hinaus]] singt/VERB [nsubj Ada/PROPN]"
        gives: Ada; singt
      - {tree: "[nsubj es/PRON] geht/VERB/gehen [advmod darüber] [compound:prt hinaus/ADV]", fires: no}
