version: 1
doc: German marks a claim as another's, or as unreal, by the form or the place of its verb alone.
tested-with: de/facts
stage: stance

patterns:
  present-subjunctive:
    doc: Konjunktiv I, by its features or by a form that is nothing else.
    any:
      - form: [sei, seien, könne, müsse, solle, wolle, dürfe, möge, wisse, habe, werde, gebe, gehe]
      - {Mood: Sub, Tense: Pres, form: {regex: ".*e"}}
      - {Person: "3", Tense: Pres, form: {regex: ".*[^t]e"}}
  past-subjunctive:
    doc: Konjunktiv II of a verb that is no modal.
    form: {in: past-subjunctives}
  ungoverned:
    doc: A clause that no verb of saying or thinking has put in doubt already.
    lacks: {via: parataxis, is: frame}
    not: {under: {via: ccomp|xcomp|csubj, marks: {sense: {not: {in: factive-words}}}}}

rules:
  - id: reported-subjunctive
    doc: The present subjunctive marks a clause as somebody's words, with no verb of saying above it.
    match:
      finite: {upos: [VERB, AUX], is: present-subjunctive}
      clause: {to: finite, via: "aux?", is: [predicate, ungoverned]}
    unless:
      - {clause: {has: {via: nsubj, form: ich}}, finite: {form: {not: [sei, könne, müsse, solle, wolle, dürfe]}}}
    do:
      - scope: {node: clause, kind: attribution, text: {word: finite}}
    examples:
      - tree: "[nsubj Ada/PROPN] habe/VERB/Mood=Sub|Tense=Pres [obj Zeit]"
        gives: Ada; habe; Zeit [attribution]
      - tree: "[nsubj ich/PRON] habe/VERB [obj Zeit]"
        fires: no
      - tree: "[nsubj Ada/PROPN] sei/VERB [obl [case in] Rom/PROPN]"
        never: Ada; sei; in Rom
      - tree: "[nsubj Ada/PROPN] plane/VERB/Person=3|Tense=Pres [obj Reisen]"
        never: Ada; plane; Reisen
      - tree: "[nsubj Ada/PROPN] arbeite/VERB/Mood=Sub|Tense=Pres"
        never: Ada; arbeite

  - id: unreal-subjunctive
    doc: What "hätte" or "käme" says hangs on a condition, even where that is left unsaid.
    match:
      finite: {is: past-subjunctive}
      clause: {to: finite, via: "aux?", is: [predicate, ungoverned], not: [conditional, {has: {is: conditional}}]}
    do:
      - scope: {node: clause, kind: condition, text: {word: finite}}
    examples:
      - tree: "[nsubj Ada/PROPN] [aux hätte] [obj Brot] gekauft/VERB"
        gives: Ada; hätte gekauft; Brot [condition]

  - id: reportative-modal
    doc: Who "soll" or "will" have done something is said, or claims, to have done it.
    match:
      modal: {via: aux, form: [soll, sollen, will, wollen]}
      clause: {to: modal, has: {via: aux, form: [haben, sein, gewesen, worden]}}
    do:
      - scope: {node: clause, kind: attribution, text: {word: modal}}
      - unset: {clause: modality}
    examples:
      - tree: "[nsubj Ada/PROPN] [aux soll] [obj Geld] gestohlen/VERB [aux haben]"
        gives: Ada; soll gestohlen haben; Geld [attribution]
