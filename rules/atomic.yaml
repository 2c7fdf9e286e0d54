version: 1
doc: >
  The six atomic patterns of Stanford OpenIE as Naithani (2018, Table 3.1) reads them. Each verb gives its longest
  tuple. Arguments are whole phrases, and a coordinated one is not split.
tested-with: en/atomic
include: [rules/analysis, rules/atomic/verb-groups, rules/atomic/existence, rules/atomic/special-patterns]

# Nothing is split off a phrase, so there is no need to decide what could be.
disable: phrases

stages:
  emit: {keep: longest}

patterns:
  verb-with-subject:
    match:
      verb: {is: own-verb, not: [downward, restated]}
      subject: {from: verb, via: nsubj|csubj}

spans:
  argument:
    doc: A phrase without its preposition. A relative pronoun gives way to its noun.
    replace: {via: ref, as: antecedent}
    take: all
    skip: case
    then: subtree
  marked-argument:
    replace: {via: ref, as: antecedent}
    take: all
    then: subtree
  antecedent:
    take: all
    skip: [case|cc|mark|acl|appos|punct|parataxis]
    then: subtree

rules:
  - id: verb-preposition
    doc: A prepositional phrase is the object; the direct object joins the relation.
    use: verb-with-subject
    match:
      verb: {lacks: xcomp|ccomp}
      oblique: {from: verb, via: obl|iobj}
    unless:
      - {oblique: {via: iobj}, verb: {has: obj|attr}}
    all:
      objects: {from: verb, via: obj|attr}
    emit:
      subject: {argument: subject}
      relation: [{verbs: verb}, {marked-argument: objects}, {preposition: oblique}]
      object: {argument: oblique}
    examples:
      - tree: "[nsubj cats] play/VERB [obl [case with] yarn]"
        gives: cats; play with; yarn
      - tree: "[nsubj cats] chase/VERB [obj mice] [obl [case at] night]"
        gives: cats; chase mice at; night
        never: cats; chase; mice
      - tree: "[nsubj Ada/PROPN] gave/VERB [iobj Bo/PROPN] [obj maps]"
        fires: no

  - id: verb-clause
    doc: A complement clause is the object, and its "to" or "that" ends the relation.
    use: [verb-with-subject, with-clause]
    all:
      objects: {from: verb, via: obj|iobj|attr}
    emit:
      subject: {argument: subject}
      relation: [{verbs: verb}, {marked-argument: objects}, {word: opener}]
      object: {subtree: clause, without: opener}
    examples:
      - tree: "[nsubj fish] like/VERB [xcomp [mark to/PART] swim]"
        gives: fish; like to; swim
      - tree: "[xcomp [mark to/PART] swim] [nsubj fish] like/VERB"
        gives: fish; like to; swim

  - id: verb-object
    doc: A verb with a direct object and no prepositional phrase.
    use: verb-with-subject
    match:
      verb: {lacks: obl|xcomp|ccomp|attr}
      object: {from: verb, via: obj}
    all:
      recipients: {from: verb, via: iobj}
    emit:
      subject: {argument: subject}
      relation: [{verbs: verb}, {marked-argument: recipients}]
      object: {argument: object}
    examples:
      - tree: "[nsubj cats] have/VERB [obj tails]"
        gives: cats; have; tails

  - id: copula
    doc: A copula with what it predicates.
    use: verb-with-subject
    match:
      verb: {lacks: obl|xcomp|ccomp}
      attribute: {from: verb, via: attr}
    all:
      objects: {from: verb, via: obj}
    emit:
      subject: {argument: subject}
      relation: [{verbs: verb}, {marked-argument: objects}, {preposition: attribute}]
      object: {argument: attribute}
    examples:
      - tree: "[nsubj cats] [cop are] cute/ADJ"
        gives: cats; are; cute

  - id: nothing-left-out
    doc: The same patterns under negation, where a shorter tuple would claim more than the sentence does.
    match:
      verb: {is: [own-verb, downward], has: obj|iobj|attr|obl|xcomp|ccomp}
      subject: {from: verb, via: nsubj|csubj}
    all:
      rest: {from: verb, via: obj|iobj|attr|obl|xcomp|ccomp|advcl}
    emit:
      subject: {argument: subject}
      relation: {verbs: verb}
      object: {no-words: verb, marked-argument: rest}
    examples:
      - tree: "[nsubj cats] [aux do] [advmod not/PART] chase/VERB [obj mice] [obl [case at] noon]"
        gives: cats; do not chase; mice at noon
