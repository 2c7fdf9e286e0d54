version: 1
doc: The words of relations and arguments.
tested-with: en/facts

patterns:
  linking-adverb:
    doc: An adverb that only ties its clause to another, as "however" or "where".
    any: [connective, {PronType: [Rel, Int]}, {word: {in: [connectives, relative-adverbs]}}]
  scopal-adverb:
    doc: An adverb without which the clause would say something that the sentence does not.
    any:
      - word: {in: [hedges, hearsay-words, downward-words, restrictors, collective-adverbs]}
      - {word: {in: degree-words}, next: {VerbForm: Part, is: passive}}
    not: connective
  relation-adverb:
    doc: An adverb stays in the relation unless it only connects the clause or frames it from outside.
    any: [marker, scopal-adverb, {not: [linking-adverb, detached], lacks: punct|obl|advcl|ccomp|nmod|conj}]
  linker:
    doc: A preposition or conjunction that ties the phrase to its clause. "Neither" belongs to the phrase.
    not: [marker, {via: "cc:preconj", under: {is: collective}}, {via: mark, under: {via: mark, is: {via: csubj}}}]
  omissible:
    doc: A modifier that a slot leaves out.
    any: [non-restrictive, connective]
  clitic:
    doc: A pronoun that is part of its verb, as a reflexive one is.
    public: yes
    upos: PRON
    lacks: case|ref|conj
    not: {via: attr}
    any: [{Reflex: Yes}, {Clitic: Yes}, fused, weak-pronoun]
  weak-pronoun:
    doc: A pronoun that leans on its verb.
    form: {in: clitics}

labels:
  - owner  # from a subject to its possessor, where that has to be spelt after it

marks:
  possessive-relative: A possessive relative pronoun that reads as its noun.

slots:
  subject-phrase:
    doc: The subject of a clause, with the possessor that some languages spell after it.
    public: yes
    parts: [{argument: subject}, {owner: subject}]

spans:
  verb-words:
    doc: A verb with its auxiliaries, particles, clitics and adverbs, after the verbs that govern it.
    public: yes
    take:
      - {via: aux|fixed|expl, as: word-group}
      - compound
      - {via: advmod, is: relation-adverb}
      - {via: obj|iobj|obl, is: clitic}
      - {via: cc|mark, is: marker}
      - {via: governor, as: governor-words}
      - {via: mark, under: {has: governor}, not: {word: {in: complementisers}, next: {upos: {not: [VERB, AUX]}}}}
    then: subtree
  governor-words:
    doc: The same for a governing verb, whose complements stand in the relation too.
    take:
      - {via: aux|fixed|expl, as: word-group}
      - compound
      - {via: advmod, is: relation-adverb}
      - {via: obj|iobj|attr, not: distributive, as: marked-whole}
      - {via: obl, is: clitic}
      - {via: cc|mark, is: marker}
      - {via: governor, as: governor-words}
      - {via: mark, under: {has: governor}}
    then: subtree
  word-group:
    doc: A word with those that are fixed to it.
    take: fixed|flat|compound
  preposition:
    doc: The words that tie a phrase or a clause to its head.
    public: yes
    replaces: yes
    words: none
    take: [{via: case|mark, side: left}, {via: case, upos: ADP}]
    then: subtree

  argument:
    doc: A phrase without its preposition, its non-restrictive modifiers and the conjuncts that stand alone.
    public: yes
    replace: {via: ref, as: antecedent}
    take:
      - {via: nmod, is: possessive-relative, as: argument}
      - {via: nmod|amod, shared: yes, under: {is: distributive}}
      - all
    skip: [{via: case|mark|cc, is: linker}, {via: conj, is: distributive}, {is: omissible}]
    then: inner-phrase
  owner:
    doc: The possessor that follows a subject, in the languages that have one.
    words: none
  marked-argument:
    doc: An argument with its preposition.
    public: yes
    replace: {via: ref, as: antecedent}
    take: [case, {via: nmod, shared: yes, under: {is: distributive}}, all]
    skip: [{via: cc, is: linker}, {via: conj, is: distributive}, {is: omissible}]
    then: inner-phrase
  inner-phrase:
    doc: A phrase inside an argument.
    take: [{via: acl|advcl|ccomp|xcomp, shared: no, as: subtree}, all]
    skip: {is: omissible}
  antecedent:
    doc: A noun without the clause that refers to it.
    public: yes
    take: [{via: nmod, is: possessive-relative, as: argument}, all]
    skip:
      - {via: case|mark|cc, is: linker}
      - acl|discourse|obl|parataxis|dep
      - {via: punct, not: [hyphen, {form: ",", next: {upos: NUM}}]}
      - {is: non-restrictive}
      - {via: advmod, not: {side: left, under: {has: nummod}}}
      - {via: conj, is: distributive}
    then: inner-phrase
  whole-phrase:
    doc: A phrase with all its modifiers but the non-restrictive ones.
    public: yes
    replace: {via: ref, as: antecedent}
    take: [{via: nmod, is: possessive-relative, as: argument}, all]
    skip: [{via: case|mark|cc, is: linker}, {is: non-restrictive}]
    then: inner-whole
  marked-whole:
    doc: A phrase with its preposition and all its modifiers but the non-restrictive ones.
    replace: {via: ref, as: antecedent}
    take: all
    skip: {is: non-restrictive}
    then: inner-whole
  inner-whole:
    doc: A phrase inside one that is kept whole.
    take: [{via: acl|advcl|ccomp|xcomp, shared: no, as: subtree}, all]
    skip: {is: non-restrictive}

