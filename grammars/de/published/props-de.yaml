version: 1
doc: Where PropsDE differs from PropS by more than its words.
tested-with: de/props

patterns:
  genitive: {via: nmod, Case: Gen, lacks: case}
  possessor:
    replaces: yes
    any: [{via: "nmod:poss|det:poss", upos: [DET, PRON]}, {Poss: Yes}, {upos: PROPN, any: [genitive, {via: "nmod:poss"}], lacks: det|case}]
  identifying:
    replaces: yes
    doc: A genitive makes a noun without an article definite.
    upos: [NOUN, PROPN, PRON]
    any: [definite, {lacks: det, has: {via: nmod, lacks: case, any: [genitive, {has: {via: det, Case: Gen}}]}}]
  introducer:
    replaces: yes
    doc: The agent of a passive keeps its preposition.
    any: [{via: case, not: {under: {is: {via: subj}}}}, {via: cc}, {via: mark, word: {in: complementisers}, under: {not: {via: advcl}}}]
    not: [marker, {via: "cc:preconj", under: {is: collective}}]

spans:
  before-predicate:
    replaces: yes
    doc: Negation, modal verbs and the noun of a light verb stand before the lemma.
    words: none
    take:
      - {via: aux|cop|advmod|det|cc|mark, is: qualifier}
      - {via: compound|expl, not: [{via: "compound:prt"}, dummy-subject]}
    then: subtree
  predicate-words:
    replaces: yes
    words: own
    take:
      - {via: "compound:prt", as: word}
      - flat|fixed|nummod|goeswith|case
      - {via: conj, not: predicate, under: {same: head, upos: {not: [VERB, AUX]}}}
    then: subtree

rules:
  - id: lemma-as-predicate
    doc: A verb is printed as its infinitive, with its separable particle.
    match:
      verb: {upos: [VERB, AUX], not: {via: aux}, lacks: flat|fixed|nummod|goeswith}
    all:
      particle: {from: verb, via: "compound:prt"}
    do:
      - set: {verb: {name: "{particle.word}{verb.lemma}"}}
    examples:
      - tree: "[nsubj Preise] steigen/VERB [advmod nicht/PART] [compound:prt an/ADP]"
        gives: Preise; nicht ansteigen
      - tree: "[nsubj Ada/PROPN] nahm/VERB/nehmen [obj:lvc Platz]"
        gives: Ada; Platz nehmen

  - id: lemma-of-adjective
    doc: An adjective that has become a predicate is printed without its ending.
    after: adjective-on-name
    match:
      adjective: {upos: ADJ, has: prop_of, lacks: conj|compound|flat|fixed|nummod|goeswith|case}
    do:
      - set: {adjective: {name: "{adjective.lemma}"}}
    examples:
      - tree: "[nsubj [det der] [amod starke/ADJ/stark] Arnold/PROPN] singt/VERB/singen"
        gives: der Arnold; stark

examples:
  - tree: "[nsubj Ada/PROPN] übt/VERB [advcl [mark um] [mark zu/PART] siegen/VERB/VerbForm=Inf]"
    gives: zu siegen; um; Ada übt
  - tree: "[nsubj [det:poss mein/DET] Büro] brennt/VERB/brennen"
    gives: ich; haben; Büro
  - tree: "[nsubj [det mein/Poss=Yes] Büro] brennt/VERB/brennen"
    gives: ich; haben; Büro
  - tree: "[nsubj Büro [nmod Adas/PROPN/Case=Gen]] brennt/VERB/brennen"
    gives: Adas; haben; Büro
  - tree: "[nsubj [nmod:poss Adas/PROPN] Büro] brennt/VERB/brennen"
    gives: Adas; haben; Büro
  - tree: "[nsubj Graz/PROPN] [cop ist] [det die/Definite=Def] Hauptstadt/NOUN"
    gives: Graz; SameAs; die Hauptstadt
  - tree: "[nsubj Graz/PROPN] [cop ist] Hauptstadt/NOUN [nmod [det der/Case=Gen] Steiermark]"
    gives: Graz; SameAs; Hauptstadt der Steiermark
  - tree: "[nsubj Wien/PROPN] [cop ist] Hauptstadt/NOUN [nmod [amod ganz] Europas/Case=Gen]"
    gives: Wien; SameAs; Hauptstadt ganz Europas
  - tree: "[nsubj Ada/PROPN [conj [cc und] Bo/PROPN]] wohnen/VERB [obl [case in] Graz/PROPN]"
    gives: Ada; wohnen; Bo; Graz
  - tree: "[nsubj Ada/PROPN] weiß/VERB/wissen [ccomp [mark dass] [nsubj Bo/PROPN] singt]"
    gives: Ada; wissen; Bo singt
