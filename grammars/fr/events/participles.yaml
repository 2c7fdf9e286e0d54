version: 1
doc: 'A present participle is no relation on its own: "la route menant à Lyon" says that it "mène" there.'
tested-with: fr/events
stage: events

lexicons:
  verb-endings: [r, ant]
  present-singulars:
    doc: The participles of verbs that do not just lose the "r" of their infinitive.
    words: {allant: va, appartenant: appartient, atteignant: atteint, ayant: a,
      comprenant: comprend, conduisant: conduit,
      contenant: contient, couvrant: couvre, décrivant: décrit, devenant: devient, devant: doit, disant: dit,
      employant: emploie, entraînant: entraîne, faisant: fait, fuyant: fuit, incluant: inclut, menant: mène,
      mettant: met, offrant: offre, ouvrant: ouvre, partant: part, permettant: permet, possédant: possède,
      pouvant: peut, prenant: prend, prévoyant: prévoit, produisant: produit, provenant: provient, rendant: rend,
      réunissant: réunit, servant: sert, tenant: tient, venant: vient, vivant: vit, voulant: veut, voyant: voit}
  present-plurals:
    doc: Those whose plural has another stem than they have.
    words: {allant: vont, appartenant: appartiennent, ayant: ont,
      comprenant: comprennent, contenant: contiennent,
      devenant: deviennent, devant: doivent, employant: emploient, faisant: font, fuyant: fuient, menant: mènent,
      possédant: possèdent, pouvant: peuvent, prenant: prennent, prévoyant: prévoient, provenant: proviennent,
      tenant: tiennent, venant: viennent, voulant: veulent, voyant: voient}

patterns:
  present-participle:
    match:
      verb: {upos: VERB, form: {regex: '\p{L}+ant'}, VerbForm: {not: Fin}, lacks: aux|helper, any: [event, helping]}

rules:
  - id: regular-present
    doc: A verb in "-er" keeps its stem, unless that has an "e" in its last syllable or ends in "y".
    before: event
    use: present-participle
    match:
      verb: {lemma: {regex: '(?!.*([eé]([^aeiou]|[bcdfgptv][lr])|y)er$).*er'}}
    optional:
      plural: {same: verb, is: has-plural-subject}
    do:
      - set: {verb: {respelt: "{verb.lemma - verb-endings}"}, plural: {respelt: "{verb.lemma - verb-endings}nt"}}
    examples:
      - tree: "[det la] ligne/NOUN [acl reliant/VERB/relier/VerbForm=Part|Tense=Pres [obj [det les] ports]]"
        gives: la ligne; relie; les ports

  - id: listed-present
    doc: Other verbs are listed.
    before: event
    use: present-participle
    match:
      verb: {form: {in: present-singulars}}
    optional:
      plural: {same: verb, is: has-plural-subject}
    do:
      - set: {verb: {respelt: "{present-singulars[verb.word]}"}, plural: {respelt: "{verb.word - verb-endings}ent"}}
    examples:
      - tree: "[det la] route/NOUN [acl menant/VERB/mener/VerbForm=Part|Tense=Pres [obl [case à] Lyon/PROPN]]"
        gives: la route; mène; à Lyon
      - tree: >
          [det un] mot/NOUN [acl pouvant/VERB/pouvoir/VerbForm=Part|Tense=Pres [xcomp viser/VerbForm=Inf [obj Ada/PROPN]]]
        gives: un mot; peut viser; Ada

  - id: listed-plural
    doc: So are the plurals that change their stem.
    before: event
    match:
      verb: {is: [respelt, has-plural-subject], form: {in: present-plurals}}
    do:
      - set: {verb: {respelt: "{present-plurals[verb.word]}"}}
    examples:
      - tree: "[det les] routes/NOUN/Number=Plur [acl menant/VERB/VerbForm=Part|Tense=Pres [obl [case à] Lyon/PROPN]]"
        gives: les routes; mènent; à Lyon
