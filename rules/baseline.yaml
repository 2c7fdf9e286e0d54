version: 1
doc: >
  Baseline-IE (Naithani 2018, section 4.2): a verb group, all that is below it on the left, and all on the right.
unsafe: baseline is exempt from all safety rules, and gives what is denied, reported or supposed like any fact
tested-with: universal/baseline
include:
  - rules/analysis/inventory
  - rules/analysis/lexicons
  - rules/analysis/word-classes
  - rules/analysis/copulas
  - rules/analysis/predicates
  - rules/atomic/verb-groups
  - rules/laws
disable: [negation, condition, denial, conjunction]

spans:
  verb-chain:
    doc: A verb group with those of its infinitives.
    take:
      - {via: xcomp, is: predicate, as: verb-chain}
      - {via: mark, under: {is: open-complement}}
      - aux|compound|expl
      - {via: advmod, lacks: obl|advcl|ccomp|punct}
    then: subtree
  below-verb-chain:
    doc: All other words below the verb.
    words: none
    take: [{via: xcomp, is: predicate, as: below-verb-chain}, all]
    skip:
      - {via: mark, under: {is: open-complement}}
      - aux|compound|expl
      - {via: advmod, lacks: obl|advcl|ccomp|punct}
    then: subtree

rules:
  - id: left-and-right
    doc: Each verb gives one tuple, cut at the verb.
    match:
      verb: {is: own-verb}
    emit:
      subject: {below-verb-chain: verb, before: verb}
      relation: {verb-chain: verb}
      object: {below-verb-chain: verb, after: verb}
    examples:
      - tree: "[obl [case at] night] [nsubj cats] [aux will] play/VERB [obl [case with] yarn] [punct .]"
        gives: at night cats; will play; with yarn
      - tree: "[nsubj cats] like/VERB [xcomp [mark to/PART] chase [obj mice]]"
        gives: cats; like to chase; mice
      - tree: "[nsubj cats] [cop are] cute/ADJ"
        gives: cats; are; cute
