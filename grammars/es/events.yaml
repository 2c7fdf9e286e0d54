version: 1
doc: The grammar `events` for Spanish.
include: [es/roles, rules/events, es/events/agreement]

lexicons:
  passive-lemma: {before: ser, ending: o}
  likeness-markers: [como]
  participle-endings: [o, a, os, as]
  fraction-nouns: [mitad, tercio, mayoría, decenas, docenas, cientos, miles, millones]
  indefinite-articles: {el: un, la: una, feminine: una}
  infinitive-endings: [ar, er, ir]
  irregular-participles: {abrir: abierto, caer: caído, creer: creído, cubrir: cubierto, decir: dicho,
    describir: descrito, descubrir: descubierto, devolver: devuelto, escribir: escrito, hacer: hecho,
    imponer: impuesto, leer: leído, morir: muerto, poner: puesto, proponer: propuesto, resolver: resuelto,
    romper: roto, traer: traído, ver: visto, volver: vuelto}
  supports: {has: ha, is: está, was: fue, was-doing: estuvo}
  finite-auxiliaries: {haber: ha, habiendo: ha}
  plural-supports: {ha: han, está: están, fue: fueron, estuvo: estuvieron}

patterns:
  progressive: {VerbForm: Ger}

rules:
  - id: reflexive-infinitive
    doc: Who "se dirige" somewhere directs nothing, and what "se celebra" celebrates nothing.
    after: reflexive-event
    match:
      pronoun: {Reflex: Yes, is: clitic}
      verb: {to: pronoun, via: obj|iobj|expl, is: event, lemma: {regex: "\\p{L}+r"}}
    do:
      - set: {verb: {action: "{verb.lemma}se"}}
    examples:
      - tree: "[nsubj [det la] boda] [expl:pass se/PRON/Reflex=Yes] celebró/VERB/celebrar [obl [case en] Lima/PROPN]"
        gives: {lemma: celebrarse}

  - id: perfect-of-infinitive
    doc: Who does something "tras ganar" or "al ganar" has won.
    before: plural-auxiliary
    match:
      verb: {is: event, VerbForm: Inf, lacks: aux|helper, form: {regex: '\p{Ll}+[aei]r'}}
    any:
      - first: {to: verb, via: conj*, is: {via: advcl}, has: {via: mark, word: {in: factual-markers}}}
    optional:
      - a-verb: {same: verb, form: {regex: .*ar}}
      - irregular: {same: verb, form: {in: irregular-participles}}
    do:
      - set: {verb: {support: "{supports[has]}", respelt: "{verb.word - infinitive-endings}ido"}}
      - set: {a-verb: {respelt: "{verb.word - infinitive-endings}ado"}}
      - set: {irregular: {respelt: "{irregular-participles[verb.word]}"}}
    examples:
      - tree: "[nsubj Ada] salió/VERB/Tense=Past [advcl [mark tras] ganar/VERB/VerbForm=Inf [obj [det la] copa]]"
        gives: Ada; ha ganado; la copa
