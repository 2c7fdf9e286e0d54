version: 1
doc: spaCy's Spanish models learnt UD from AnCora, which has habits of its own. They keep contractions whole.
include:
  - rules/conversion/reporting
  - rules/conversion/coordination
  - rules/conversion/repairs
  - rules/conversion/punctuation
  - es/words/governors

labels: [
  case, det, punct, nmod, obj, amod, nsubj, obl, mark, advmod, root, flat, conj, cc, aux, appos, acl, advcl,
  fixed, nummod, cop, ccomp, expl, iobj, xcomp, compound, csubj, parataxis, dep]

lexicons:
  contractions: {al: a, del: de}

rules:
  - id: contraction
    match:
      preposition: {upos: ADP, form: {in: contractions}}
    do:
      - set: {preposition: {lemma: "{contractions[preposition.form]}"}}
    examples:
      - tree: "[case del/ADP] río/NOUN"
        marks: {del: lemma=de}

  - id: pronoun-on-verb
    doc: A verb that ends in a clitic has that pronoun's features.
    match:
      verb: {upos: [VERB, AUX], PronType: present}
    do:
      - unset: {verb: [PronType, PrepCase, Case, Reflex]}
    examples:
      - tree: "verse/VERB/PronType=Prs|Reflex=Yes|VerbForm=Inf"
        marks: {verse: [not PronType, VerbForm=Inf]}

  - id: conditional
    match:
      verb:
        upos: [VERB, AUX]
        form: {regex: "..+(ar|er|ir|dr)ía(n|s|mos)?"}
        lemma: {not: {regex: ".*(erir|uirir|querer|riar)"}}
    do:
      - set: {verb: {Mood: Cnd, VerbForm: Fin}}
      - unset: {verb: Tense}
    examples:
      - tree: "conocerían/VERB/conocer/Mood=Ind"
        marks: {conocerían: Mood=Cnd}
      - tree: "quería/VERB/querer/Mood=Ind"
        fires: no

  - id: preposition-of-comparison
    match:
      noun: {upos: [NOUN, PROPN, PRON, NUM, ADJ], lacks: [cop, nsubj]}
      marker: {from: noun, via: mark, form: [como, según]}
    do:
      - relabel: {from: noun, to: marker, as: case}
      - set: {marker: {upos: ADP}}
    examples:
      - tree: "trabaja [obl [mark como] médica]"
        edges: ["médica -case-> como"]

  - id: preposition-before-infinitive
    match:
      verb: {upos: VERB, VerbForm: Inf}
      preposition: {from: verb, via: case}
    do:
      - relabel: {from: verb, to: preposition, as: mark}
    examples:
      - tree: "[advcl [case al] salir/VERB/VerbForm=Inf] ríe"
        edges: ["salir -mark-> al"]

  - id: prepositional-complement
    doc: An object takes no preposition but the personal `a`.
    match:
      verb: {}
      noun: {from: verb, via: obj, has: {via: case}}
    any:
      - preposition: {from: noun, via: case, lemma: {not: a}}
      - object: {from: verb, via: obj, lacks: case}
    do:
      - relabel: {from: verb, to: noun, as: "obl:arg"}
    examples:
      - tree: "depende [obj [case de] ella/PRON]"
        edges: ["depende -obl:arg-> ella"]
      - tree: "vio [obj [case a] Ana/PROPN]"
        fires: no

  - id: agent
    match:
      verb: {VerbForm: Part, lacks: {via: aux, lemma: haber}}
      noun: {from: verb, via: "obl:arg", has: {via: case, lemma: por}}
    do:
      - relabel: {from: verb, to: noun, as: "obl:agent"}
    examples:
      - tree: "[aux fue/AUX/ser] escrito/VERB/VerbForm=Part [obj [case por] Ana/PROPN]"
        edges: ["escrito -obl:agent-> Ana"]

  - id: passive
    match:
      verb: {VerbForm: Part}
      auxiliary: {from: verb, via: [aux, cop], lemma: ser}
    optional:
      - subject: {from: verb, via: nsubj}
    do:
      - set: {verb: {upos: VERB}}
      - relabel: {from: verb, to: auxiliary, as: "aux:pass"}
      - relabel: {from: verb, to: subject, as: "nsubj:pass"}
    examples:
      - tree: "[nsubj esto/PRON] [aux fue/AUX/ser] escrito/VERB/VerbForm=Part"
        edges: ["escrito -aux:pass-> fue", "escrito -nsubj:pass-> esto"]

  - id: participle-with-complement
    match:
      noun: {}
      participle: {from: noun, via: amod, VerbForm: Part, has: {via: [obl, obj, nmod]}}
    all:
      complements: {from: participle, via: nmod}
    do:
      - relabel: {from: noun, to: participle, as: acl}
      - relabel: {from: participle, to: complements, as: obl}
      - set: {participle: {upos: VERB}}
    examples:
      - tree: "casa/NOUN [amod hecha/ADJ/VerbForm=Part [nmod [case de] piedra]]"
        edges: ["casa -acl-> hecha", "hecha -obl-> piedra"]

  - id: relative-clause
    match:
      noun: {}
      clause: {from: noun, via: acl}
      pronoun: {from: clause, via: "nsubj|obj|obl|iobj|advmod nmod?", PronType: Rel, before: clause}
    do:
      - relabel: {from: noun, to: clause, as: "acl:relcl"}
    examples:
      - tree: "casa/NOUN [acl [nsubj que/PRON/PronType=Int,Rel] arde]"
        edges: ["casa -acl:relcl-> arde"]

  - id: relative-or-interrogative
    doc: Only the accent tells the two apart.
    match:
      pronoun: {PronType: Rel, form: {regex: "[A-Za-z]+"}}
    do:
      - set: {pronoun: {PronType: Rel}}
    examples:
      - tree: "[nsubj que/PRON/PronType=Int,Rel] arde"
        marks: {que: PronType=Rel}

  - id: predicative-adjective
    match:
      verb: {}
      adjective: {from: verb, via: obj, upos: ADJ, lacks: [det, case]}
    do:
      - relabel: {from: verb, to: adjective, as: xcomp}
    examples:
      - tree: "resulta [obj útil/ADJ]"
        edges: ["resulta -xcomp-> útil"]
