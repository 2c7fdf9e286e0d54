version: 1
doc: spaCy's Spanish models learnt UD from AnCora, which has habits of its own. They keep contractions whole.
include: [rules/families/romance/conversion, rules/families/romance/conversion/iberian, es/words]

labels: [
  case, det, punct, nmod, obj, amod, nsubj, obl, mark, advmod, root, flat, conj, cc, aux, appos, acl, advcl,
  fixed, nummod, cop, ccomp, expl, iobj, xcomp, compound, csubj, parataxis, dep]

lexicons:
  telling-verbs:
    doc: Verbs of saying that have no person as their direct object.
    words: [decir, asegurar, explicar, contar, confesar, prometer, comunicar, anunciar, declarar, afirmar, comentar,
      confirmar, revelar, indicar, manifestar, responder, jurar]

rules:
  - id: passive
    doc: AnCora does not label the passive.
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

  - id: relative-or-interrogative
    doc: Only the accent tells the two apart.
    match:
      pronoun: {PronType: Rel, form: {regex: "[A-Za-z]+"}}
    do:
      - set: {pronoun: {PronType: Rel}}
    examples:
      - tree: "[nsubj que/PRON/PronType=Int,Rel] arde"
        marks: {que: PronType=Rel}

  - id: year
    doc: AnCora tags a year as a noun.
    match:
      year: {upos: NOUN, form: {regex: "[0-9]{3,4}"}}
    do:
      - set: {year: {upos: NUM}}
    examples:
      - tree: "[case en] 1990/NOUN"
        marks: {1990: upos=NUM}

  - id: cleft
    doc: In "fueron los romanos los que vinieron" the clause is about the noun after the copula.
    match:
      clause: {via: ccomp, has: [det, {via: nsubj, form: que}]}
      copula: {to: clause, lemma: ser}
      focus: {from: copula, via: nsubj, side: right, before: clause}
    do:
      - move-heads: {from: copula, to: focus}
      - unlink: {from: copula, to: focus}
      - move-dependents: {from: copula, to: focus}
      - attach: {node: copula, to: focus, as: cop}
      - relabel: {from: focus, to: clause, as: "acl:relcl"}
    examples:
      - tree: "Fue/AUX/ser [nsubj Ada/PROPN] [ccomp [det la] [nsubj que/PRON] vino]"
        edges: [Ada -cop-> Fue, Ada -acl:relcl-> vino]

  - id: predicated-preposition
    doc: In "está a favor del plan" it is the noun that is predicated, with its preposition.
    match:
      preposition: {upos: ADP, has: [cop, fixed]}
      noun: {from: preposition, via: obj|obl|nmod, side: right}
    do:
      - unlink: {from: preposition, to: noun}
      - move-heads: {from: preposition, to: noun}
      - move-dependents: {from: preposition, to: noun, via: {not: fixed}}
      - attach: {node: preposition, to: noun, as: case}
    examples:
      - tree: "[cop está] a/ADP [fixed favor/NOUN] [fixed de/ADP] [obj [det la] ley]"
        edges: [ley -case-> a, ley -cop-> está]

  - id: report-on-addressee
    doc: In "aseguró a los monjes que podían ir" the clause is what was said.
    stage: repairs
    match:
      verb: {lemma: {in: telling-verbs}, lacks: [ccomp|xcomp|csubj|expl, {via: obj, lacks: case}], not: passive}
      person: {from: verb, via: obj|obl|iobj, side: right, has: {via: case, lemma: a}}
      clause: {from: person, via: "nmod|conj|appos* acl", is: finite}
      que: {from: clause, via: nsubj|obj|mark, form: que, lacks: any, not: {previous: {form: ","}}}
    do:
      - attach: {node: clause, to: verb, as: ccomp}
      - relabel: {from: clause, to: que, as: mark}
      - set: {que: {upos: SCONJ}}
      - unset: {que: PronType}
    examples:
      - tree: "aseguró/VERB/asegurar [obj [case a] monjes [acl [nsubj que/PRON] podían/VERB/VerbForm=Fin]]"
        edges: aseguró -ccomp-> podían

  - id: relative-before-object
    doc: In "los niños que toman leche" the verb does not fit the last noun, so "que" is the subject.
    stage: repairs
    match:
      que: {via: obj, form: que, lacks: any}
      verb: {to: que, lacks: nsubj|expl, Person: {not: ["1", "2"]}}
      noun: {from: verb, via: obj, side: right, upos: [NOUN, PROPN], lacks: conj}
    any:
      - {verb: {is: plural-clause}, noun: {Number: {not: Plur}, lacks: nummod}}
      - {verb: {is: singular-clause}, noun: {is: plural-noun}}
    do:
      - relabel: {from: verb, to: que, as: nsubj}
    examples:
      - tree: "niños/NOUN [acl [obj que/PRON] toman/VERB/VerbForm=Fin|Number=Plur [obj leche]]"
        edges: toman -nsubj-> que
      - tree: "niño/NOUN [acl [obj que/PRON] toma/VERB/VerbForm=Fin|Number=Sing [obj uvas/NOUN/Number=Plur]]"
        edges: toma -nsubj-> que

  - id: share-as-head
    doc: AnCora hangs "la mayoría de" on the noun after it. In UD the share is the head.
    stage: repairs
    match:
      share: {via: nmod, side: left, word: {in: quantity-nouns}, upos: NOUN}
      preposition: {from: share, via: case, side: right}
      noun: {to: share, lacks: cop}
    all:
      earlier: {from: noun, via: any, before: share}
    do:
      - move-heads: {from: noun, to: share}
      - unlink: {from: noun, to: share}
      - attach: {node: earlier, to: share, as: "{earlier.label}"}
      - attach: {node: noun, to: share, as: nmod}
      - attach: {node: preposition, to: noun, as: case}
    examples:
      - tree: "[nsubj [nmod [det la] mayoría [case de]] [det los] sabios] duda/VERB"
        edges: [duda -nsubj-> mayoría, mayoría -nmod-> sabios]

  - id: al-as-conjunction
    doc: Before an infinitive, "al" is a conjunction of time, and not the "a" of a purpose.
    stage: repairs
    match:
      al: {form: al, via: mark|case, next: {VerbForm: Inf}}
    do:
      - set: {al: {lemma: al}}
    examples:
      - tree: "[advcl [mark al/ADP] llegar/VERB/VerbForm=Inf] comió/VERB"
        marks: {al: lemma=al}

  - id: phrase-of-compound
    doc: In "forma parte de la comarca" the noun is part of the verb, and the phrase after it is the verb's.
    stage: repairs
    match:
      noun: {via: compound, side: right, upos: NOUN, has: nmod}
      verb: {to: noun, upos: VERB}
    all:
      phrases: {from: noun, via: nmod, has: case}
    do:
      - attach: {node: phrases, to: verb, as: obl}
    examples:
      - tree: "forma/VERB [compound parte [nmod [case de] Ica/PROPN]]"
        edges: forma -obl-> Ica

  - id: opening-verb-as-name
    doc: A sentence with no verb that opens with "Nace en" or "Cuenta con" opens with its verb.
    stage: labels
    match:
      word:
        via: root
        upos: [NOUN, PROPN]
        form: {in: verb-homographs}
        is: capitalised
        lacks: [cop|flat, {via: any, side: left}]
        next: {upos: [ADP, DET]}
        not: {next: {lemma: de}}
    do:
      - set: {word: {upos: VERB, VerbForm: Fin, Mood: Ind, Tense: Pres, Person: "3", Number: Sing}}
      - unset: {word: Gender}
    examples:
      - tree: "Nace/PROPN [obl [case en] Ica/PROPN]"
        marks: {Nace: upos=VERB}

  - id: goal-as-object
    doc: The "a" of "lleva a la ruina" or "pertenece a Lima" marks no person, so its phrase is no object.
    stage: repairs
    match:
      preposition: {via: case, lemma: a}
      noun: {to: preposition, is: {via: obj}}
      verb: {to: noun}
    any:
      - verb: {lemma: {in: objectless-verbs}}
      - {verb: {lemma: [llevar, conducir]}, noun: {upos: NOUN, word: {not: {in: [titles, owned-nouns]}}}}
    do:
      - relabel: {from: verb, to: noun, as: "obl:arg"}
    examples:
      - tree: "pertenece/VERB/pertenecer [obj [case a] Lima/PROPN]"
        edges: pertenece -obl:arg-> Lima
      - tree: "lleva/VERB/llevar [obj [case a] [det la] ruina]"
        edges: lleva -obl:arg-> ruina

  - id: solo-as-adverb
    doc: In "no vive solo en Lima, sino también en Ica" the word means "only".
    stage: repairs
    match:
      solo: {form: solo, via: xcomp|obj|amod, lacks: any, previous: {upos: VERB}}
      verb: {just-before: solo, has: {via: advmod, is: negator}}
      sino: {form: sino, after: solo}
    do:
      - attach: {node: solo, to: verb, as: advmod}
      - set: {solo: {upos: ADV}}
    examples:
      - tree: "[advmod no] vive/VERB [xcomp solo/ADJ] [obl [case en] Lima/PROPN [conj [cc sino] [case en] Ica/PROPN]]"
        edges: vive -advmod-> solo

  - id: siempre-y-cuando
    doc: '"Siempre y cuando" is one conjunction, and coordinates nothing.'
    stage: repairs
    match:
      always: {form: siempre, via: advmod, next: {form: "y", next: {form: cuando}}}
      coordinator: {just-after: always, lacks: any}
      when: {just-after: coordinator, lacks: any}
      clause: {to: when, is: {via: conj}}
      verb: {to: always, not: {from: clause, via: any*}}
    do:
      - attach: {node: clause, to: verb, as: advcl}
      - attach: {node: always, to: clause, as: mark}
      - attach: {node: coordinator, to: always, as: fixed}
      - attach: {node: when, to: always, as: fixed}
    examples:
      - tree: "irá/VERB [advmod siempre] [conj [cc y] [mark cuando] llueva/VERB]"
        edges: [irá -advcl-> llueva, llueva -mark-> siempre]
