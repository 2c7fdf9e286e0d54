version: 1
doc: Any adverb may mean "allegedly", and any verb "say". Word order and features say when it does not.
include: universal/analysis
tested-with: universal/facts

disable: detached-adverb

patterns:
  quotative-order:
    doc: A verb beside a clause that has nothing to speak of may well report that clause.
    replaces: yes
    any: [{has: {via: nsubj, side: right}}, {has: nsubj, lacks: obl|advcl|expl}]
  final-infinitive: {has: governor, is: bare-verb}
  verbless-predicate:
    doc: Many languages predicate an adjective without a verb too.
    replaces: yes
    any: [nominal, {upos: ADJ, lacks: aux|ccomp|xcomp|csubj|expl}]

add-to-patterns:
  weak-pronoun:
    doc: A personal pronoun just before a verb that does not end its clause.
    or:
      PronType: Prs
      next: {upos: [VERB, AUX, PRON]}
      under: {via: obj|iobj|obl, side: right, has: {via: obj|obl|xcomp|ccomp, side: right}}

add-to-rules:
  verb-chain:
    doc: Who "wants to sing or dance" need not want to sing.
    unless:
      - conjunction: {from: first, via: conj cc, is: unknown-coordinator}
    examples:
      - tree: "[nsubj Ada/PROPN] vill/VERB [xcomp syngja/VerbForm=Inf [conj [cc eða] sofa/VERB/VerbForm=Inf]]"
        fires: no

examples:
  - tree: "[nsubj Ada/PROPN] canta/VERB [parataxis [punct ,] dice/VERB [obl [case a] Roma/PROPN] [nsubj Bo/PROPN]]"
    never: Ada; canta
  - tree: "[nsubj Ada/PROPN] canta/VERB [parataxis [punct ,] [nsubj Bo/PROPN] dice/VERB]"
    never: Ada; canta
  - tree: "[nsubj Ada/PROPN] [iobj gli/PRON/PronType=Prs] vende/VERB [obj pane]"
    gives: Ada; gli vende; pane
  - tree: "[nsubj Ada/PROPN] врач/NOUN"
    gives: {reads: Ada; =; врач, lemma: "="}