rules:
  - id: closing-quote
    doc: A closing quotation mark that hangs outside its quotation goes to the last word, so that no slot loses it.
    stage: complements
    match:
      closing: {is: quotation-mark, lacks: any}
      opening: {is: quotation-mark, before: closing}
      quoted: {to: opening, before: closing}
      outside: {to: closing, any: [{before: opening}, {after: closing}]}
      last:
        from: quoted
        via: any*
        after: opening
        upos: {not: PUNCT}
        any: [{just-before: closing}, {next: {upos: PUNCT, just-before: closing}}]
    any:
      - quoted: {after: opening}
      # A mark after a full stop surely closes, so the opening one may hang on a word before it.
      - closing: {previous: {form: "."}}
    unless:
      - between: {is: quotation-mark, after: opening, before: closing}
    all:
      stop: {just-before: closing, upos: PUNCT, lacks: any}
    do:
      - attach: {node: closing, to: last, as: punct}
      - attach: {node: stop, to: last, as: punct}
    examples:
      - tree: "[nsubj Ada/PROPN] sang [obj [det the] [punct “] [amod Blue] Song] [punct ”]"
        gives: Ada; sang; the “ Blue Song ”
      - tree: "[nsubj Ada/PROPN] sang [obj [det the] [punct “] [amod Blue] Song] [punct .] [punct ”]"
        gives: Ada; sang; the “ Blue Song . ”
      - tree: "[nsubj Ada/PROPN] sang [obj [det the] song [punct “] [appos Blue/PROPN]] [punct .] [punct ”]"
        gives: Ada; sang; the song “ Blue . ”
      - tree: "[nsubj [det the] [punct “] [amod Blue] Song] [punct ”] sold"
        gives: the “ Blue Song ”; sold
      - tree: "[nsubj Ada/PROPN] sang [obj [punct “] Red [punct ”] [conj [cc and] Blue/NOUN]] [punct ”]"
        fires: no

examples:
  - tree: "[nsubj Ada/PROPN] [advmod often] sells/VERB [obj maps]"
    gives: Ada; often sells; maps
  - tree: "[nsubj Ada/PROPN] [advmod wherefore/PronType=Rel] sells/VERB [obj maps]"
    gives: Ada; sells; maps
  - tree: "[nsubj:pass it/PRON] [aux:pass was] [advmod so] named/VERB/VerbForm=Part [obl [case in] May/PROPN]"
    gives: it; was so named in; May
  - tree: "[nsubj Ada/PROPN] [obj se/PRON/Reflex=Yes] myje/VERB [obl [case v] řece]"
    gives: Ada; se myje v; řece
    tested-with: universal/facts
  - tree: "[nsubj Ada/PROPN] [iobj gli/PRON/Clitic=Yes] vende/VERB [obj pane]"
    gives: Ada; gli vende; pane
    tested-with: universal/facts
  - tree: "[nsubj Ada/PROPN] [advmod however] sang/VERB"
    marks: {however: [linking-adverb, not relation-adverb]}
  - tree: "[nsubj Ada/PROPN] [advmod almost [obl [case at] once]] won/VERB"
    marks: {almost: [scopal-adverb, relation-adverb]}
  - tree: "[nsubj Ada/PROPN] [aux did] [advmod not/PART [punct !]] win/VERB"
    marks: {not: relation-adverb}
  - tree: "[nsubj Ada/PROPN] [advmod gladly] sang/VERB"
    marks: {gladly: relation-adverb}
  - tree: "[nsubj Ada/PROPN [appos [punct ,] [det a] pilot]] sang/VERB"
    marks: {pilot: omissible}
  - conllu: |
      1-2 venderlo _ _    _ _ _ _    _ _
      1   vender   _ VERB _ _ 0 root _ _
      2   lo       _ PRON _ _ 1 obj  _ _
    marks: {lo: clitic}
