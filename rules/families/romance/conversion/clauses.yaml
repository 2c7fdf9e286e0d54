version: 1
doc: What kind of clause a clause is, and where it hangs.
tested-with: es/conversion/ancora
stage: clauses

rules:
  - id: relative-clause
    doc: A clause on a noun that opens with a relative word is a relative clause.
    match:
      clause: {via: {exactly: acl}}
      pronoun: {from: clause, via: "nsubj|obj|obl|iobj|advmod nmod?", is: relative-word, before: clause}
      noun: {to: clause}
    do:
      - relabel: {from: noun, to: clause, as: "acl:relcl"}
    examples:
      - tree: "casa/NOUN [acl [nsubj que/PRON/PronType=Int,Rel] arde]"
        edges: casa -acl:relcl-> arde

  - id: predicative-adjective
    doc: An adjective is no object.
    match:
      adjective: {via: obj, upos: ADJ, lacks: [det, case]}
      verb: {to: adjective}
    do:
      - relabel: {from: verb, to: adjective, as: xcomp}
    examples:
      - tree: "resulta [obj útil/ADJ]"
        edges: resulta -xcomp-> útil

  - id: causative-verb
    doc: The "fait" of "a fait construire" is an auxiliary.
    match:
      causative: {via: dep, word: {in: causative-verbs}}
      verb: {to: causative, upos: VERB, after: causative}
    do:
      - relabel: {from: verb, to: causative, as: "aux:caus"}
      - move-dependents: {from: causative, to: verb}
    examples:
      - tree: "[dep fait/VERB/faire] construire/VERB"
        tested-with: fr/conversion/sequoia
        edges: construire -aux:caus-> fait

  - id: adverb-before-that
    doc: The "ya" of "ya que" belongs to the conjunction, and the clause is adverbial.
    match:
      adverb: {via: advmod, form: {in: conjunction-adverbs}, lacks: any}
      that: {just-after: adverb, via: mark, word: {in: complementisers}}
      clause: {to: that}
      governor: {to: clause, via: ccomp|csubj|advcl, lemma: {not: {in: [speech-words, belief-words]}}}
    do:
      - attach: {node: adverb, to: clause, as: mark}
      - attach: {node: that, to: adverb, as: fixed}
      - relabel: {from: governor, to: clause, as: advcl}
    examples:
      - tree: "[nsubj Ada/PROPN] salió/VERB [advmod ya] [csubj [mark que] llovía]"
        edges: [salió -advcl-> llovía, llovía -mark-> ya]

  - id: clause-as-phrase
    doc: A word with a tense and a subject heads a clause, and is no argument or apposition.
    match:
      clause:
        via: obj|obl|appos|nmod|amod
        side: right
        has: nsubj
        any: [{has: {via: cop, VerbForm: Fin}}, {is: finite, not: introduced}]
      verb: {to: clause, via: "obj|obl|xcomp? nmod|appos|amod*", is: clausal, before: clause}
    do:
      - attach: {node: clause, to: verb, as: parataxis}
    examples:
      - tree: "gana/VERB [obj [det la] copa [appos [punct ,] [cc y] [nsubj Bo/PROPN] [cop es/AUX/VerbForm=Fin] rey]]"
        edges: gana -parataxis-> rey
      - tree: "gana/VERB [obj [det la] copa [amod [punct ,] [nsubj Bo/PROPN] ríe/VERB/VerbForm=Fin]]"
        edges: gana -parataxis-> ríe

  - id: relative-on-adjective
    doc: A relative clause modifies a noun, not the adjective after it.
    match:
      clause: {via: "acl:relcl"}
      adjective: {to: clause, upos: ADJ, is: {via: amod}}
      noun: {to: adjective, upos: [NOUN, PROPN]}
    do:
      - attach: {node: clause, to: noun, as: "acl:relcl"}
    examples:
      - tree: "casa/NOUN [amod roja [acl:relcl [nsubj que/PRON] arde]]"
        edges: casa -acl:relcl-> arde

  - id: second-relative
    doc: A relative clause after "y" is coordinated with the relative clause before it.
    match:
      second: {via: conj, is: finite, has: [cc, {via: any, side: left, is: relative-word}]}
      noun: {to: second, upos: [NOUN, PROPN], lacks: cop}
      first: {via: acl, before: second, any: [{from: noun}, {to: noun, via: any+}]}
    do:
      - attach: {node: second, to: first, as: conj}
    examples:
      - tree: "río/NOUN [acl:relcl [nsubj que/PRON] crece] [conj [cc y] [nsubj que/PRON] baja/VERB/VerbForm=Fin]"
        edges: crece -conj-> baja
      - tree: >-
          río/NOUN [acl:relcl [nsubj que/PRON] lleva [obj barro [conj [cc y] [nsubj que/PRON] baja/VERB/VerbForm=Fin]]]
        edges: lleva -conj-> baja

  - id: adverbial-on-noun
    doc: A finite clause with "si", "porque" or "aunque" modifies the verb.
    match:
      clause:
        via: acl
        is: finite
        has: {via: mark, word: {in: [causal-markers, conditional-markers, temporal-markers, concessive-conjunctions]}}
      noun: {to: clause, lacks: cop, not: time}
      verb: {to: noun, via: obj|obl nmod*, upos: VERB}
    do:
      - attach: {node: clause, to: verb, as: advcl}
    examples:
      - tree: "vende/VERB [obj pan [acl [mark si] llueve/VERB/VerbForm=Fin]]"
        edges: vende -advcl-> llueve

  - id: verb-joined-to-noun
    doc: A finite verb is coordinated with a verb, not with that verb's complement.
    match:
      clause: {via: conj, is: finite, lacks: [mark, {via: any, side: left, is: relative-word}]}
      noun: {to: clause, upos: [NOUN, PROPN, NUM, ADJ], lacks: cop}
      verb: {to: noun, via: "obj|obl|xcomp? nmod|appos|amod|conj*", is: clausal, before: noun}
    do:
      - attach: {node: clause, to: verb, as: conj}
    examples:
      - tree: "vende/VERB [obj pan [conj [cc y] canta/VERB/VerbForm=Fin]]"
        edges: vende -conj-> canta

  - id: main-verb-on-subject
    doc: A finite verb that nothing introduces is the main verb, if the sentence has no other.
    match:
      subject: {via: root, upos: [NOUN, PROPN], lacks: cop|case|nsubj}
      verb:
        from: subject
        via: any* acl|advcl|conj|parataxis|dep|appos|obj|obl|nmod|xcomp
        after: subject
        is: finite
        lacks: nsubj|csubj|expl:subj
        not: introduced
    unless:
      - governor: {to: verb, via: conj, is: finite}
    do:
      - attach: {node: verb, as: root}
      - attach: {node: subject, to: verb, as: nsubj}
    examples:
      - tree: "[det el] río/NOUN [nmod [case de] Lima/PROPN [acl crece/VERB/VerbForm=Fin]]"
        edges: crece -nsubj-> río
      - tree: "río/NOUN [acl [nsubj que/PRON] crece/VERB/VerbForm=Fin [conj baja/VERB/VerbForm=Fin]]"
        fires: no
      - tree: "río/NOUN [acl [mark si] crece/VERB/VerbForm=Fin]"
        fires: no
      - tree: "río/NOUN [acl [obj que/PRON] cruzo/VERB/VerbForm=Fin]"
        fires: no
      - tree: "río/NOUN [acl [obj [det cuyas] aguas] cruzo/VERB/VerbForm=Fin]"
        fires: no
      - tree: "[det el] río/NOUN [acl [aux ha/AUX/VerbForm=Fin] crecido/VERB/VerbForm=Part]"
        edges: crecido -nsubj-> río

  - id: subject-before-governor
    doc: A subject that stands before the verb which governs its own is the first verb's.
    match:
      subject: {via: nsubj, side: left, not: relative-word}
      verb: {to: subject}
      governor: {to: verb, via: xcomp|conj, upos: [VERB, AUX], after: subject, before: verb, lacks: nsubj}
    do:
      - attach: {node: subject, to: governor, as: nsubj}
    examples:
      - conllu: |
          1 Ada    Ada    PROPN _ _            3 nsubj _ _
          2 quiere querer VERB  _ _            0 root  _ _
          3 cantar cantar VERB  _ VerbForm=Inf 2 xcomp _ _
        edges: quiere -nsubj-> Ada

  - id: infinitive-on-object
    doc: In "impidió a Bo vender" the infinitive is the verb's complement, and does not modify the object.
    match:
      clause: {via: acl, is: infinitival, lacks: {via: mark, not: linking-word}}
      object: {to: clause, word: {not: {in: content-nouns}}}
      verb: {to: object, via: obj|iobj|obl:arg, lemma: {in: [command-words, avoidance-words]}, lacks: xcomp|ccomp}
    do:
      - attach: {node: clause, to: verb, as: xcomp}
    examples:
      - tree: "obliga/VERB/obligar [obj [case a] Bo/PROPN [acl [mark a] vender/VERB/VerbForm=Inf]]"
        edges: obliga -xcomp-> vender

  - id: phrase-after-clause
    doc: A phrase that follows a noun's clause belongs to that clause.
    match:
      clause: {via: acl, side: right, upos: VERB}
      noun: {to: clause, lacks: cop}
      phrase:
        from: noun
        via: nmod
        after: clause
        any: [time, {has: {via: case, word: {not: {in: genitive-prepositions}}}}]
    do:
      - attach: {node: phrase, to: clause, as: obl}
    examples:
      - tree: "coche/NOUN [acl aparcado [obl [case en] [det la] calle]] [nmod [case ante] [det el] banco]"
        edges: aparcado -obl-> banco
      - tree: "Ada/PROPN [acl nacida] [nmod [det el] lunes]"
        edges: nacida -obl-> lunes

  - id: speaker-after-quotation
    doc: The noun after a verb of saying whose quotation comes first is the speaker.
    match:
      speaker: {via: obj, side: right, upos: [NOUN, PROPN], lacks: case}
      verb: {to: speaker, lemma: {in: speech-words}, has: {via: parataxis|ccomp, side: left}, lacks: nsubj}
    do:
      - relabel: {from: verb, to: speaker, as: nsubj}
    examples:
      - tree: "[parataxis llueve] dijo/VERB/decir [obj [det un] piloto]"
        edges: dijo -nsubj-> piloto

  - id: clause-after-preposition
    doc: In "depende de cómo se mida" the clause is the complement of a verb that has no other.
    match:
      marker: {via: mark, upos: ADP, is: linking-word, previous: {upos: VERB}}
      clause: {to: marker, is: [finite, {via: advcl}]}
      verb: {just-before: marker, has: {via: advcl, same: clause}, lacks: obj|xcomp|ccomp}
    do:
      - relabel: {from: verb, to: clause, as: ccomp}
    examples:
      - tree: "depende/VERB [advcl [mark de/ADP] [advmod cómo] mida/VERB/VerbForm=Fin]"
        edges: depende -ccomp-> mida

  - id: quotation-as-parataxis
    doc: A main verb of saying reports the clause before it, if the speaker follows, or else the one after its colon.
    after: speaker-after-quotation
    match:
      clause: {via: parataxis}
      verb: {to: clause, is: {via: root}, lemma: {in: speech-words}, lacks: ccomp|xcomp|obj}
    any:
      - {clause: {side: left}, verb: {has: {via: nsubj, side: right}}}
      - {clause: {side: right}, verb: {next: {form: ":"}}}
    do:
      - relabel: {from: verb, to: clause, as: ccomp}
    examples:
      - tree: "[parataxis llueve] dijo/VERB/decir [nsubj Ada/PROPN]"
        edges: dijo -ccomp-> llueve
      - tree: "[nsubj Ada/PROPN] dijo/VERB/decir [parataxis [punct :] llueve]"
        edges: dijo -ccomp-> llueve

  - id: place-of-relative
    doc: In "una reunión de negocios donde habló" the place is the meeting, since a bare noun names none.
    after: relative-clause
    match:
      clause: {via: "acl:relcl", has: {via: advmod|obl|iobj, side: left, is: relative-word}}
      noun: {to: clause, upos: NOUN, lacks: [det|nummod, {via: case, Definite: Def}]}
      genitive: {from: noun, via: case, word: {in: genitive-prepositions}}
      higher: {to: noun, via: nmod}
    do:
      - attach: {node: clause, to: higher, as: "acl:relcl"}
    examples:
      - tree: "reunión/NOUN [nmod [case de] negocios [acl:relcl [advmod donde] habló]]"
        edges: reunión -acl:relcl-> habló

  - id: finite-open-complement
    doc: A clause with "que" and a tense shares no subject, and so is no open complement.
    match:
      that: {via: mark, word: {in: complementisers}}
      clause: {to: that, is: [finite, {via: xcomp}]}
      verb: {to: clause, upos: VERB}
    do:
      - relabel: {from: verb, to: clause, as: ccomp}
    examples:
      - tree: "dijo/VERB/decir [xcomp [mark que] pagaban/VERB/VerbForm=Fin]"
        edges: dijo -ccomp-> pagaban
