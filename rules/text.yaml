version: 1
doc: >
  What the layout of a raw text says about a clause. Reading notes it on each word, in MISC: `Frame` holds the lead-in,
  heading or answer that keeps it from being stated, and `Quoted` is on a sentence that lies inside a quotation.
tested-with: en/facts
stage: stance

# The tags and labels by which reading judges a parser's trees, before any grammar sees them.
lexicons:
  text-verb-tags: [VERB]
  text-auxiliary-tags: [AUX]
  text-noun-tags: [NOUN, PROPN]
  text-punctuation-tags: [PUNCT]
  text-punctuation-labels: [punct]
  text-unfinishing-tags: {doc: A lead-in that ends in one is completed by its items., words: [VERB, AUX, ADP, SCONJ, PART]}
  text-described-tags: {doc: A phrase in brackets after one of these describes it., words: [NOUN, PROPN, NUM]}

  # A sentence whose verb was taken for something else
  text-opening-tags: {doc: What begins a sentence rather than a heading., words: [DET]}
  text-mistaken-tags: {doc: What the verb or the root may be taken for., words: [NOUN, PROPN, ADJ]}
  text-preverbal-tags: {doc: What may stand just before the verb., words: [NOUN, PROPN, ADJ, ADV]}
  text-postverbal-features: {doc: "What is a sign of a verb just before it.", words: [PronType=Art]}
  text-complement-tags: {doc: What heads its complement., words: [NOUN, PROPN, ADP]}
  text-subject-labels: {doc: In UD and in spaCy's English scheme., words: [nsubj, "nsubj:pass", nsubjpass, csubj]}
  text-conjunct-labels: [conj]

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
