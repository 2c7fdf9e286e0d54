version: 1
doc: Which words head a clause.
tested-with: en/analysis
stage: predicates

rules:
  - id: verb-as-predicate
    doc: A verb heads a clause unless it serves as an adjective, a preposition or part of a word.
    match:
      verb:
        upos: [VERB, AUX]
        not: [predicate, {via: aux|cop|amod|case|mark|fixed|compound|flat|cc|det}]
    do:
      - set: {verb: {predicate: yes, sense: "{verb.lemma}"}}
    examples:
      - tree: "[nsubj [amod sleeping/VERB] cats] purr/VERB"
        marks: {purr: predicate, sleeping: not predicate}

  - id: other-word-as-predicate
    doc: So does any word that has a subject and no copula.
    match:
      word: {has: nsubj|csubj, not: [predicate, {via: xcomp, lacks: nsubj}], lacks: orphan}
    do:
      - set: {word: {predicate: yes, sense: "{word.lemma}"}}
    examples:
      - tree: "[nsubj roads] closed/ADJ"
        marks: {closed: predicate}

  - id: predicated-complement
    doc: The adjective or noun after "become" or "consider" is predicated, as after a copula.
    match:
      verb: {is: predicate}
      word: {from: verb, via: xcomp, not: predicate}
    all:
      own: {from: word, via: obl|xcomp|ccomp|advcl|expl|iobj|obj}
      extraposed: {from: word, via: csubj}
    do:
      - relabel: {from: verb, to: word, as: attr}
      - attach: {node: own, to: verb, as: "{own.label}"}
      - attach: {node: extraposed, to: verb, as: ccomp}
    examples:
      - tree: "[nsubj Ada/PROPN] became/VERB [xcomp famous/ADJ [obl [case for] maps]]"
        edges: [became -attr-> famous, became -obl-> maps]

  - id: not-only
    doc: The two words of "not only" announce an addition, and deny nothing. With no addition they do.
    match:
      negator: {via: advmod|cc, is: negator}
      only: {just-after: negator, word: {in: restrictors}}
      host: {to: negator, via: "any? any? advmod|cc"}
      addition: {from: host, via: conj|parataxis|advcl|ccomp, after: only, is: addition}
    do:
      - mark: {negator: connective, only: connective}
    examples:
      - tree: "[nsubj cats] [advmod not/PART] [advmod only] purr/VERB [conj [cc but] sing/VERB]"
        marks: {purr: not negated, only: connective}
      - tree: "[nsubj cats] [aux can] [advmod not/PART] [advmod just] leave/VERB"
        fires: no
      - tree: "[nsubj cats] [advmod not/PART] [advmod only] purr/VERB [parataxis [punct ,] [nsubj they/PRON] sing]"
        marks: {purr: not negated}

patterns:
  addition:
    doc: The second half of "not only … but also".
    any:
      - has: {via: cc|advmod, word: {in: [corrective-conjunctions, connectives]}}
      - {via: conj|parataxis, lacks: cc}
