version: 1
doc: The grammar `events` for German.
include: [de/roles, rules/events, rules/events/verb-bracket, de/propositions/conjugation]
confidence: {threshold: 0.52}  # below it, about half of the events are false

lexicons:
  passive-lemma: {after: werden}
  likeness-markers: [wie]
  fraction-nouns: [Hälfte, Drittel, Viertel, Fünftel, Zehntel, Mehrheit, Dutzende, Hunderte, Tausende, Millionen]
  supports: {has: hat, is: ist, was: wurde}
  plural-supports: {hat: haben, ist: sind, wurde: wurden}

marks:
  turned-noun: The agent or the subject of a passive, which changes its case.
  turned-form: How a word of it is spelt in the active.

spans:
  turned-phrase:
    doc: An argument in the case that the active gives it.
    replace: [{via: ref, as: antecedent}, {via: appos|nmod, is: naming, as: name-alone}]
    take: [{via: nmod|amod, shared: yes, under: {is: distributive}}, all]
    skip: [{via: case|mark|cc, is: linker}, {via: conj, is: distributive}, {is: omissible}, {is: title},
      {is: article-of-name}]
    then: inner-phrase
    spelt: turned-form

add-to-rules:
  turned-event:
    emit:
      subject: {turned-phrase: subject}
      object: {turned-phrase: object}

add-to-spans:
  apposed-phrase: {spelt: declined}
  first-verb: {spelt: singular-form}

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
      - set: {adjective: {as-object: "{adjective.lemma}"}}
    examples:
      - tree: "[nsubj Ada] [cop ist/AUX/sein] [det eine] [amod deutsche/ADJ/deutsch] Physikerin/NOUN"
        gives: Ada; ist; deutsch

  - id: case-of-agent
    doc: A passive is spelt as an active, so its agent is in the nominative.
    stage: declension
    before: singular-paradigm
    match:
      agent: {via: obl, is: agent, upos: [NOUN, PROPN], marks: {new-case: {not: [Acc, Dat]}}}
      verb: {to: agent, via: obl, is: passive-verb, lacks: obj|xcomp|ccomp, form: {not: {in: stative-participles}}}
    do:
      - set: {agent: {new-case: Nom, turned-noun: yes}}
    examples:
      - tree: >
          [nsubj:pass Bonn/PROPN] [aux:pass wurde] [obl:agent [case von] [det den/DET/der]
          Römern/NOUN/Case=Dat|Gender=Masc|Number=Plur] gegründet/VERB/VerbForm=Part
        gives: die Römer; haben gegründet; Bonn

  - id: contraction-of-agent
    doc: Of "vom" the article remains.
    stage: declension
    before: ein-word
    match:
      agent: {is: turned-noun, marks: {paradigm: present}, lacks: det}
      article: {from: agent, via: case, form: vom}
    do:
      - set: {article: {declined: "{definite-articles[agent.paradigm]}", upos: DET}}
    examples:
      - tree: >
          [nsubj:pass Bonn/PROPN] [aux:pass wurde] [obl:agent [case vom] [amod alten]
          Rat/NOUN/Case=Dat|Gender=Masc|Number=Sing] regiert/VERB/VerbForm=Part
        gives: der alte Rat; hat regiert; Bonn

  - id: case-of-patient
    doc: Its subject is in the accusative, which only a masculine shows, unless it is another verb's subject too.
    stage: declension
    before: singular-paradigm
    match:
      agent: {via: obl, is: agent}
      verb: {to: agent, via: obl, is: passive-verb, lacks: obj|xcomp|ccomp, form: {not: {in: stative-participles}}}
      noun: {from: verb, via: nsubj, upos: NOUN, Gender: Masc, Number: Sing, marks: {new-case: absent}}
    unless:
      - other: {to: noun, via: nsubj, besides: verb}
    do:
      - set: {noun: {new-case: Acc, turned-noun: yes}}
    examples:
      - tree: >
          [nsubj:pass [det der/DET/der] Turm/NOUN/Gender=Masc|Number=Sing] [aux:pass wurde]
          [obl:agent [case von] Ada/PROPN] gebaut/VERB/VerbForm=Part
        gives: Ada; hat gebaut; den Turm
      - tree: >
          [nsubj:pass [det der/DET/der] Turm/NOUN/Gender=Masc|Number=Sing] [aux:pass wurde]
          [obl:agent [case von] Ada/PROPN] gebaut/VERB/VerbForm=Part [conj [cc und] steht/VERB/VerbForm=Fin]
        fires: no

  - id: declined-in-active
    doc: Both are spelt so.
    stage: events
    before: event
    match:
      noun: {is: turned-noun, under: {via: deep-subject|deep-object, is: turned}}
      word: {from: noun, via: "det|amod|case? conj?", is: declined}
    do:
      - set: {word: {turned-form: "{word.declined}"}}
    examples:
      - tree: >
          [nsubj:pass Bonn/PROPN] [aux:pass wird] [obl:agent [case von] [amod hohen]
          Bergen/NOUN/Berg/Case=Dat|Gender=Masc|Number=Plur] umringt/VERB/VerbForm=Part
        gives: hohe Berge; haben umringt; Bonn

  - id: genitive-without-von
    doc: A genitive with an article needs no "von" after its noun.
    stage: events
    before: event
    match:
      von: {via: relator, is: added}
      copula: {to: von, via: relator, has: {via: deep-object, lacks: case, has: {via: det, Case: Gen}}}
    do:
      - unlink: {from: copula, to: von}
    examples:
      - tree: "[nsubj Ada] [cop ist/AUX/sein] Chefin/NOUN [nmod [det des/DET/Case=Gen] Amtes/NOUN/Case=Gen]"
        gives: {lemma: sein chefin von, relation: ist Chefin, subject: Ada, object: des Amtes}

  - id: name-after-von
    doc: A name loses its genitive ending there, and as the object of an event noun.
    stage: events
    before: event
    match:
      name: {via: deep-object, upos: PROPN, Case: Gen, lacks: any}
      event: {to: name, via: deep-object, any: [nominalised, {has: relator}]}
    do:
      - set: {name: {as-object: "{name.lemma}"}}
    examples:
      - tree: "[nsubj Lima] [cop ist/AUX/sein] Hauptstadt/NOUN [nmod Perus/PROPN/Peru/Case=Gen]"
        gives: Lima; ist Hauptstadt von; Peru
      - tree: "[det der] Kauf/NOUN [nmod Opels/PROPN/Opel/Case=Gen] [nmod [case durch] Acme/PROPN]"
        gives: {lemma: kaufen, subject: Acme, object: Opel}

  - id: singular-in-relation
    doc: The verb of a subject that was split off is singular.
    stage: events
    before: event
    match:
      verb: {is: singular-form}
    do:
      - set: {verb: {respelt: "{verb.singular-form}"}}
    examples:
      - tree: "[nsubj Ada/PROPN [conj [cc und] Bo/PROPN]] ankamen/VERB/Number=Plur|Tense=Past|VerbForm=Fin"
        gives: Bo; ankam

  - id: adverb-in-lower-case
    doc: An adverb that opened the sentence loses its capital after the verb.
    stage: events
    before: event
    match:
      adverb: {via: advmod, upos: [ADV, ADJ], not: {previous: {}}, under: {via: advmod, is: event}}
    do:
      - set: {adverb: {respelt: "{adverb.word}"}}
    examples:
      - tree: "[advmod Dort] liegt/VERB [nsubj Bonn/PROPN]"
        gives: Bonn; liegt dort
