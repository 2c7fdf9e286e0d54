# What generated trees are made of: the usual constructions of Universal Dependencies.
# WORD is the word that gains a dependent, and `_` is a word to be chosen.

roots:
  - "[nsubj _] _/VerbForm=Fin|Mood=Ind|Tense=Pres"
  - "[nsubj _/PROPN] _/VerbForm=Fin|Mood=Ind|Tense=Past [obj _]"
  - "[nsubj _/PROPN] [aux _/VerbForm=Fin] _/VerbForm=Part [obl [case _] _/PROPN]"
  - "[nsubj:pass _] [aux:pass _/VerbForm=Fin] _/VerbForm=Part|Voice=Pass"
  - "[nsubj _] [obj _] _/VerbForm=Fin"
  - "[nsubj _/PROPN] [cop _/VerbForm=Fin] [det _] _/NOUN"
  - "[nsubj _] [cop _/VerbForm=Fin] _/ADJ"
  - "[nsubj _] [cop _/VerbForm=Fin] [case _] _/PROPN"
  - "_/VerbForm=Fin [obj _]"
  - "_/NOUN"

dependents:
  VERB:
    - "[nsubj _/PROPN] WORD"
    - "[nsubj _/PRON/PronType=Prs] WORD"
    - "[aux _] WORD"
    - "[advmod _] WORD"
    - "WORD [obj _]"
    - "WORD [obj _/PROPN]"
    - "WORD [iobj _/PROPN]"
    - "WORD [obl [case _] _]"
    - "[obl [case _] _/PROPN] WORD"
    - "WORD [xcomp _/VerbForm=Inf [obj _]]"
    - "WORD [xcomp _/ADJ]"
    - "WORD [ccomp [mark _] [nsubj _] _/VerbForm=Fin [obj _]]"
    - "WORD [advcl [mark _] [nsubj _] _/VerbForm=Fin]"
    - "WORD [advcl _/VerbForm=Ger [obj _]]"
    - "WORD [conj [cc _] _/VERB/VerbForm=Fin [obj _]]"
    - "WORD [conj [cc _] [nsubj _] _/VERB/VerbForm=Fin]"
    - "WORD [conj [cc _] _/NOUN [orphan _/NOUN]]"
    - "WORD [parataxis [punct ,] [nsubj _/PROPN] _/VerbForm=Fin]"
  NOUN:
    - "[det _] WORD"
    - "[amod _] WORD"
    - "[nummod _] WORD"
    - "[compound _] WORD"
    - "[nmod:poss _/PROPN] WORD"
    - "WORD [nmod [case _] _]"
    - "WORD [appos [punct ,] _/PROPN]"
    - "WORD [acl:relcl [nsubj _/PRON/PronType=Rel] _/VerbForm=Fin [obj _]]"
    - "WORD [acl:relcl [obj _/PRON/PronType=Rel] [nsubj _/PROPN] _/VerbForm=Fin]"
    - "WORD [acl _/VerbForm=Part [obl [case _] _]]"
    - "WORD [conj [cc _] _/NOUN]"
  PROPN:
    - "WORD [flat _]"
    - "WORD [nmod [case _] _/PROPN]"
    - "WORD [appos [punct ,] [det _] _]"
    - "WORD [acl:relcl [punct ,] [nsubj _/PRON/PronType=Rel] _/VerbForm=Fin [obj _]]"
    - "WORD [conj [cc _] _/PROPN]"
  ADJ:
    - "[advmod _] WORD"
    - "WORD [conj [cc _] _/ADJ]"

# Labels in their order around the head. A label's first place gives its usual side.
order: [cc, mark, case, csubj, nsubj, expl, aux, cop, det, nummod, advmod, amod, compound, WORD, fixed, flat, iobj,
  obj, nmod, obl, xcomp, ccomp, appos, acl, orphan, advcl, conj, parataxis, punct]
at-most-once: [nsubj, obj, iobj, det, cop, nummod, xcomp, ccomp]
childless: [aux, cop, case, mark, cc, det, punct, expl, flat, fixed]
below-childless: [fixed]
# The tag of the head that a word needs if a pattern gives only its label; for other labels, that of a root.
head-tags: {det: NOUN, amod: NOUN, nummod: NOUN, nmod: NOUN, acl: NOUN, appos: NOUN, case: NOUN, flat: PROPN}
like-its-head: [conj, fixed]
other-tag: NOUN
root-label: root
loose-label: parataxis
