version: 1
doc: Words that have become features or labels leave the graph. Their head keeps them for the text of its phrase.
tested-with: en/props
stage: finishing

rules:
  - id: auxiliary-word
    doc: Articles, auxiliaries, prepositions, punctuation, "to", "that" and "not".
    match:
      head: {}
      word: {from: head, shared: no, via: det|aux|cop|punct|case|mark|cc|expl|advmod}
    any:
      - word: {via: det|aux|cop|punct|case|cc|expl}
      - word: {via: mark, any: [{upos: PART}, {word: {in: complementisers}}]}
      - word: {via: advmod, is: negator, under: {is: negated}}
    do:
      - absorb: {node: word, into: head}
    examples:
      - tree: "[nsubj [det the] watch] [aux does] [advmod not/PART] work/VERB [punct .]"
        edges: [work -subj-> watch, not watch -det-> the, not work -aux-> does, not work -mod-> not]
        marks: {work: negated}
      - tree: "[nsubj we/PRON] want/VERB [xcomp [mark to/PART] win]"
        edges: not win -mod-> to
      - tree: "[nsubj we/PRON] know/VERB [ccomp [mark that] [nsubj it/PRON] works]"
        edges: not works -mod-> that
