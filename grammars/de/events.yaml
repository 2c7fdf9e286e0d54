version: 1
doc: The grammar `events` for German.
include: [de/roles, rules/events, rules/events/verb-bracket]

lexicons:
  passive-lemma: {after: werden}
  fraction-nouns: [Hälfte, Drittel, Viertel, Fünftel, Zehntel, Mehrheit, Dutzende, Hunderte, Tausende, Millionen]
  supports: {has: hat, is: ist, was: wurde}
  plural-supports: {hat: haben, ist: sind, wurde: wurden}

add-to-spans:
  apposed-phrase: {spelt: declined}

examples:
  - tree: "[case mit] Ada/PROPN [appos [punct ,] [det einem/DET/ein] Gast/Case=Dat|Gender=Masc|Number=Sing]"
    gives: {lemma: sein, subject: Ada, object: ein Gast}

rules:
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
