version: 1
doc: Phrases that a parser has given a role which English word order rules out.
tested-with: en/facts
stage: repair

patterns:
  lower-case-verb:
    doc: A verb that shows its sentence to be no headline.
    upos: [VERB, AUX]
    form: {regex: '\p{Ll}+'}

rules:
  - id: object-after-oblique
    doc: A second object follows the first directly. One that follows an oblique belongs somewhere else.
    match:
      later: {via: obj, side: right}
      verb: {to: later, via: obj}
      first: {from: verb, via: obj, after: verb, before: later}
      phrase: {from: verb, via: obl|advcl, after: first, before: later}
    do:
      - relabel: {from: verb, to: later, as: dep}
    examples:
      - tree: "[nsubj Bo/PROPN] lost/VERB [obj votes] [obl [case to] rivals] [obj Ada/PROPN]"
        never: Bo; lost; Ada

  - id: object-after-comma
    doc: No object follows an oblique and a comma or a dash. Such a phrase goes on with the oblique in some way.
    match:
      sign: {via: punct, form: [",", "–", "—", "--", ":"]}
      start: {just-after: sign}
      noun: {to: start, via: "det|amod|compound|nummod|nmod|punct*", is: {via: obj}, upos: [NOUN, PROPN], after: sign}
      verb: {to: noun, via: obj, before: sign}
      phrase: {from: verb, via: obl, after: verb, before: sign, has: case, not: set-off}
    do:
      - relabel: {from: verb, to: noun, as: dep}
    examples:
      - tree: "[nsubj it/PRON] began/VERB [obl [case with] Bo/PROPN] [punct ,] [obj [det a] pilot]"
        gives: it; began with; Bo
        never: it; began; a pilot

  - id: apposition-beyond-verb
    doc: An apposition to the subject stands before the verb. Where one that follows it belongs is unknown.
    match:
      apposition: {via: appos, upos: [NOUN, PROPN]}
      subject: {to: apposition, via: appos}
      verb: {to: subject, via: nsubj, after: subject, before: apposition}
    do:
      - attach: {node: apposition, to: verb, as: dislocated}
    examples:
      - conllu: |
          1 hope hope NOUN  _ _ 2 nsubj _ _
          2 grew grow VERB  _ _ 0 root  _ _
          3 Ada  Ada  PROPN _ _ 1 appos _ _
        gives: hope; grew

  - id: year-before-subject
    doc: In "in 1891 chemists met" the year belongs to the preposition, which would otherwise have no object.
    match:
      preposition: {via: obl, upos: ADP, lacks: any, next: {form: {regex: "[12][0-9]{3}"}}}
      year: {just-after: preposition, via: nummod|compound, lacks: any}
      verb: {to: preposition, after: year}
    do:
      - attach: {node: year, to: verb, as: obl}
      - attach: {node: preposition, to: year, as: case}
    examples:
      - tree: "[obl in/ADP] [nsubj [nummod 1891] chemists] sold/VERB [obj salt]"
        gives: [chemists; sold; salt, chemists; sold salt in; 1891]

  - id: participle-after-object
    doc: In "removed the hormone secreting tumour" no comma parts the participle from the object, to which it belongs.
    match:
      participle: {via: advcl, form: {regex: ".+ing"}, lacks: aux|mark|nsubj, next: {upos: [NOUN, ADJ]}, has: obj}
      verb: {to: participle}
      object: {from: verb, via: obj, just-before: participle, upos: NOUN, Number: Sing}
    unless:
      - participle: {form: {in: instrumental-participles}}
    do:
      - attach: {node: participle, to: object, as: acl}
    examples:
      - tree: "[nsubj we/PRON] removed/VERB [obj hormone/Number=Sing] [advcl secreting [obj tumours]]"
        gives: we; removed; hormone secreting tumours
      - tree: "[nsubj we/PRON] cut/VERB [obj steel/Number=Sing] [advcl employing [obj lasers]]"
        fires: no

  - id: noun-before-hyphen
    doc: The first word of "error-free" or "state-owned" is part of the second, and no phrase of the clause.
    match:
      hyphen: {form: "-", via: punct}
      noun: {just-before: hyphen, via: obl|advmod, lacks: case}
      adjective: {to: noun, via: obl|advmod, just-after: hyphen, upos: [ADJ, VERB]}
    do:
      - relabel: {from: adjective, to: noun, as: compound}
      - attach: {node: hyphen, to: noun, as: punct}
    examples:
      - tree: "[nsubj it/PRON] [cop was] [obl error] [punct -] free/ADJ"
        gives: it; was; error - free
        never: it; was; free
      - tree: "[nsubj:pass it/PRON] [aux:pass is] [obl state] [punct -] owned/VERB"
        gives: it; is state - owned

  - id: gerund-as-subject
    doc: In "closing the mine angered them" no comma follows the gerund, so the noun is its object and no subject.
    match:
      gerund: {via: advcl|csubj|dep, upos: VERB, form: {regex: ".+ing"}, lacks: any, not: {previous: {upos: {not: CCONJ}}}}
      verb: {to: gerund}
      noun: {from: verb, via: nsubj, after: gerund, before: verb, upos: [NOUN, PROPN]}
    unless:
      - comma: {form: ",", after: gerund, before: noun}
    do:
      - relabel: {from: verb, to: gerund, as: csubj}
      - attach: {node: noun, to: gerund, as: obj}
    examples:
      - tree: "[advcl Closing] [nsubj mines] angered/VERB [obj us/PRON]"
        gives: Closing mines; angered; us
      - tree: "[advcl Smiling] [punct ,] [nsubj Ada/PROPN] left/VERB"
        fires: no

  - id: past-after-infinitive
    doc: In "tried to rest and left" a past form is coordinated with the finite verb, and not with its infinitive.
    match:
      other: {via: conj, upos: VERB, Tense: Past, lacks: aux|mark}
      infinitive: {to: other, is: {via: xcomp}, lacks: aux, has: {via: mark, form: to}}
      governor: {to: infinitive, via: xcomp}
    do:
      - attach: {node: other, to: governor, as: conj}
    examples:
      - tree: >-
          [nsubj Bo/PROPN] tried/VERB [xcomp [mark to/PART] rest [conj [cc and] left/VERB/Tense=Past [obj us/PRON]]]
        gives: Bo; left; us

  - id: clause-beside-full-verb
    doc: A verb with an object or in the passive takes a clause without "that" only if it reports. Else both are stated.
    match:
      clause: {via: ccomp, has: nsubj, lacks: [mark, {via: punct, is: quotation-mark}], not: non-finite}
      verb:
        to: clause
        upos: VERB
        any:
          - has: {via: obj, upos: [NOUN, PROPN]}
          - has: {via: nsubj, upos: NUM}
          - has: aux
          - {lemma: {in: intransitive-verbs}, not: {lemma: [agree, begin, continue, go, laugh, smile, start]}}
        lemma: {not: {in: [speech-words, belief-words, factive-words, denial-words, question-words, command-words]}}
      subject: {from: verb, via: nsubj, after: clause, before: verb}
    do:
      - relabel: {from: verb, to: clause, as: parataxis}
    examples:
      - tree: "[ccomp [nsubj shares] rose [punct ,]] [nsubj Acme/PROPN] hired/VERB [obj staff]"
        gives: [shares; rose, Acme; hired; staff]
        never: Acme; hired staff; shares rose
      - tree: "[ccomp [nsubj shares] rose [punct ,]] [nsubj:pass maps] [aux:pass were] sold/VERB"
        gives: shares; rose
      - tree: "[ccomp [nsubj shares] rose [punct ,]] [nsubj ten/NUM] fell/VERB"
        gives: shares; rose
      - tree: "[ccomp [nsubj shares] rose [punct ,]] [nsubj bonds] fall/VERB"
        gives: shares; rose
      - tree: "[ccomp [nsubj shares] rose [punct ,]] [nsubj bonds] [aux could] slump/VERB"
        gives: shares; rose

  - id: pair-without-conjunction
    doc: Two names with a comma between them and no conjunction, as "Austin, Texas", are no list.
    match:
      second: {via: conj, upos: PROPN, lacks: cc|conj|case, is: set-off, entity: place}
      first: {to: second, upos: PROPN, has: case, lacks: {via: conj, besides: second}}
    do:
      - relabel: {from: first, to: second, as: appos}
    examples:
      - tree: "[case in] Austin/PROPN [conj [punct ,] Texas/PROPN/entity=place]"
        gives: Austin; is in; Texas

  - id: oblique-without-preposition
    doc: A noun without a preposition is no oblique, unless it gives a time, a way or a measure. Its place is unknown.
    stage: descriptions
    match:
      noun:
        via: obl
        upos: [NOUN, PROPN]
        lacks: case|nummod
        not: [time, distributive, {word: {in: circumstance-nouns}}, {has: {via: advmod, side: right}}]
      verb: {to: noun, via: obl, is: predicate, not: downward}
    unless:
      - noun: {just-after: verb, upos: NOUN}
    all:
      conjuncts: {from: noun, via: conj, is: distributive}
    do:
      - relabel: {from: verb, to: noun, as: dep}
      - unlink: {from: verb, to: conjuncts, via: obl}
    examples:
      - tree: "[nsubj Ada/PROPN] studied/VERB [obj law] [obl [punct ,] London/PROPN]"
        never: Ada; studied law; London
      - tree: "[nsubj Ada/PROPN] went/VERB [obl home]"
        gives: Ada; went; home
        fires: no

  - id: unplaced-relative
    doc: In "the town in which she lives" the pronoun has a preposition, so it is an oblique.
    match:
      pronoun: {via: dep, form: [which, whom], has: case}
      verb: {to: pronoun, via: dep}
    do:
      - relabel: {from: verb, to: pronoun, as: obl}
    examples:
      - tree: "[det the] town [acl:relcl [dep [case in] which/PRON/PronType=Rel] [nsubj Ada/PROPN] lives/VERB]"
        edges: lives -obl-> which

  - id: range-in-two
    doc: In "the term 1969 – 1973" the two years are one range.
    match:
      second: {via: appos, upos: NUM, previous: {form: ["–", "-", "—"]}}
      noun: {to: second, via: appos}
      first: {from: noun, via: appos|nummod, upos: NUM, before: second, next: {just-before: second}}
    do:
      - attach: {node: second, to: first, as: flat}
    examples:
      - tree: "[det the] term [appos 1969/NUM] [appos [punct –] 1973/NUM]"
        edges: 1969 -flat-> 1973

  - id: impersonal-relative
    doc: '"Which" stands for no person, so its clause belongs to the noun above the name.'
    match:
      pronoun: {form: which, via: nsubj|obj}
      clause: {to: pronoun, is: {via: acl}}
      name: {to: clause, via: acl, upos: PROPN, entity: person, has: {via: case, form: [about, by, from, on, with]}}
      noun: {to: name, via: nmod, upos: NOUN}
    do:
      - attach: {node: clause, to: noun, as: "{clause.label}"}
    examples:
      - tree: "[det a] song/NOUN [nmod [case by] Ada/PROPN/entity=person [acl:relcl [nsubj which/PRON] sold/VERB]]"
        edges: which -ref-> song

  - id: time-on-speaker
    doc: In "said Ada on Monday" the day goes with the verb, and so do the phrases after it.
    match:
      day: {via: nmod, upos: PROPN, is: time, has: {via: case, form: [on, in]}}
      name: {to: day, upos: PROPN, entity: person}
      verb: {to: name, via: nsubj appos?, before: name, upos: VERB}
    all:
      later: {from: name, via: nmod, after: day}
    do:
      - attach: {node: day, to: verb, as: obl}
      - attach: {node: later, to: verb, as: obl}
    examples:
      - tree: "said/VERB [nsubj Ada/PROPN/entity=person [nmod [case in] May/PROPN] [nmod [case at] Rome/PROPN]]"
        edges: [said -obl-> May, said -obl-> Rome]

  - id: rest-of-last-name
    doc: In "the Senate and House of Lords" the phrase continues the name that it follows.
    match:
      preposition: {via: case, is: inside-name}
      phrase: {to: preposition}
      first: {to: phrase, via: nmod}
      last: {from: first, via: conj, upos: PROPN, just-before: preposition}
    do:
      - attach: {node: phrase, to: last, as: nmod}
    examples:
      - tree: "Senate/PROPN [conj [cc and] House/PROPN/NER=B-ORG] [nmod [case of/NER=I-ORG] Lords/PROPN/NER=I-ORG]"
        edges: House -nmod-> Lords

  - id: list-after-between
    doc: What follows "and between A" is the other end, and no further member of the outer list.
    match:
      preposition: {via: case, form: between}
      one: {to: preposition, is: {via: conj}, lacks: conj, Number: {not: Plur}}
      first: {to: one, via: conj}
      other: {from: first, via: conj, after: one, lacks: case}
    do:
      - attach: {node: other, to: one, as: conj}
      - mark: {one: collective}
    examples:
      - tree: "[case in] Rome/PROPN [conj [cc and] [case between] Pisa/PROPN] [conj [cc and] Lucca/PROPN]"
        edges: Pisa -conj-> Lucca

  - id: from-one-to-another
    doc: '"From town to town" is one adverb.'
    match:
      start: {via: obl, upos: NOUN, previous: {form: from}, next: {form: to}}
      verb: {to: start, via: obl}
      end: {from: verb, via: obl, after: start, lemma: {same: start}, previous: {form: to}}
    do:
      - attach: {node: end, to: start, as: fixed}
    examples:
      - tree: "[nsubj Ada/PROPN] went/VERB [obl [case from] town] [obl [case to] town]"
        gives: Ada; went from; town to town
        never: Ada; went from; town

  - id: do-so
    doc: In "did so" the adverb stands for what was done.
    match:
      adverb: {form: so, via: advmod, previous: {lemma: do, upos: VERB}}
      verb: {to: adverb, just-before: adverb, lacks: obj}
    do:
      - relabel: {from: verb, to: adverb, as: "compound:prt"}
    examples:
      - tree: "[nsubj Ada/PROPN] did/VERB/do [advmod so] [obl [case in] Rome/PROPN]"
        gives: Ada; did so in; Rome

  - id: adverb-of-next-phrase
    doc: '"Later that day" is one time, and in "states, notably Latvia" the adverb introduces the example.'
    match:
      adverb: {via: advmod, form: [later, earlier, notably, particularly, especially], lacks: any}
      head: {to: adverb, via: advmod}
      phrase: {from: head, via: obl|appos, after: adverb}
    any:
      - adverb: {form: [later, earlier]}
        article: {from: phrase, via: det, form: [that, this], just-after: adverb}
        phrase: {is: time}
      - {adverb: {form: [notably, particularly, especially], previous: {form: ","}}, phrase: {via: appos}}
    do:
      - attach: {node: adverb, to: phrase, as: advmod}
    examples:
      - tree: "[nsubj it/PRON] sank/VERB [advmod later] [obl [det that] day]"
        gives: it; sank; later that day
      - tree: "states/NOUN [punct ,] [advmod notably] [appos Latvia/PROPN]"
        edges: Latvia -advmod-> notably

  - id: example-after-time
    doc: In "has sold maps since May, including atlases" the examples are not those of the time.
    match:
      preposition: {via: case, form: including}
      example: {to: preposition, not: time}
      time: {to: example, via: nmod, is: time}
      verb: {to: time, via: obl}
      object: {from: verb, via: obj, Number: Plur}
    do:
      - attach: {node: example, to: object, as: nmod}
    examples:
      - tree: >-
          [nsubj we/PRON] sold/VERB [obj maps/Number=Plur] [obl [case since] May/PROPN
          [nmod [punct ,] [case including] atlases]]
        gives: we; sold maps since; May

  - id: relative-after-date
    doc: In "released a film in May, which won prizes" it is the film that won.
    match:
      pronoun: {form: which, via: nsubj, previous: {form: ","}}
      clause: {to: pronoun, is: {via: acl}, upos: VERB, lemma: {not: [see, mark, be]}}
      date: {to: clause, via: acl, is: time, has: {via: case, form: [in, on]}}
      verb: {to: date, via: obl}
      object: {from: verb, via: obj, upos: [NOUN, PROPN], lacks: conj|acl}
    do:
      - attach: {node: clause, to: object, as: "{clause.label}"}
    examples:
      - tree: >-
          [nsubj we/PRON] released/VERB [obj Dawn/PROPN] [obl [case in] May/PROPN
          [acl:relcl [punct ,] [nsubj which/PRON] won/VERB [obj prizes]]]
        gives: Dawn; won; prizes

  - id: relative-after-region
    doc: In "a school in Austin, Texas that opened in May" it is the school that opened.
    match:
      pronoun: {form: that, via: nsubj, previous: {upos: PROPN, entity: place}}
      clause: {to: pronoun, is: {via: acl}}
      place: {to: clause, via: acl, upos: PROPN, entity: place, lacks: det}
      noun: {to: place, via: "nmod|obl appos?", upos: NOUN}
    do:
      - attach: {node: clause, to: noun, as: "{clause.label}"}
    examples:
      - tree: "[det a] school/NOUN [nmod [case in] Waco/PROPN/entity=place [acl:relcl [nsubj that/PRON] opened/VERB]]"
        edges: that -ref-> school

  - id: description-before-subject
    doc: In "A native of Rome, Ada sang" no comma closes the name, so it is the subject and no apposition.
    match:
      article: {via: det, form: [a, an], is: first-word}
      description: {to: article, is: {via: nsubj}, has: nmod}
      name: {from: description, via: appos, upos: PROPN, lacks: conj|acl|nmod}
      verb: {to: description, via: nsubj, after: name}
      comma: {form: ",", after: description, before: name}
    unless:
      - closing: {upos: PUNCT, after: name, before: verb}
    do:
      - attach: {node: name, to: verb, as: "{description.label}"}
      - relabel: {from: verb, to: description, as: dislocated}
    examples:
      - tree: "[nsubj [det A] native/NOUN/Number=Sing [nmod [case of] Rome/PROPN] [punct ,] [appos Ada/PROPN]] sang/VERB"
        gives: [Ada; sang, Ada; is; A native of Rome]
        tested-with: en/facts
      - tree: "[nsubj [det A] native/NOUN [nmod [case of] Rome/PROPN] [punct ,] [appos Ada/PROPN] [punct ,]] sang/VERB"
        fires: no

  - id: possessor-alone
    doc: In "Ada's was the best" the subject is not Ada.
    match:
      ending: {via: case, form: ["'s", "’s"]}
      owner: {to: ending, is: {via: nsubj|obj}}
    do:
      - mark: {ending: marker}
    examples:
      - tree: "[nsubj Ada/PROPN [case 's/PART]] won/VERB"
        never: Ada; won

  - id: report-as-adverbial
    doc: A clause without a conjunction straight after "said" is what was said.
    match:
      verb: {lemma: [say, add, claim, believe, think], has: advcl, lacks: ccomp|obj|xcomp, next: {upos: {not: PUNCT}}}
      clause: {from: verb, via: advcl, side: right, has: nsubj, lacks: [mark, {via: advmod, word: {in: relative-adverbs}}]}
    do:
      - relabel: {from: verb, to: clause, as: ccomp}
    examples:
      - tree: "[nsubj Ada/PROPN] said/VERB/say [advcl [nsubj it/PRON] sank/VERB]"
        gives: it; sank [attribution]

  - id: infinitive-after-order
    doc: One is obliged or urged to do something, so that infinitive states no purpose.
    match:
      verb: {lemma: [oblige, compel, force, enable, allow, persuade, urge, encourage], has: advcl, lacks: xcomp|ccomp}
      clause: {from: verb, via: advcl, side: right, is: infinitive, not: set-off, lacks: nsubj}
      object: {from: verb, via: obj, before: clause}
    do:
      - relabel: {from: verb, to: clause, as: xcomp}
    examples:
      - tree: "[nsubj it/PRON] obliges/VERB/oblige [obj us/PRON] [advcl [mark to/PART] pay/VERB/VerbForm=Inf]"
        edges: obliges -xcomp-> pay

  - id: rate-of-amount
    doc: In "pumps ten tons per day" the rate belongs to the amount.
    match:
      preposition: {via: case, form: per}
      unit: {to: preposition}
      verb: {to: unit, via: obl}
      amount: {from: verb, via: obj|obl, has: nummod, before: unit, side: right}
    do:
      - attach: {node: unit, to: amount, as: nmod}
    examples:
      - tree: "[nsubj it/PRON] pumps/VERB [obj [nummod ten] tons] [obl [case per] day]"
        gives: it; pumps; ten tons per day
        never: it; pumps; ten tons

  - id: pair-of-conditions
    doc: '"Unless and until" and "if and when" open one condition.'
    match:
      first: {form: [if, unless], via: {not: mark}, lacks: any}
      conjunction: {form: [and, or], just-after: first}
      second: {via: mark|advmod, form: [until, when], just-after: conjunction}
      clause: {to: second, is: {via: conj}}
      verb: {to: clause, via: conj}
    do:
      - relabel: {from: verb, to: clause, as: advcl}
      - attach: {node: first, to: clause, as: mark}
      - attach: {node: conjunction, to: first, as: fixed}
      - attach: {node: second, to: first, as: fixed}
    examples:
      - tree: "[nsubj we/PRON] wait/VERB [obl unless/SCONJ] [conj [cc and] [mark until] [nsubj Ada/PROPN] agrees/VERB]"
        never: Ada; agrees

  - id: verb-in-title
    doc: A verb with a capital after a word of the sentence is part of a title, as in the song "Suffer the Children".
    stage: stance
    match:
      verb: {is: predicate, upos: VERB, form: {regex: '\p{Lu}\p{Ll}+'}}
    any:
      - other: {is: lower-case-verb, before: verb}
      - {other: {is: lower-case-verb}, verb: {previous: {upos: [PRON, PROPN, NOUN, AUX]}}}
    unless:
      - verb: {previous: {form: [":", ".", "?", "!"]}}
    do:
      - scope: {node: verb, kind: embedded}
    examples:
      - tree: "[nsubj we/PRON] sang/VERB [obj songs] [conj [punct ,] Kiss/VERB [obj Me/PRON]]"
        gives: we; Kiss; Me [embedded]
      - tree: "[nsubj we/PRON] sang/VERB [parataxis [punct .] Came [nsubj dawn]]"
        fires: no
      - tree: "[nsubj [nsubj I/PRON] Knew/VERB [obj You/PRON]] sold/VERB [obj copies]"
        never: I; Knew; You
