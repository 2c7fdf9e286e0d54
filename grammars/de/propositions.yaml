version: 1
doc: What German adds to both `facts` and `clauses`.
tested-with: de/facts
include: [de/analysis, de/propositions/implicit, de/propositions/declension]
stage: descriptions

patterns:
  marked-infinitive:
    doc: An infinitive with "zu" before it or inside it.
    any: [{has: {via: mark, form: zu}}, {form: {regex: '\w+zu\w+n'}}]
  joined-particle:
    doc: A verb that is written as one word with its separable particle.
    form:
      regex: "(ab|an(?!twort)|auf|aus|bei(?!ß|nh)|dar(?!f)|ein(?!ig)|fest(?!ig)|fort|frei|her(?!r)|\
        hin(?!d|t|g)|los|mit|nach|\\
        statt|teil(?!t|en$)|vor|weg|weiter|zu)\\w{3,}"

add-to-spans:
  argument: {take: {via: det, shared: yes, under: {is: distributive}}}

rules:
  - id: linking-so
    doc: At the start of a clause "so" only links it. Later it says how, as in "das darf nicht so weitergehen".
    stage: repair
    match:
      so: {form: so, via: advmod, is: clause-initial, under: {upos: VERB}}
    do:
      - mark: {so: connective}
    examples:
      - tree: "[advmod So] entstand/VERB [nsubj Rom/PROPN] [advmod bald]"
        gives: Rom; entstand; bald
      - {tree: "[nsubj es/PRON] bleibt/VERB [advmod so]", fires: no}

  - id: article-of-conjunct
    doc: In "die hellen Farben und runden Formen" the weak ending shows that the second noun shares the article.
    match:
      adjective: {via: amod, form: {regex: '\p{Ll}+en'}, previous: {upos: CCONJ}}
      conjunct: {to: adjective, is: distributive, Number: Plur, lacks: det|case}
      first: {to: conjunct, via: conj, Number: Plur, lacks: case}
      article: {from: first, via: det, form: {regex: "(?i)die|diese|[ms]eine|ihre|unsere|alle"}}
    do:
      - link: {from: conjunct, to: article, as: det}
    examples:
      - tree: >-
          [nsubj [det die] Farben/Number=Plur [conj [cc und] [amod runden] Formen/NOUN/Number=Plur]] gefallen/VERB
        gives: die runden Formen; gefallen

  - id: inner-zu
    doc: An infinitive such as "abzuwehren" needs no "zu" from the conjunct before it.
    stage: complements
    match:
      verb: {via: conj, form: {regex: '\w+zu\w+n'}}
      zu: {from: verb, via: mark, shared: yes}
    do:
      - unlink: {from: verb, to: zu}
    examples:
      - tree: "[nsubj Ada/PROPN] plant/VERB [xcomp [mark zu/PART] packen [conj [cc und] abzureisen/VERB]]"
        gives: Ada; plant abzureisen

  - id: possessive-relative
    doc: In "Ada, deren Karten Rom zeigen" the subject is "Karten von Ada".
    stage: emit
    match:
      pronoun: {form: [dessen, deren], has: ref}
      subject: {to: pronoun, via: nmod|det, lacks: conj}
      verb: {to: subject, via: nsubj, is: predicate, not: governing}
      first: {from: verb, via: complement|obl|ccomp, is: overt-argument, not: distributive}
    optional:
      top: {from: verb, via: top}
    all:
      phrases: {from: verb, via: obj|attr|obl|iobj|ccomp, is: overt-argument, not: distributive}
    emit:
      status: top
      subject: [{argument: subject, without: pronoun}, von, {argument: pronoun}]
      relation: [{finite-verb: verb}, {reflexive: verb}, {verb-words: verb}]
      object: {marked-whole: [first, phrases], adverbs: verb}
    examples:
      - tree: "Ada/PROPN [acl:relcl [nsubj [nmod deren/PRON] Karten] [obj Rom/PROPN] zeigen]"
        gives: Karten von Ada; zeigen; Rom

  - id: antecedent-in-wrong-gender
    doc: A relative pronoun agrees with its noun.
    stage: misparses
    use: disagreeing-relative
    match:
      noun: {upos: NOUN}
    do:
      - set: {clause: {misparsed: agreement}}
    examples:
      - tree: "[det die] Bank/NOUN/Gender=Fem|Number=Sing [acl [nsubj der/PRON] wankt/Number=Sing|VerbForm=Fin]"
        marks: {wankt: misparsed=agreement}

  - id: pronoun-without-clause
    doc: '"Diejenigen" says nothing without its relative clause.'
    stage: misparses
    match:
      pronoun: {form: [derjenige, diejenige, diejenigen, denjenigen, demjenigen], lacks: acl|nmod, not: {via: det|amod}}
    do:
      - set: {pronoun: {misparsed: lost-clause}}
    examples:
      - tree: "[nsubj es/PRON] gilt/VERB [obl [case für] diejenigen/PRON]"
        marks: {diejenigen: misparsed=lost-clause}

  - id: modal-with-participle
    doc: A modal verb takes an infinitive. Beside a participle it has lost its "werden" to another clause.
    stage: misparses
    match:
      modal: {via: aux, lemma: [können, müssen, sollen, dürfen, wollen]}
      verb: {to: modal, via: aux, VerbForm: Part, lacks: {via: aux, lemma: [haben, sein, werden]}}
    do:
      - set: {verb: {misparsed: no-auxiliary}}
    examples:
      - tree: "[nsubj es/PRON] [aux soll/AUX/sollen] geprüft/VERB/VerbForm=Part"
        marks: {geprüft: misparsed=no-auxiliary}

  - id: reflexive-lemma
    doc: A reflexive pronoun is part of its verb's lemma.
    stage: complements
    match:
      pronoun: {Reflex: Yes, lacks: case}
      verb: {to: pronoun, via: obj|iobj|expl, lacks: governor}
    do:
      - set: {verb: {lemma: "sich {verb.lemma}"}}
    examples:
      - tree: "[nsubj Ada/PROPN] freut/VERB/freuen [obj sich/PRON/Reflex=Yes]"
        marks: {freut: lemma=sich freuen}
