version: 1
doc: The grammar `events` for German.
include: [de/roles, rules/events, rules/events/verb-bracket]

lexicons:
  passive-lemma: {after: werden}
  fraction-nouns: [Hälfte, Drittel, Viertel, Fünftel, Zehntel, Mehrheit, Dutzende, Hunderte, Tausende, Millionen]
  supports: {has: hat, is: ist, was: wurde}
  contracted-articles: {am: dem, beim: dem, im: dem, vom: dem, zum: dem, zur: der, ans: das, aufs: das, ins: das}
  plural-supports: {hat: haben, ist: sind, wurde: wurden}

add-to-spans:
  apposed-phrase: {spelt: declined}

examples:
  - tree: "[case mit] Ada/PROPN [appos [punct ,] [det einem/DET/ein] Gast/Case=Dat|Gender=Masc|Number=Sing]"
    gives: {lemma: sein, subject: Ada, object: ein Gast}

rules:
  - id: article-of-whole-contraction
    doc: A noun gets its article back too where the parser leaves "zur" in one piece.
    stage: circumstances
    match:
      contraction: {via: case, form: {in: contracted-articles}, Definite: Def}
      noun: {to: contraction, upos: NOUN, marks: {preposition: present}, not: date}
    do:
      - add: {node: article, form: "{contracted-articles[contraction.word]}", upos: DET, after: contraction}
      - link: {from: noun, to: article, as: own-article}
    examples:
      - tree: "[nsubj Ada/PROPN] rät/VERB [obl [case zur/ADP/zu/Definite=Def] Vorsicht]"
        gives: Ada; rät; zu der Vorsicht

  - id: uninflected-nationality
    doc: '"Die deutsche Physikerin" is "deutsch".'
    stage: events
    before: event
    match:
      adjective: {via: deep-object, upos: ADJ, under: {via: deep-object, is: implied}}
    do:
      - set: {adjective: {uninflected: "{adjective.lemma}"}}
    examples:
      - tree: "[nsubj Ada] [cop ist/AUX/sein] [det eine] [amod deutsche/ADJ/deutsch] Physikerin/NOUN"
        gives: Ada; ist; deutsch
