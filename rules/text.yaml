version: 1
doc: >
  What the layout of a raw text says about a clause. Reading notes it on each word, in MISC: `Frame` holds the lead-in,
  heading or answer that keeps it from being stated, and `Quoted` is on a sentence that lies inside a quotation.
tested-with: en/facts
stage: stance

rules:
  - id: framed-clause
    doc: An item under "These are false:", or the label of a form that is answered with "No", is not stated.
    match:
      clause: {misc: {Frame: present}, via: root}
    do:
      - scope: {node: clause, kind: embedded, text: "{clause.misc.Frame}"}
    examples:
      - tree: "[nsubj garlic/NOUN] cures/VERB/misc.Frame=Myths [obj flu/NOUN]"
        gives: garlic; cures; flu [embedded]
      - tree: "[nsubj it/PRON] heals/VERB/misc.Frame=Myths [conj [cc and] [nsubj we/PRON] know/VERB/misc.Frame=Myths]"
        gives: we; know [embedded]

  - id: framed-item
    doc: Nor is an item that completes its lead-in, where the parser has set it beside the main clause.
    match:
      clause: {misc: {Frame: present}, via: conj|parataxis}
      head: {to: clause, not: {misc: {Frame: present}}}
    do:
      - scope: {node: clause, kind: embedded, text: "{clause.misc.Frame}"}
    examples:
      - tree: "[nsubj we/PRON] rest/VERB [parataxis [nsubj it/PRON] heals/VERB/misc.Frame=If]"
        gives: it; heals [embedded]

  - id: quoted-sentence
    doc: A sentence inside a longer quotation is its speaker's.
    match:
      clause: {misc: {Quoted: present}, via: root}
    do:
      - scope: {node: clause, kind: attribution}
    examples:
      - tree: "[nsubj we/PRON] won/VERB/misc.Quoted=Yes"
        gives: we; won [attribution]
