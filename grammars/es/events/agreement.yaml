version: 1
doc: Of "Ada y Bo llegaron", each "llegó".
tested-with: es/events
stage: events

lexicons:
  plural-endings: [n, aron, ieron]
  irregular-singulars: {son: es, fueron: fue, dieron: dio, vieron: vio, hicieron: hizo, tuvieron: tuvo,
    estuvieron: estuvo, obtuvieron: obtuvo, mantuvieron: mantuvo, sostuvieron: sostuvo, pudieron: pudo,
    pusieron: puso, propusieron: propuso, impusieron: impuso, compusieron: compuso, quisieron: quiso, supieron: supo,
    vinieron: vino, dijeron: dijo, trajeron: trajo, produjeron: produjo, condujeron: condujo, introdujeron: introdujo,
    construyeron: construyó, incluyeron: incluyó, contribuyeron: contribuyó, destruyeron: destruyó, huyeron: huyó,
    cayeron: cayó, creyeron: creyó}

rules:
  - id: singular-verb
    doc: The singular loses the "-n".
    before: event
    use: plural-of-singulars
    any:
      - finite: {form: {regex: '\p{Ll}*(a|e|á|aro|iero)n'}}
      - finite: {form: {in: irregular-singulars}}
    do:
      - set: {finite: {respelt: "{finite.word - plural-endings}"}}
    examples:
      - tree: "[nsubj Ada/PROPN [conj [cc y] Bo/PROPN]] viven/VERB/Number=Plur|VerbForm=Fin [obl [case en] Lima/PROPN]"
        gives: Bo; vive; en Lima
      - tree: "[nsubj Ada/PROPN [conj [cc y] Bo/PROPN]] dijeron/VERB/Number=Plur|VerbForm=Fin [obj algo/PRON]"
        gives: Bo; dijo; algo

  - id: singular-ending
    doc: The preterite and the irregular verbs have endings of their own.
    before: event
    match:
      verb: {is: respelt, VerbForm: Fin, form: {regex: .*on}}
    optional:
      - a-verb: {same: verb, form: {regex: .*aron}}
      - irregular: {same: verb, form: {in: irregular-singulars}}
    do:
      - set: {verb: {respelt: "{verb.word - plural-endings}ió"}, a-verb: {respelt: "{verb.word - plural-endings}ó"}}
      - set: {irregular: {respelt: "{irregular-singulars[verb.word]}"}}
    examples:
      - tree: "[nsubj Ada/PROPN [conj [cc y] Bo/PROPN]] ganaron/VERB/Number=Plur|VerbForm=Fin [obj copas]"
        gives: Bo; ganó; copas
