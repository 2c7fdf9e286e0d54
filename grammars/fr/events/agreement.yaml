version: 1
doc: Of "Ada et Bo ont gagné", each "a gagné".
tested-with: fr/events
stage: events

lexicons:
  plural-endings: [nt, aient, èrent, ont]
  irregular-singulars: {ont: a, font: fait, vont: va, peuvent: peut, doivent: doit, veulent: veut, prennent: prend,
    viennent: vient, deviennent: devient, tiennent: tient, mettent: met, permettent: permet, vivent: vit, eurent: eut}

rules:
  - id: singular-verb
    doc: The ending changes with the tense. In the present only the verbs in "-er" are regular.
    before: event
    use: plural-of-singulars
    any:
      - finite: {form: {regex: '.*(aient|èrent|ront)'}}
      - finite: {form: {regex: .*ent}, lemma: {regex: .*er}}
      - finite: {form: {in: irregular-singulars}}
    unless:
      # Its participle agrees too.
      - finite: {lemma: être}
    do:
      - set: {finite: {respelt: "{finite.word - plural-endings}"}}
    examples:
      - tree: "[nsubj Ada/PROPN [conj [cc et] Bo/PROPN]] aiment/VERB/aimer/Number=Plur|VerbForm=Fin [obj Lyon/PROPN]"
        gives: Bo; aime; Lyon
      - tree: "[nsubj Ada/PROPN [conj [cc et] Bo/PROPN]] [aux ont/Number=Plur|VerbForm=Fin] vu/VERB [obj Lyon/PROPN]"
        gives: Bo; a vu; Lyon
      - tree: "[nsubj Ada/PROPN [conj [cc et] Bo/PROPN]] [aux étaient/AUX/être/Number=Plur|VerbForm=Fin] partis/VERB"
        fires: no

  - id: singular-ending
    doc: The past, the future and the irregular verbs have endings of their own.
    before: event
    match:
      verb: {is: respelt, VerbForm: Fin}
    optional:
      - imperfect: {same: verb, form: {regex: .*aient}}
      - past-or-future: {same: verb, form: {regex: .*(èrent|ront)}}
      - irregular: {same: verb, form: {in: irregular-singulars}}
    do:
      - set: {imperfect: {respelt: "{verb.word - plural-endings}ait"}}
      - set: {past-or-future: {respelt: "{verb.word - plural-endings}a"}}
      - set: {irregular: {respelt: "{irregular-singulars[verb.word]}"}}
    examples:
      - tree: "[nsubj Ada/PROPN [conj [cc et] Bo/PROPN]] aimaient/VERB/Number=Plur|VerbForm=Fin [obj Lyon/PROPN]"
        gives: Bo; aimait; Lyon
