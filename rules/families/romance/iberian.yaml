version: 1
doc: What Spanish and Portuguese both say, each in its own words.
tested-with: es/facts

rules:
  - id: hace
    doc: In "hace dos años" and "há dois anos" the verb is a preposition.
    before: modifier-of-verb
    match:
      hace: {form: {in: ago-verbs}, via: advcl|xcomp|acl|parataxis|obl|nmod|advmod, lacks: ccomp|csubj|expl}
      period: {from: hace, via: obj|obl|nsubj|advmod, side: right, any: [time, {form: {in: vague-periods}}]}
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
      - tree: "[nsubj Ada/PROPN] chegou/VERB [advcl há [obj [nummod dois] anos/NOUN/ano]]"
        tested-with: pt/facts
        gives: Ada; chegou há; dois anos

  - id: al-with-infinitive
    doc: '"Al llegar" or "ao chegar" tells the time of an event, and no purpose.'
    before: adjunct-as-complement
    match:
      verb: {VerbForm: Inf, via: advcl|xcomp}
      marker: {from: verb, via: mark|case, form: a}
      article: {just-after: marker, form: {in: infinitive-articles}}
      governor: {to: verb}
    do:
      - attach: {node: article, to: marker, as: fixed}
      - relabel: {from: verb, to: marker, as: mark}
      - relabel: {from: governor, to: verb, as: advcl}
      - mark: {marker: idiomatic}
    examples:
      - tree: "[xcomp [mark a] [det el] llegar/VERB/VerbForm=Inf [nsubj Bo/PROPN]] [nsubj Ada/PROPN] salió/VERB"
        edges: salió -advcl-> llegar
      - tree: "[xcomp [mark a] [det o] chegar/VERB/VerbForm=Inf [nsubj Bo/PROPN]] [nsubj Ada/PROPN] saiu/VERB"
        tested-with: pt/facts
        edges: saiu -advcl-> chegar

  - id: subjunctive-command
    doc: '"Cierre usted" and "no toques" command in the subjunctive.'
    stage: stance
    match:
      verb:
        via: root
        Mood: Sub
        Tense: Pres
        lacks: [mark, {via: nsubj|csubj, shared: no, form: {not: {in: addressee-pronouns}}}]
    do:
      - scope: {node: verb, kind: command}
    examples:
      - tree: "Cierre/VERB/Mood=Sub|Tense=Pres [nsubj usted/PRON] [obj puertas]"
        gives: usted; Cierre; puertas [command]

  - id: neuter-relative
    doc: '"Lo que", "lo cual" and "o que" never stand for a noun.'
    after: relative-pronoun
    match:
      pronoun: {has: ref, previous: {form: {in: neuter-articles}}, form: {not: {in: agreeing-relatives}}}
      noun: {from: pronoun, via: ref, upos: [NOUN, PROPN]}
    do:
      - unlink: {from: pronoun, to: noun}
    examples:
      - tree: "huelga/NOUN [acl:relcl [nsubj [det lo] que/PRON/PronType=Rel] alarmó [obj todos/PRON]]"
        never: huelga; alarmó; todos
      - tree: "greve/NOUN [acl:relcl [nsubj [det o] que/PRON/PronType=Rel] alarmou [obj todos/PRON]]"
        tested-with: pt/facts
        never: greve; alarmou; todos

  - id: en-vez-de
    doc: What happens "en vez de" something is not that, although "una vez que" tells a time.
    before: conditional-clause
    match:
      clause: {is: predicate, has: {via: mark, form: vez, previous: {form: {in: place-prepositions}}}}
      governor: {to: clause, via: advcl}
    do:
      - scope: {node: clause, under: governor, kind: denial, text: {subordinators: clause}}
    examples:
      - tree: "[nsubj Ada/PROPN] lee/VERB [advcl [mark en [fixed vez/NOUN]] [nsubj Bo/PROPN] cantar/VERB]"
        gives: Bo; cantar [denial]
