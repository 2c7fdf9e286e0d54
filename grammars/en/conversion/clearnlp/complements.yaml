version: 1
doc: What ClearNLP and UD take for a verb's complements.
include: [rules/conversion/stages, rules/analysis/lexicons, en/words/governors]
tested-with: en/conversion/clearnlp
stage: clauses

lexicons:
  object-control-verbs:
    doc: Verbs whose object is the subject of the clause that follows it, besides those of command.
    words: [allow, appoint, assign, assume, authorise, authorize, believe, catch, cause, challenge, choose, compel,
      consider, convince, dare, declare, drive, elect, empower, enable, entitle, expect, feel, find, forbid, force,
      get, have, hear, help, hold, imagine, inspire, intend, judge, keep, know, lead, leave, let, like, make, motivate,
      need, notice, oblige, prefer, press, pressure, promise, prompt, prove, push, remind, report, see, set, show,
      start, stop, suppose, teach, tempt, think, train, trust, want, warn, watch, wish]
  verbs-of-purpose:
    doc: Verbs that are complete by themselves, so that an infinitive after them states a purpose.
    words: [arrive, call, gather, leave, meet, move, pause, return, rush, stay, travel, visit, walk, work, write]
  directions: [back, down, home, off, over, up]

patterns:
  tensed:
    doc: A clause with a finite verb or auxiliary.
    any: [{VerbForm: Fin}, {has: {via: [aux, cop], VerbForm: {not: [Inf, Part, Ger]}}}]

