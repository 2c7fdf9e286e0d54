version: 1
doc: What Spanish has of its own.
tested-with: es/facts

rules:
  - id: hace
    doc: In "hace dos años" the verb is a preposition.
    before: modifier-of-verb
    match:
      hace: {form: [hace, hacía], via: advcl|xcomp|acl|parataxis|obl|nmod|advmod, lacks: ccomp|csubj|expl}
      period: {from: hace, via: obj|obl|nsubj|advmod, side: right, any: [time, {form: [tiempo, poco, mucho]}]}
      head: {to: hace}
    all:
      prepositions: {from: hace, via: mark|case}
      others: {from: hace, via: obl|obj|advcl|conj}
    do:
      - attach: {node: period, to: head, as: nmod}
      - attach: {node: hace, to: period, as: case}
      - attach: {node: prepositions, to: hace, as: fixed}
      - attach: {node: others, to: head, as: "{others.label}"}
      - set: {hace: {upos: ADP, lemma: "{hace.word}"}}
    examples:
      - tree: "[nsubj Ada/PROPN] llegó/VERB [advcl hace [obj [nummod dos] años/NOUN/año]]"
        gives: Ada; llegó hace; dos años
      - tree: "[nsubj Ada/PROPN] llegó/VERB [advcl hace [obj poco/PRON]]"
        gives: Ada; llegó hace; poco

  - id: al-with-infinitive
    doc: '"Al llegar" tells the time of an event, and no purpose.'
    before: adjunct-as-complement
    match:
      verb: {VerbForm: Inf, via: advcl|xcomp}
      marker: {from: verb, via: mark|case, form: a}
      article: {just-after: marker, form: el}
      governor: {to: verb}
    do:
      - attach: {node: article, to: marker, as: fixed}
      - relabel: {from: verb, to: marker, as: mark}
      - relabel: {from: governor, to: verb, as: advcl}
      - set: {marker: {form: al}}
      - set: {marker: {lemma: al}}
    examples:
      - tree: "[xcomp [mark a] [det el] llegar/VERB/VerbForm=Inf [nsubj Bo/PROPN]] [nsubj Ada/PROPN] salió/VERB"
        edges: salió -advcl-> llegar

  - id: subjunctive-command
    doc: '"Cierre usted" and "no toques" command in the subjunctive.'
    stage: stance
    match:
      verb:
        via: root
        Mood: Sub
        Tense: Pres
        lacks: [mark, {via: nsubj|csubj, shared: no, form: {not: [usted, ustedes, tú]}}]
    do:
      - scope: {node: verb, kind: command}
    examples:
      - tree: "Cierre/VERB/Mood=Sub|Tense=Pres [nsubj usted/PRON] [obj puertas]"
        gives: usted; Cierre; puertas [command]

  - id: neuter-relative
    doc: '"Lo que" and "lo cual" never stand for a noun.'
    after: relative-pronoun
    match:
      pronoun: {has: ref, previous: {form: lo}}
      noun: {from: pronoun, via: ref, upos: [NOUN, PROPN]}
    do:
      - unlink: {from: pronoun, to: noun}
    examples:
      - tree: "huelga/NOUN [acl:relcl [nsubj [det lo] que/PRON/PronType=Rel] alarmó [obj todos/PRON]]"
        never: huelga; alarmó; todos

  - id: en-vez-de
    doc: What happens "en vez de" something is not that, although "una vez que" tells a time.
    before: conditional-clause
    match:
      clause: {is: predicate, has: {via: mark, form: vez, previous: {form: en}}}
      governor: {to: clause, via: advcl}
    do:
      - scope: {node: clause, under: governor, kind: denial, text: {subordinators: clause}}
    examples:
      - tree: "[nsubj Ada/PROPN] lee/VERB [advcl [mark en [fixed vez/NOUN]] [nsubj Bo/PROPN] cantar/VERB]"
        gives: Bo; cantar [denial]

  - id: de-with-infinitive
    doc: An opening "de haberlo sabido" or "de seguir así" is a condition.
    before: conditional-clause
    match:
      clause: {side: left, via: advcl, is: [predicate, non-finite], has: {via: mark, form: de, lacks: fixed}}
      governor: {to: clause, via: advcl}
    do:
      - scope: {node: clause, under: governor, kind: condition, text: {subtree: clause}}
      - mark: {clause: conditional}
    examples:
      - tree: "[advcl [mark De] llover/VERB/VerbForm=Inf] [nsubj Ada/PROPN] saldrá/VERB"
        gives: Ada; saldrá [condition]

  - id: subject-after-dative
    doc: What pleases in "le gusta el jazz y toca el bajo" is not the subject of the second verb.
    stage: dropped-subjects
    before: dropped-subject
    match:
      subject: {via: nsubj, shared: no, side: right}
      first: {to: subject, shared: no, has: {via: iobj|obj|obl, form: [le, les, me, nos, te]}, lacks: expl}
      second: {from: first, via: conj, has: {via: nsubj, same: subject}}
    do:
      - unlink: {from: second, to: subject}
    examples:
      - tree: "[iobj le/PRON] gusta/VERB [nsubj [det el] jazz] [conj [cc y] toca/VERB [obj [det el] bajo]]"
        gives: "; toca; el bajo"

  - id: estar-de-acuerdo
    doc: Who "está de acuerdo con" somebody agrees with them, and cites no source.
    before: light-verb
    match:
      noun: {form: acuerdo, via: obl, side: right, has: {via: case, form: de}, not: set-off}
      verb: {to: noun, lemma: [estar, poner, mostrar, quedar]}
    all:
      obliques: {from: noun, via: nmod}
    do:
      - relabel: {from: verb, to: noun, as: "compound:lvc"}
      - attach: {node: obliques, to: verb, as: obl}
    examples:
      - tree: "[nsubj Ada/PROPN] está/VERB/estar [obl [case de] acuerdo [nmod [case con] Bo/PROPN]]"
        gives: Ada; está de acuerdo con; Bo
