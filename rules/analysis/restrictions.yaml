version: 1
doc: Phrases that say for which cases a clause holds, so that no fact may leave them out.
tested-with: en/facts
stage: polarity

patterns:
  population:
    doc: A phrase such as "in mice" or "among older women".
    word: {in: population-nouns}
    has: {via: case, word: {in: restricting-prepositions}}

rules:
  - id: restricting-adjunct
    doc: What a drug does "in mice", or a resin "at high temperatures", it need not do otherwise.
    match:
      preposition: {via: case, word: {in: restricting-prepositions}}
      phrase: {to: preposition, via: case}
      verb: {to: phrase, via: obl, is: predicate}
    any:
      - phrase: {is: population}
        verb: {has: obj|attr}
      - phrase: {before: verb, upos: NOUN, not: [definite, time], any: [{Number: Plur}, {has: amod}]}
        subject: {from: verb, via: nsubj, after: phrase}
      - phrase:
          before: verb
          any:
            - {upos: NOUN, not: [definite, time]}
            - {is: time, any: [{Number: Plur, lacks: det}, {has: [amod, det], not: definite}]}
        verb: {not: past}
      # A general truth holds only where the sentence places it: "in Japan, cars drive on the left".
      - verb: {not: past}
        subject: {from: verb, via: nsubj, after: phrase, is: bare-plural}
    do:
      - mark: {verb: downward}
    examples:
      - tree: "[nsubj it/PRON] cured/VERB [obj colds] [obl [case in] mice/NOUN/mouse]"
        gives: it; cured; colds in mice
        never: it; cured; colds
      - tree: "[obl [case at] [amod high] pressure] [nsubj it/PRON] emitted/VERB/Tense=Past [obj fumes]"
        gives: it; emitted; fumes at high pressure
      - tree: "[obl [case in] storms/NOUN/Number=Plur] [nsubj it/PRON] leaked/VERB/Tense=Past [obj oil]"
        never: it; leaked; oil
      - tree: "[obl [case in] Japan/PROPN] [nsubj cars/NOUN/Number=Plur] need/VERB [obj permits]"
        never: cars; need; permits
      - tree: "[obl [case in] Japan/PROPN] [nsubj Ada/PROPN] sells/VERB [obj maps]"
        gives: Ada; sells; maps
        fires: no
      - tree: "[obl [case in] [det a] [amod dry] year] [nsubj it/PRON] emits/VERB [obj carbon]"
        never: it; emits; carbon
      - tree: "[obl [case on] Sundays/PROPN/Sunday/Number=Plur] [nsubj it/PRON] sells/VERB [obj maps]"
        never: it; sells; maps
      - tree: "[obl [case during] pregnancy] [nsubj it/PRON] harms/VERB [obj us/PRON]"
        never: it; harms; us

  - id: restricting-modifier
    doc: The same holds where the phrase hangs on the object, as in "reduces pain in rats".
    match:
      phrase: {via: nmod, is: population}
      verb: {to: phrase, via: obj|attr nmod+, is: predicate}
    do:
      - mark: {verb: downward}
    examples:
      - tree: "[nsubj it/PRON] eases/VERB [obj pains/NOUN/Number=Plur [nmod [case in] rats/NOUN/rat]]"
        gives: it; eases; pains in rats
        never: it; eases; pains

  - id: degree-with-clause
    doc: Who is "too old to run" or "good enough to win" is not just "too old" or "good enough".
    match:
      degree: {via: advmod, form: {in: sufficiency-words}}
      verb: {to: degree, via: attr advmod, has: {via: advcl, side: right, not: set-off}}
    do:
      - mark: {verb: downward}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop is] good/ADJ [advmod enough] [advcl [mark to/PART] win/VerbForm=Inf]"
        gives: Ada; is; good enough to win