rules:
  - id: object-and-its-predicate
    doc: In `made her happy` and `wants her to go`, the noun is the object of the first verb.
    match:
      verb: {upos: VERB}
      predicate: {from: verb, via: ccomp, side: right, not: tensed, lacks: {via: mark, upos: {not: PART}}}
      object: {from: predicate, via: nsubj}
    unless:
      - {verb: {lemma: {in: speech-words}}, predicate: {upos: VERB, lacks: mark}}
    do:
      - attach: {node: object, to: verb, as: obj}
      - relabel: {from: verb, to: predicate, as: xcomp}
    examples:
      - tree: "made [ccomp [nsubj her/PRON] happy/ADJ]"
        edges: ["made -obj-> her", "made -xcomp-> happy"]
      - tree: "suggested/VERB/suggest [ccomp [nsubj we/PRON] leave/VERB/VerbForm=Inf]"
        fires: no
      - tree: "saw [ccomp [nsubj it/PRON] fell/VERB/VerbForm=Fin]"
        fires: no
      - tree: "saw [ccomp [nsubj it/PRON] [aux had] fallen]"
        fires: no

  - id: addressee
    doc: In `told her that it rains` the clause is what is told, and the object is the indirect one.
    match:
      verb: {upos: VERB, lacks: iobj}
      object: {from: verb, via: obj}
      clause: {from: verb, via: ccomp, lacks: {via: mark, upos: PART}}
    any:
      - verb: {lemma: {in: [speech-words, command-words]}}
      - verb: {lemma: [convince, show, teach]}
    do:
      - relabel: {from: verb, to: object, as: iobj}
    examples:
      - tree: "told/VERB/tell [dobj her/PRON] [ccomp [nsubj it/PRON] rains/VERB/VerbForm=Fin]"
        edges: ["told -iobj-> her"]
      - tree: "show [dobj her/PRON] [ccomp [nsubj it/PRON] works/VERB/VerbForm=Fin]"
        edges: ["show -iobj-> her"]

  - id: adjunct-after-object
    doc: In `used a key to open it` and `spent years writing`, the clause is no complement.
    match:
      verb: {upos: VERB, lemma: {not: {in: [object-control-verbs, command-words]}}}
      clause: {from: verb, via: xcomp, upos: VERB, side: right, VerbForm: {not: Fin}, Tense: {not: Past}}
    any:
      - object: {from: verb, via: obj, before: clause, Reflex: absent}
      - {verb: {lemma: {in: verbs-of-purpose}}, clause: {has: {via: mark, form: to}}}
    do:
      - relabel: {from: verb, to: clause, as: advcl}
    examples:
      - tree: "use [dobj keys/NOUN] [xcomp [aux to/PART] enter]"
        edges: ["use -advcl-> enter"]
      - tree: "travel [xcomp [aux to/PART] learn]"
        edges: ["travel -advcl-> learn"]

  - id: phrase-after-direction
    doc: In `moved back to Rome` both the adverb and the phrase belong to the verb.
    match:
      adverb: {via: advmod, form: {in: directions}}
      verb: {to: adverb, via: advmod, upos: VERB}
      phrase: {from: adverb, via: obl, side: right, has: case}
    do:
      - attach: {node: phrase, to: verb, as: obl}
    examples:
      - tree: "moved [advmod back [prep to/ADP [pobj Rome/PROPN]]]"
        edges: ["moved -obl-> Rome"]

  - id: postponed-subject
    doc: In `it is hard to sing` the clause is the subject.
    match:
      predicate: {upos: [ADJ, NOUN]}
      copula: {from: predicate, via: cop}
      it: {from: predicate, via: nsubj, form: it}
      clause: {from: predicate, side: right, any: [{via: [ccomp, xcomp]}, {via: advcl, has: {form: to, via: mark}}]}
    do:
      - relabel: {from: predicate, to: it, as: expl}
      - relabel: {from: predicate, to: clause, as: csubj}
    examples:
      - tree: "[nsubj it/PRON] is/AUX/be [acomp hard/ADJ] [xcomp [aux to/PART] sing]"
        edges: ["hard -expl-> it", "hard -csubj-> sing"]
      - tree: "[nsubj it/PRON] is/AUX/be [acomp hard/ADJ] [advcl [mark for] [nsubj us/PRON] [aux to/PART] sing]"
        edges: ["hard -csubj-> sing"]

  - id: postponed-subject-of-verb
    doc: So it is in `it takes years to learn` and `it is known that`.
    before: adjunct-after-object
    match:
      it: {via: nsubj, form: it}
      verb: {to: it, via: nsubj, upos: VERB}
      clause: {from: verb, via: [ccomp, xcomp, advcl], side: right}
    any:
      - {verb: {lemma: [take, cost], has: obj}, clause: {has: {via: mark, form: to}}}
      - {verb: {has: "aux:pass"}, clause: {via: ccomp}}
    do:
      - relabel: {from: verb, to: it, as: expl}
      - relabel: {from: verb, to: clause, as: csubj}
    examples:
      - tree: "[nsubj it/PRON] takes/VERB/take [dobj years/NOUN] [xcomp [aux to/PART] learn]"
        edges: ["takes -csubj-> learn"]
      - tree: "[nsubjpass it/PRON] [auxpass is/AUX] known [ccomp [nsubj cats] purr/VERB/VerbForm=Fin]"
        edges: ["known -expl-> it"]

  - id: report-as-conjunct
    doc: In `they were held, reported a witness` the last verb is no conjunct, but says whose claim it is.
    match:
      verb:
        lemma: [argue, explain, report, say, warn]
        via: conj
        previous: {form: ","}
        lacks: {via: {not: [obj, punct]}}
      speaker: {from: verb, via: obj, side: right}
      claim: {to: verb, via: any+, is: {via: root}}
    do:
      - attach: {node: verb, to: claim, as: parataxis}
      - relabel: {from: verb, to: speaker, as: nsubj}
    examples:
      - tree: "[nsubj cats] purr [punct ,] [conj warns/VERB/warn [dobj Ada/PROPN]]"
        edges: ["purr -parataxis-> warns", "warns -nsubj-> Ada"]

  - id: report-as-adjunct
    doc: A clause with a subject and no conjunction after `said` is what was said.
    match:
      verb: {lemma: say, lacks: ccomp|xcomp|obj}
      clause: {from: verb, via: advcl, side: right, has: nsubj, is: tensed, lacks: [mark, {via: advmod, side: left}]}
    do:
      - relabel: {from: verb, to: clause, as: ccomp}
    examples:
      - tree: "[nsubj Ada/PROPN] said/VERB/say [advcl [nsubj cats] purr/VERB/VerbForm=Fin]"
        edges: ["said -ccomp-> purr"]

  - id: speaker-as-object
    doc: In `"No", replied Ada` the noun after the verb is the speaker.
    before: addressee
    match:
      verb: {lemma: {in: speech-words}, has: {via: ccomp, side: left}, lacks: nsubj, VerbForm: Fin}
      speaker: {from: verb, via: obj, side: right}
    do:
      - relabel: {from: verb, to: speaker, as: nsubj}
    examples:
      - tree: "[ccomp [nsubj cats] purr] [punct ,] replied/VERB/reply/VerbForm=Fin [dobj Ada/PROPN]"
        edges: ["replied -nsubj-> Ada"]
