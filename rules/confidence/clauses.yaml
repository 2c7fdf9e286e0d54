# Fitted by `oie-rules calibrate`. Weights are in log-odds: above 0 means more often right.
version: 1
confidence:
  threshold: 0.45
  floor: 0.8
  intercept: 0.445
  rules:
    adjective-and-complement: -0.101
    apposition: -0.253
    gapping: 0.133
    name-in-apposition: -0.383
    named-member: -0.278
    place-of-name: 0.148
    possessive: -0.192
    title: 0.091
    town-and-region: 0.036
    verb-and-complement: 0.253
    verb-and-infinitive: 0.304
    verb-without-complement: 0.319
  features:
    log-object-distance: 0.056
    log-object-words: 0.133
    log-relation-parts: 0.198
    log-relation-words: 0.744
    log-sentence-words: -0.303
    log-subject-distance: -0.143
    log-subject-words: 0.314
    negative-object-distance: 0.23
    negative-subject-distance: -0.215
    no-object-distance: 0.06
    no-subject-distance: -0.076
    object-has-gap: -0.39
    object-label=acl: 0.089
    object-label=advcl: -0.329
    object-label=advmod: -0.029
    object-label=amod: -0.114
    object-label=appos: -0.049
    object-label=ccomp: 0.266
    object-label=conj: -0.043
    object-label=cop: 0.316
    object-label=csubj: -0.252
    object-label=iobj: -0.024
    object-label=nmod: -0.093
    object-label=none: -0.7
    object-label=nsubj: 0.334
    object-label=obj: 0.291
    object-label=obl: 0.183
    object-label=orphan: 0.133
    object-label=parataxis: 0.097
    object-label=root: -0.052
    object-label=xcomp: -0.023
    object-words: -0.054
    relation-parts: -0.261
    relation-words: -0.138
    subject-label=amod: -0.015
    subject-label=appos: -0.278
    subject-label=ccomp: -0.048
    subject-label=conj: -0.108
    subject-label=cop: -0.029
    subject-label=csubj: -0.104
    subject-label=expl: -0.367
    subject-label=flat: -0.08
    subject-label=iobj: 0.037
    subject-label=nmod: 0.065
    subject-label=none: 0.326
    subject-label=nsubj: 0.451
    subject-label=obj: -0.074
    subject-label=obl: 0.119
    subject-label=parataxis: -0.098
    subject-label=root: 0.193
    subject-label=xcomp: 0.011
    subject-words: -0.062
    tag-after-object=ADJ: -0.073
    tag-after-object=ADP: -0.016
    tag-after-object=ADV: -0.18
    tag-after-object=AUX: 0.016
    tag-after-object=CCONJ: 0.519
    tag-after-object=DET: 0.139
    tag-after-object=NOUN: 0.164
    tag-after-object=PART: -0.235
    tag-after-object=PRON: -0.296
    tag-after-object=PROPN: 0.007
    tag-after-object=PUNCT: 0.359
    tag-after-object=SCONJ: -0.114
    tag-after-object=VERB: 0.024
    tag-after-object=none: -0.314
    unasserted: -0.563
  parsers:
    spacy/*:
      always: 0.39
      clause acl has mark: 0.11
      clause acl has obl:agent: 0.1
      clause acl under nmod: -0.1
      clause acl under nsubj: 0.21
      clause acl under obj: -0.06
      clause acl:relcl VERB under NOUN: 0.03
      clause acl:relcl at distance 3: 0.07
      clause acl:relcl at distance 4: 0.05
      clause acl:relcl at distance 5+: 0.06
      clause acl:relcl at distance 8+: -0.05
      clause acl:relcl has aux: -0.12
      clause acl:relcl has aux:pass: 0.07
      clause acl:relcl has mark: -0.15
      clause acl:relcl has nsubj: 0.03
      clause acl:relcl has obj: 0.09
      clause acl:relcl has obl: 0.08
      clause acl:relcl has punct: -0.06
      clause acl:relcl under nmod: -0.03
      clause acl:relcl under nsubj: 0.24
      clause acl:relcl under obl: -0.03
      clause advcl VBG under VBD: 0.11
      clause advcl VERB under VERB: -0.04
      clause advcl at distance 8+: 0.04
      clause advcl has advcl: -0.06
      clause advcl has advmod: -0.07
      clause advcl has mark: 0.28
      clause advcl has nsubj: 0.08
      clause advcl has punct: -0.06
      clause advcl under ccomp: 0.07
      clause advcl under xcomp: -0.08
      clause appos PROPN under NOUN: 0.1
      clause appos at distance 1: 0.06
      clause appos at distance 2: 0.09
      clause appos at distance 3: 0.09
      clause appos has flat:name: -0.23
      clause ccomp at distance 3: 0.1
      clause ccomp at distance 5+: 0.06
      clause ccomp has aux: 0.19
      clause ccomp has mark: 0.15
      clause ccomp has nsubj: 0.04
      clause ccomp has obj: 0.04
      clause ccomp has obl: -0.06
      clause conj VBD under VBD: 0.16
      clause conj VBN under VBN: 0.08
      clause conj at distance 2: -0.13
      clause conj at distance 21+: -0.2
      clause conj at distance 8+: 0.06
      clause conj has advmod: 0.02
      clause conj has aux: 0.14
      clause conj has cc: 0.03
      clause conj has mark: -0.14
      clause conj has nsubj: 0.04
      clause conj has obl: 0.03
      clause conj has punct: 0.07
      clause conj under acl:relcl: -0.11
      clause conj under ccomp: -0.1
      clause conj under root: 0.06
      clause cop VAFIN under ADJD: 0.08
      clause cop VB under JJ: 0.1
      clause cop VBP under JJ: 0.07
      clause cop at distance 1: 0.06
      clause cop at distance 2: 0.02
      clause cop at distance 3: -0.09
      clause cop under ccomp: 0.14
      clause cop under root: 0.15
      clause has several advmod: -0.1
      clause has several mark: 0.08
      clause has several nsubj: -0.39
      clause has several obj: -0.43
      clause has several obl: -0.03
      clause has several punct: -0.05
      clause nmod has appos: -0.09
      clause nmod:poss has case: 0.13
      clause nsubj under root: 0.16
      clause parataxis has advmod: 0.08
      clause parataxis has obj: 0.1
      clause parataxis under root: 0.17
      clause root VB under none: -0.05
      clause root VBD under none: 0.11
      clause root VBN under none: -0.02
      clause root VBP under none: 0.05
      clause root VERB under none: 0.1
      clause root VVFIN under none: 0.09
      clause root at distance 2: 0.04
      clause root at distance 5+: -0.04
      clause root at distance 8+: 0.06
      clause root has aux: 0.04
      clause root has ccomp: 0.13
      clause root has compound:prt: -0.09
      clause root has conj: -0.06
      clause root has cop: -0.1
      clause root has dep: -0.14
      clause root has expl: 0.09
      clause root has iobj: -0.09
      clause root has mark: -0.21
      clause root has nsubj: 0.03
      clause root has obj: 0.03
      clause root has obl: -0.1
      clause root has obl:arg: 0.1
      clause root has obl:unmarked: -0.08
      clause root has punct: 0.12
      clause root has xcomp: -0.14
      clause root under none: 0.1
      clause xcomp VB under JJ: -0.13
      clause xcomp VB under VBN: -0.09
      clause xcomp VB under VBP: 0.06
      clause xcomp VERB under VERB: 0.08
      clause xcomp at distance 1: 0.08
      clause xcomp has advcl: 0.08
      clause xcomp has advmod: -0.12
      clause xcomp has obj: -0.05
      clause xcomp under root: 0.04
      clause xcomp under xcomp: -0.08
      gaps 0: 0.48
      gaps 1: -0.05
      gaps 2: -0.05
      gaps 3: -0.08
      heads less sure than 0.4: 0.03
      heads less sure than 0.6: 0.03
      heads less sure than 0.7: -0.05
      heads less sure than 0.8: -0.01
      heads less sure than 0.9: -0.07
      heads less sure than 0.98: -0.1
      joints less sure than 0.1: -0.08
      joints less sure than 0.2: -0.12
      joints less sure than 0.3: -0.07
      joints less sure than 0.4: -0.06
      joints less sure than 0.5: -0.07
      joints less sure than 0.6: -0.03
      joints less sure than 0.7: -0.02
      joints less sure than 0.8: -0.1
      joints less sure than 0.9: -0.06
      joints less sure than 0.98: -0.09
      no probabilities: -0.65
      object after word ": 0.05
      object after word ,: -0.11
      object after word have: 0.03
      object after word is: 0.04
      object after word know: 0.11
      object after word on: -0.09
      object after word with: 0.08
      object before word (: -0.06
      object before word ): -0.13
      object before word -: -0.12
      object before word .: 0.06
      object before word ;: 0.08
      object before word ?: 0.16
      object before word and: 0.05
      object before word as: 0.07
      object before word at: 0.07
      object before word en: 0.06
      object before word for: -0.07
      object before word from: -0.08
      object before word in: -0.06
      object before word y: 0.1
      object ends ADJ: 0.03
      object ends ADJ before CCONJ: 0.09
      object ends ADJ before PUNCT: 0.07
      object ends ADJ before VERB: -0.1
      object ends ADV: -0.08
      object ends ADV before AUX: 0.16
      object ends NOUN: 0.05
      object ends NOUN before ADJ: 0.11
      object ends NOUN before ADP: 0.04
      object ends NOUN before ADV: 0.08
      object ends NOUN before AUX: -0.15
      object ends NOUN before PROPN: 0.04
      object ends NOUN before PUNCT: 0.04
      object ends NOUN before SCONJ: -0.08
      object ends NUM: 0.12
      object ends NUM before PUNCT: 0.01
      object ends PRON: -0.03
      object ends PRON before PUNCT: 0.03
      object ends PROPN: 0.01
      object ends PROPN before CCONJ: 0.08
      object ends PROPN before PUNCT: 0.03
      object ends PUNCT: 0.03
      object ends VERB before PUNCT: 0.05
      object goes back: 0.14
      object lacks acl: -0.11
      object lacks acl:relcl: -0.12
      object lacks advcl: -0.07
      object lacks advmod: 0.09
      object lacks appos: -0.14
      object lacks case: -0.13
      object lacks cc: 0.12
      object lacks mark: 0.11
      object lacks nsubj: -0.17
      object lacks parataxis: -0.09
      object path advcl: 0.03
      object path advcl cop: -0.09
      object path advmod: -0.05
      object path appos: 0.04
      object path ccomp: 0.06
      object path iobj: 0.06
      object path nsubj: -0.16
      object path obj conj: 0.05
      object path obl: 0.04
      object path obl:agent: 0.16
      object path obl:arg: 0.06
      object path obl:unmarked: -0.1
      object path up acl:relcl: 0.04
      object path up appos: 0.01
      object path up cop: 0.06
      object path up cop advcl: -0.06
      object path up cop csubj: 0.12
      object path up cop obl: -0.15
      object path up cop xcomp: -0.15
      object path up nmod: 0.13
      object path up nmod:poss: 0.11
      object skips ADJ: -0.07
      object skips ADV: -0.06
      object skips CCONJ: -0.12
      object skips DET: -0.1
      object skips NOUN: -0.06
      object skips NUM: -0.12
      object skips PART: 0.12
      object skips PRON: -0.06
      object skips PROPN: -0.04
      object skips PUNCT: -0.16
      object skips SCONJ: -0.13
      object skips VERB: -0.03
      object skips commas 0: -0.06
      object skips from PUNCT to NOUN: 0.1
      object skips from PUNCT to PUNCT: 0.06
      object skips from PUNCT to VERB: -0.17
      object skips from VERB to VERB: -0.13
      object starts ADJ: 0.04
      object starts ADJ after ADP: 0.08
      object starts ADP: -0.06
      object starts ADP after NOUN: -0.2
      object starts ADP after VERB: -0.05
      object starts ADP after none: 0.29
      object starts ADV: -0.05
      object starts ADV after ADV: -0.12
      object starts ADV after PRON: 0.12
      object starts ADV after PROPN: -0.12
      object starts ADV after PUNCT: -0.08
      object starts AUX: -0.26
      object starts DET: 0.12
      object starts DET after ADP: -0.02
      object starts DET after ADV: 0.09
      object starts DET after CCONJ: 0.08
      object starts DET after PUNCT: -0.08
      object starts NOUN: -0.05
      object starts NOUN after ADP: 0.14
      object starts NOUN after VERB: -0.03
      object starts NUM after VERB: 0.08
      object starts PART: -0.1
      object starts PRON after ADP: 0.08
      object starts PRON after VERB: 0.06
      object starts PROPN: 0.01
      object starts PROPN after ADP: 0.04
      object starts SCONJ: 0.09
      object starts SCONJ after PUNCT: 0.07
      object starts SCONJ after VERB: 0.18
      object starts SCONJ after none: 0.09
      object starts VERB: -0.15
      relation after word ,: -0.03
      relation after word also: 0.09
      relation after word and: 0.11
      relation after word attached: -0.22
      relation after word he: 0.05
      relation after word i: 0.04
      relation after word it: 0.03
      relation after word none: 0.12
      relation after word she: 0.08
      relation after word that: -0.08
      relation after word who: 0.07
      relation after word you: 0.05
      relation before word ,: 0.04
      relation before word .: -0.05
      relation before word and: -0.06
      relation before word el: 0.08
      relation before word if: 0.12
      relation before word la: 0.1
      relation before word les: 0.07
      relation before word me: -0.1
      relation before word that: 0.08
      relation before word this: 0.06
      relation before word una: 0.1
      relation ends ADP: 0.06
      relation ends ADP before NUM: 0.08
      relation ends ADP before PRON: 0.08
      relation ends ADP before PROPN: 0.09
      relation ends ADV: 0.04
      relation ends NOUN: -0.14
      relation ends VERB: 0.09
      relation ends VERB before ADV: -0.08
      relation ends VERB before DET: -0.01
      relation ends VERB before NUM: 0.09
      relation ends VERB before PRON: -0.05
      relation ends VERB before PUNCT: 0.1
      relation ends VERB before SCONJ: 0.1
      relation lacks advcl: -0.09
      relation lacks advmod: 0.06
      relation lacks case: -0.13
      relation lacks cc: 0.09
      relation lacks ccomp: -0.15
      relation lacks conj: 0.01
      relation lacks dep: -0.16
      relation lacks mark: 0.04
      relation lacks nsubj: -0.05
      relation lacks obj: -0.21
      relation lacks parataxis: -0.07
      relation lacks punct: -0.06
      relation lacks xcomp: -0.08
      relation skips ADJ: -0.04
      relation skips ADP: -0.03
      relation skips AUX: -0.04
      relation skips CCONJ: -0.1
      relation skips DET: -0.1
      relation skips NOUN: -0.07
      relation skips PART: -0.11
      relation skips PRON: -0.03
      relation skips PUNCT: -0.02
      relation skips SCONJ: -0.12
      relation skips VERB: -0.03
      relation skips commas 0: -0.08
      relation skips commas 1: -0.06
      relation skips commas 2: 0.02
      relation skips from ADV to ADV: 0.08
      relation skips from AUX to CCONJ: 0.07
      relation skips from PRON to PRON: 0.16
      relation skips from PUNCT to PRON: 0.08
      relation skips from PUNCT to PUNCT: 0.13
      relation skips from VERB to CCONJ: 0.06
      relation skips from VERB to NOUN: -0.15
      relation skips from VERB to PART: -0.13
      relation skips from VERB to PUNCT: -0.09
      relation starts ADV: 0.01
      relation starts AUX: 0.13
      relation starts AUX after ADJ: 0.09
      relation starts AUX after CCONJ: 0.05
      relation starts AUX after PRON: -0.08
      relation starts AUX after PROPN: -0.11
      relation starts AUX after PUNCT: 0.06
      relation starts AUX after VERB: -0.13
      relation starts AUX after none: 0.08
      relation starts PRON: 0.05
      relation starts PRON after NOUN: -0.1
      relation starts PRON after PRON: 0.05
      relation starts VERB: -0.06
      relation starts VERB after ADV: 0.05
      relation starts VERB after CCONJ: -0.06
      relation starts VERB after NOUN: -0.06
      relation starts VERB after PRON: 0.02
      relation starts VERB after SCONJ: 0.12
      root ADJ has advcl: 0.04
      root ADJ has cc: -0.12
      root ADJ has conj: 0.11
      root ADJ has det: -0.15
      root ADJ has nsubj: 0.05
      root ADJ has punct: -0.02
      root ADJ has xcomp: -0.13
      root NOUN has acl: -0.01
      root NOUN has acl:relcl: 0.06
      root NOUN has advcl: -0.13
      root NOUN has advmod: -0.05
      root NOUN has amod: 0.08
      root NOUN has case: -0.1
      root NOUN has conj: -0.03
      root NOUN has cop: 0.12
      root NOUN has det: -0.05
      root NOUN has nmod: -0.07
      root NOUN has nsubj: 0.16
      root NOUN has nummod: -0.07
      root NOUN has obl: -0.13
      root NOUN has punct: -0.05
      root PROPN has appos: -0.13
      root PROPN has obl: 0.13
      root PROPN has punct: -0.04
      root VERB has advcl: -0.06
      root VERB has advmod: -0.05
      root VERB has aux: -0.04
      root VERB has aux:tense: 0.06
      root VERB has ccomp: 0.07
      root VERB has cop: -0.1
      root VERB has dep: -0.1
      root VERB has discourse: 0.08
      root VERB has expl: -0.17
      root VERB has iobj: -0.06
      root VERB has mark: -0.18
      root VERB has nsubj:pass: 0.12
      root VERB has obj: -0.05
      root VERB has obl: 0.06
      root VERB has obl:unmarked: -0.11
      root VERB has punct: 0.08
      root VERB has xcomp: -0.05
      rule name-in-apposition: 0.09
      rule possessive: 0.15
      rule town-and-region: 0.09
      rule verb-and-complement: -0.01
      rule verb-without-complement: -0.18
      sentence ends with ": 0.08
      sentence ends with .: 0.06
      sentence ends with ?: -0.11
      sentence less sure than 0.3: -0.05
      sentence less sure than 0.4: -0.1
      sentence less sure than 0.5: -0.09
      sentence less sure than 0.6: -0.04
      sentence less sure than 0.7: -0.08
      sentence less sure than 0.8: 0.05
      sentence less sure than 0.9: -0.01
      sentence less sure than 0.98: 0.18
      subject after word ,: 0.12
      'subject after word :': -0.3
      subject after word ;: 0.17
      subject after word and: 0.04
      subject after word as: -0.07
      subject after word but: 0.08
      subject after word de: -0.13
      subject after word for: 0.09
      subject after word if: 0.18
      subject after word none: 0.04
      subject after word que: 0.07
      subject after word that: 0.06
      subject after word think: 0.09
      subject after word to: -0.1
      subject after word where: -0.1
      subject before word ,: 0.03
      subject before word .: 0.14
      subject before word could: 0.08
      subject before word had: 0.07
      subject before word has: 0.06
      subject before word is: -0.03
      subject before word said: 0.12
      subject before word se: 0.06
      subject before word that: 0.09
      subject before word will: -0.04
      subject ends ADJ: 0.03
      subject ends ADJ before PRON: 0.11
      subject ends NOUN: 0.05
      subject ends NOUN before ADP: -0.11
      subject ends NOUN before AUX: 0.09
      subject ends NOUN before PRON: 0.16
      subject ends NOUN before VERB: 0.09
      subject ends PRON: 0.11
      subject ends PRON before ADV: 0.03
      subject ends PRON before AUX: 0.02
      subject ends PRON before VERB: 0.04
      subject ends PROPN: 0.09
      subject ends PROPN before ADP: -0.12
      subject ends PROPN before AUX: 0.11
      subject ends PROPN before PRON: -0.1
      subject ends PROPN before PUNCT: 0.02
      subject lacks acl:relcl: 0.03
      subject lacks appos: -0.12
      subject lacks cc: -0.11
      subject lacks cop: -0.07
      subject lacks punct: -0.14
      subject path expl: 0.07
      subject path nsubj: 0.11
      subject path nsubj:pass: 0.1
      subject path up acl: -0.07
      subject path up acl nsubj: 0.13
      subject path up acl:relcl: 0.13
      subject path up conj nsubj: 0.08
      subject path up cop nsubj: 0.01
      subject path up xcomp nsubj: -0.06
      subject path up xcomp up acl:relcl: 0.08
      subject starts ADJ: 0.06
      subject starts DET: 0.23
      subject starts DET after ADP: -0.09
      subject starts DET after ADV: 0.08
      subject starts DET after CCONJ: 0.08
      subject starts DET after SCONJ: 0.06
      subject starts DET after VERB: -0.07
      subject starts DET after none: 0.11
      subject starts NOUN: 0.08
      subject starts NOUN after VERB: 0.07
      subject starts NOUN after none: -0.03
      subject starts PRON: 0.12
      subject starts PRON after AUX: 0.17
      subject starts PRON after CCONJ: 0.07
      subject starts PRON after NOUN: -0.06
      subject starts PRON after PRON: -0.14
      subject starts PRON after PUNCT: 0.03
      subject starts PRON after SCONJ: 0.11
      subject starts PRON after VERB: 0.06
      subject starts PRON after none: 0.08
      subject starts PROPN: 0.2
      subject starts PROPN after SCONJ: 0.07
      subject starts PROPN after VERB: 0.08
      subject starts PROPN after none: 0.15
      words in a row less sure than 0.1: -0.08
      words in a row less sure than 0.2: -0.09
      words in a row less sure than 0.3: -0.02
      words in a row less sure than 0.4: -0.04
      words in a row less sure than 0.5: -0.09
      words in a row less sure than 0.6: -0.03
      words in a row less sure than 0.7: -0.02
      words in a row less sure than 0.8: -0.13
      words in a row less sure than 0.9: -0.06
      words in a row less sure than 0.98: -0.04
      words with gaps less sure than 0.1: -0.09
      words with gaps less sure than 0.2: -0.04
      words with gaps less sure than 0.3: -0.11
      words with gaps less sure than 0.4: -0.14
      words with gaps less sure than 0.5: -0.03
      words with gaps less sure than 0.7: -0.02
      words with gaps less sure than 0.8: -0.04
      words with gaps less sure than 0.9: -0.04
      words with gaps less sure than 0.98: -0.09
    spacy/en_*:
      always: 0.45
      clause acl at distance 1: 0.06
      clause acl has obl: 0.1
      clause acl has obl:agent: -0.05
      clause acl:relcl has obj: -0.07
      clause advcl VBG under VBD: 0.11
      clause advcl at distance 5+: 0.07
      clause advcl has mark: 0.11
      clause advcl has nsubj: 0.02
      clause advcl has obj: 0.07
      clause advcl has punct: 0.08
      clause advcl under ccomp: 0.12
      clause advcl under root: -0.09
      clause ccomp at distance 5+: -0.09
      clause ccomp has advmod: -0.06
      clause ccomp has nsubj: -0.09
      clause ccomp has obj: 0.06
      clause conj VBD under VBD: 0.16
      clause conj VBN under VBN: 0.08
      clause conj at distance 2: -0.11
      clause conj at distance 4: 0.06
      clause conj has advmod: 0.05
      clause conj has nsubj: 0.04
      clause conj has punct: 0.05
      clause conj under ccomp: -0.11
      clause cop VB under JJ: 0.1
      clause cop VBP under JJ: 0.07
      clause cop at distance 1: 0.02
      clause cop at distance 4: -0.05
      clause cop under advcl: 0.08
      clause has several advmod: -0.03
      clause has several nsubj: -0.11
      clause has several obj: -0.09
      clause has several obl: -0.03
      clause has several punct: 0.03
      clause nmod:poss has case: 0.13
      clause root VB under none: -0.05
      clause root VBD under none: 0.11
      clause root VBN under none: -0.02
      clause root VBP under none: 0.05
      clause root at distance 13+: -0.09
      clause root at distance 3: 0.03
      clause root at distance 4: 0.06
      clause root has advcl: -0.03
      clause root has advmod: 0.05
      clause root has aux: 0.11
      clause root has ccomp: 0.07
      clause root has compound:prt: -0.09
      clause root has expl: 0.09
      clause root has obj: -0.03
      clause root has obl: -0.06
      clause root has obl:unmarked: -0.08
      clause root has punct: 0.05
      clause root has xcomp: -0.08
      clause root under none: -0.01
      clause xcomp VB under JJ: -0.13
      clause xcomp VB under VBN: -0.09
      clause xcomp VB under VBP: 0.06
      clause xcomp at distance 2: 0.12
      clause xcomp at distance 3: -0.07
      clause xcomp has advmod: -0.09
      clause xcomp has mark: -0.05
      clause xcomp has obj: -0.05
      clause xcomp under xcomp: -0.1
      gaps 0: 0.12
      gaps 1: 0.09
      gaps 2: 0.01
      gaps 3: -0.08
      heads less sure than 0.4: -0.05
      heads less sure than 0.7: -0.03
      heads less sure than 0.8: -0.07
      heads less sure than 0.9: 0.03
      heads less sure than 0.98: -0.02
      joints less sure than 0.2: 0.04
      joints less sure than 0.3: 0.04
      joints less sure than 0.4: -0.05
      joints less sure than 0.5: -0.03
      joints less sure than 0.6: -0.06
      joints less sure than 0.7: 0.03
      joints less sure than 0.8: -0.03
      joints less sure than 0.98: -0.12
      no probabilities: -0.38
      object after word ": 0.12
      object after word ,: -0.06
      object after word have: 0.03
      object after word in: 0.04
      object after word is: 0.05
      object after word know: 0.11
      object after word on: -0.09
      object after word with: 0.08
      object before word ): -0.08
      object before word ,: 0.1
      object before word .: 0.04
      'object before word :': -0.09
      object before word ?: 0.19
      object before word and: 0.05
      object before word at: 0.07
      object before word for: -0.07
      object before word from: -0.08
      object ends ADJ before PUNCT: 0.04
      object ends ADV: 0.17
      object ends NOUN: -0.01
      object ends NOUN before ADP: 0.08
      object ends NOUN before ADV: 0.06
      object ends NOUN before PROPN: 0.05
      object ends NOUN before PUNCT: 0.06
      object ends NOUN before SCONJ: -0.07
      object ends NOUN before VERB: -0.08
      object ends NUM: 0.06
      object ends PROPN: 0.02
      object ends PROPN before ADP: -0.07
      object ends PROPN before PUNCT: 0.08
      object ends VERB: 0.05
      object goes back: 0.11
      object lacks acl: -0.11
      object lacks acl:relcl: -0.1
      object lacks cc: 0.09
      object lacks conj: -0.05
      object lacks mark: 0.05
      object lacks nsubj: -0.09
      object lacks parataxis: -0.06
      object lacks punct: -0.09
      object path ccomp: 0.03
      object path iobj: 0.1
      object path obj: -0.05
      object path obj conj: 0.1
      object path obl:agent: -0.04
      object path obl:unmarked: -0.1
      object path up cop: 0.1
      object path up cop advcl: -0.13
      object path up cop obl: -0.02
      object path up nmod:poss: 0.11
      object path xcomp: -0.05
      object skips ADJ: -0.04
      object skips CCONJ: -0.04
      object skips NOUN: -0.04
      object skips NUM: -0.09
      object skips PART: 0.08
      object skips PRON: -0.03
      object skips VERB: -0.1
      object skips commas 1: 0.09
      object starts ADJ: 0.05
      object starts ADJ after ADP: 0.08
      object starts ADJ after AUX: -0.06
      object starts ADJ after VERB: -0.03
      object starts ADP: -0.03
      object starts ADP after PROPN: -0.09
      object starts ADP after none: 0.03
      object starts ADV: -0.02
      object starts ADV after PUNCT: -0.1
      object starts DET: 0.13
      object starts DET after ADP: 0.06
      object starts DET after AUX: -0.11
      object starts DET after PUNCT: -0.07
      object starts DET after VERB: -0.08
      object starts NOUN: -0.06
      object starts NOUN after ADP: 0.07
      object starts NOUN after VERB: -0.02
      object starts NUM: -0.03
      object starts PART after NOUN: 0.11
      object starts PRON: 0.02
      object starts PRON after VERB: 0.1
      object starts PROPN: 0.11
      object starts PROPN after ADP: 0.11
      object starts PROPN after PUNCT: 0.06
      object starts PROPN after VERB: -0.07
      object starts SCONJ after NOUN: -0.03
      object starts VERB: -0.07
      relation after word ,: -0.04
      relation after word also: 0.1
      relation after word and: 0.11
      relation after word attached: -0.22
      relation after word he: 0.05
      relation after word i: 0.03
      relation after word it: 0.03
      relation after word none: 0.14
      relation after word she: 0.08
      relation after word that: -0.08
      relation after word who: 0.07
      relation after word you: 0.05
      relation before word .: 0.07
      relation before word a: -0.02
      relation before word and: -0.06
      relation before word if: 0.12
      relation before word that: 0.08
      relation before word this: 0.06
      relation ends ADP: -0.15
      relation ends ADP before DET: -0.1
      relation ends ADP before PROPN: 0.1
      relation ends ADV: 0.06
      relation ends AUX before ADJ: -0.07
      relation ends VERB: 0.04
      relation ends VERB before ADP: 0.07
      relation ends VERB before CCONJ: -0.07
      relation ends VERB before DET: -0.05
      relation ends VERB before NOUN: 0.08
      relation ends VERB before NUM: 0.07
      relation ends VERB before PRON: -0.02
      relation ends VERB before PUNCT: 0.1
      relation goes back: 0.1
      relation lacks advcl: -0.04
      relation lacks ccomp: -0.14
      relation lacks mark: 0.01
      relation lacks punct: -0.08
      relation skips ADJ: 0.09
      relation skips AUX: -0.1
      relation skips CCONJ: -0.04
      relation skips DET: -0.03
      relation skips PART: -0.07
      relation skips PRON: -0.09
      relation skips PROPN: 0.05
      relation skips PUNCT: -0.04
      relation skips commas 0: -0.07
      relation skips commas 1: -0.06
      relation skips from PRON to PRON: 0.1
      relation skips from PUNCT to PUNCT: 0.05
      relation skips from VERB to CCONJ: 0.08
      relation skips from VERB to PART: -0.1
      relation starts ADV: 0.08
      relation starts ADV after PRON: 0.06
      relation starts AUX: 0.03
      relation starts AUX after CCONJ: 0.03
      relation starts AUX after NOUN: -0.03
      relation starts AUX after PRON: -0.01
      relation starts AUX after PROPN: -0.15
      relation starts AUX after none: 0.11
      relation starts VERB: -0.04
      relation starts VERB after CCONJ: -0.1
      relation starts VERB after NOUN: 0.04
      relation starts VERB after PRON: 0.06
      relation starts VERB after PROPN: -0.08
      relation starts VERB after SCONJ: 0.08
      root ADJ has advcl: 0.09
      root ADJ has advmod: 0.06
      root ADJ has nsubj: 0.08
      root ADJ has xcomp: -0.13
      root NOUN has acl:relcl: -0.09
      root NOUN has cop: 0.04
      root NOUN has det: -0.06
      root NOUN has nsubj: 0.08
      root NOUN has nummod: -0.1
      root NOUN has punct: -0.07
      root PROPN has obl: 0.14
      root VERB has advmod: -0.04
      root VERB has aux: -0.05
      root VERB has cc: -0.06
      root VERB has ccomp: -0.14
      root VERB has discourse: 0.08
      root VERB has expl: -0.12
      root VERB has iobj: 0.11
      root VERB has mark: -0.04
      root VERB has nsubj: 0.09
      root VERB has nsubj:pass: 0.1
      root VERB has obj: 0.06
      root VERB has obl: 0.02
      root VERB has obl:unmarked: -0.11
      root VERB has parataxis: -0.03
      root VERB has punct: -0.03
      root VERB has xcomp: 0.05
      rule adjective-and-complement: 0.06
      rule apposition: -0.18
      rule name-in-apposition: 0.05
      rule possessive: 0.12
      rule town-and-region: 0.09
      rule verb-without-complement: -0.08
      sentence ends with ": 0.06
      sentence ends with .: 0.23
      sentence ends with ?: -0.1
      sentence less sure than 0.3: 0.03
      sentence less sure than 0.4: 0.06
      sentence less sure than 0.5: -0.11
      sentence less sure than 0.6: 0.04
      sentence less sure than 0.7: -0.05
      sentence less sure than 0.8: -0.04
      sentence less sure than 0.9: -0.07
      sentence less sure than 0.98: 0.07
      'subject after word :': -0.19
      subject after word and: 0.04
      subject after word as: -0.07
      subject after word but: 0.08
      subject after word for: 0.09
      subject after word if: 0.18
      subject after word in: 0.08
      subject after word none: -0.02
      subject after word that: 0.06
      subject after word think: 0.09
      subject after word to: -0.1
      subject after word where: -0.1
      subject before word ,: 0.07
      subject before word could: 0.08
      subject before word has: 0.06
      subject before word said: 0.12
      subject before word that: 0.09
      subject before word will: -0.04
      subject ends NOUN: 0.05
      subject ends NOUN before ADV: 0.11
      subject ends NOUN before PRON: 0.11
      subject ends NOUN before PUNCT: -0.12
      subject ends NOUN before VERB: 0.11
      subject ends PRON: 0.01
      subject ends PROPN: 0.09
      subject ends PROPN before PUNCT: 0.1
      subject ends PROPN before VERB: 0.03
      subject lacks appos: -0.06
      subject lacks case: 0.05
      subject lacks cc: -0.1
      subject lacks punct: -0.09
      subject path expl: 0.06
      subject path nsubj: -0.07
      subject path nsubj:pass: 0.03
      subject path up acl:relcl: 0.04
      subject path up advcl nsubj: 0.09
      subject path up conj nsubj: -0.08
      subject starts ADJ: 0.06
      subject starts ADJ after none: 0.07
      subject starts DET: 0.04
      subject starts DET after ADV: 0.16
      subject starts DET after PUNCT: -0.08
      subject starts DET after VERB: -0.07
      subject starts DET after none: 0.1
      subject starts NOUN: 0.09
      subject starts PRON: 0.12
      subject starts PRON after AUX: 0.07
      subject starts PRON after CCONJ: 0.12
      subject starts PRON after NOUN: -0.03
      subject starts PRON after PRON: -0.08
      subject starts PRON after SCONJ: -0.07
      subject starts PRON after VERB: 0.07
      subject starts PRON after none: 0.08
      subject starts PROPN: 0.13
      subject starts PROPN after PUNCT: -0.04
      subject starts PROPN after none: 0.06
      words in a row less sure than 0.2: -0.08
      words in a row less sure than 0.4: -0.07
      words in a row less sure than 0.6: 0.02
      words in a row less sure than 0.8: -0.05
      words in a row less sure than 0.9: -0.05
      words in a row less sure than 0.98: -0.13
      words with gaps less sure than 0.1: -0.03
      words with gaps less sure than 0.4: -0.01
      words with gaps less sure than 0.5: 0.01
      words with gaps less sure than 0.6: -0.03
      words with gaps less sure than 0.7: -0.05
      words with gaps less sure than 0.8: -0.04
      words with gaps less sure than 0.9: -0.04
      words with gaps less sure than 0.98: -0.02
    spacy/de_*:
      always: 0.32
      clause cop VAFIN under ADJD: 0.08
      clause root VVFIN under none: 0.09
      clause root has obj: 0.1
      clause root has punct: 0.04
      clause root under none: 0.06
      gaps 3: 0.07
      heads less sure than 0.6: 0.05
      joints less sure than 0.2: -0.04
      joints less sure than 0.3: -0.09
      joints less sure than 0.4: 0.06
      joints less sure than 0.5: -0.09
      joints less sure than 0.6: 0.03
      joints less sure than 0.9: -0.07
      no probabilities: -0.07
      object after word ,: 0.16
      object before word ,: -0.09
      object ends ADV: -0.08
      object ends AUX: 0.11
      object ends AUX before PUNCT: 0.1
      object ends PRON: 0.09
      object ends PROPN: -0.06
      object ends PROPN before PUNCT: -0.13
      object path obj: 0.08
      object skips VERB: -0.08
      object skips commas 0: -0.11
      object starts ADP: 0.05
      object starts ADP after NOUN: -0.08
      object starts ADV: -0.09
      object starts SCONJ after PUNCT: 0.1
      relation before word .: -0.09
      relation ends ADP: 0.15
      relation ends VERB: -0.05
      relation lacks mark: 0.1
      relation lacks punct: 0.07
      relation skips ADP: 0.08
      relation skips ADV: -0.13
      relation skips NOUN: 0.08
      relation skips commas 0: 0.07
      relation skips commas 1: 0.12
      relation starts AUX: 0.11
      root ADJ has nsubj: 0.06
      root VERB has advmod: 0.07
      root VERB has conj: -0.13
      root VERB has nsubj: 0.04
      root VERB has punct: 0.02
      rule verb-and-complement: 0.04
      sentence ends with .: -0.04
      sentence less sure than 0.4: -0.07
      sentence less sure than 0.6: -0.02
      sentence less sure than 0.7: -0.06
      sentence less sure than 0.8: 0.03
      sentence less sure than 0.9: 0.02
      sentence less sure than 0.98: 0.05
      subject after word none: -0.08
      subject ends NOUN: 0.12
      subject ends NOUN before AUX: 0.06
      subject path nsubj: 0.06
      subject starts DET after none: 0.06
      words with gaps less sure than 0.6: 0.02
      words with gaps less sure than 0.7: 0.04
    spacy/es_*:
      always: 0.12
      clause cop under root: 0.06
      clause root VERB under none: 0.11
      clause root at distance 8+: 0.07
      clause root has obj: -0.07
      clause root under none: 0.01
      gaps 0: 0.11
      gaps 1: -0.03
      heads less sure than 0.7: -0.04
      heads less sure than 0.8: 0.04
      heads less sure than 0.9: -0.08
      heads less sure than 0.98: 0.05
      joints less sure than 0.6: -0.03
      joints less sure than 0.8: -0.08
      no probabilities: -0.08
      object after word ,: -0.1
      object after word en: 0.06
      object before word y: 0.1
      object ends PROPN before PUNCT: -0.07
      object goes back: -0.03
      object path obl: 0.07
      object path obl:arg: 0.1
      object skips PUNCT: -0.08
      object starts ADP: 0.07
      object starts ADP after none: 0.09
      relation after word ,: 0.06
      relation after word que: 0.05
      relation before word el: 0.08
      relation ends ADP: 0.02
      relation ends AUX: -0.03
      relation ends VERB: 0.02
      relation goes back: -0.08
      relation lacks advmod: 0.08
      relation skips ADP: -0.08
      relation starts AUX: -0.08
      relation starts PRON: 0.06
      relation starts VERB: 0.04
      root ADJ has advmod: -0.12
      root VERB has advmod: 0.05
      root VERB has ccomp: 0.08
      root VERB has nsubj: -0.02
      root VERB has obj: -0.07
      root VERB has obl: -0.08
      rule verb-without-complement: -0.06
      sentence less sure than 0.7: 0.03
      sentence less sure than 0.8: 0.09
      sentence less sure than 0.98: 0.06
      subject after word none: 0.09
      subject ends ADJ: -0.1
      subject ends NOUN: -0.07
      subject ends NOUN before PRON: -0.09
      subject lacks case: -0.16
      subject path nsubj: -0.1
      subject path up cop nsubj: 0.09
      subject starts DET after ADP: -0.14
      subject starts DET after CCONJ: 0.16
      subject starts PROPN: 0.1
      subject starts PROPN after none: 0.08
      words in a row less sure than 0.8: -0.03
      words in a row less sure than 0.98: 0.03
      words with gaps less sure than 0.3: -0.05
      words with gaps less sure than 0.5: 0.03
      words with gaps less sure than 0.6: 0.04
      words with gaps less sure than 0.7: 0.03
      words with gaps less sure than 0.98: 0.02
    spacy/fr_*:
      always: 0.19
      clause cop under root: 0.05
      clause has several punct: -0.12
      clause root has advmod: -0.07
      gaps 1: 0.09
      gaps 2: -0.07
      heads less sure than 0.6: 0.08
      heads less sure than 0.7: 0.06
      heads less sure than 0.8: 0.06
      heads less sure than 0.9: 0.05
      heads less sure than 0.98: -0.02
      joints less sure than 0.7: 0.05
      joints less sure than 0.98: -0.06
      object before word .: 0.06
      object ends ADJ: 0.05
      object ends NOUN before PUNCT: -0.06
      object ends PROPN: 0.05
      object path obl:arg: -0.05
      object path up cop: -0.09
      object starts ADP: -0.04
      object starts DET: 0.05
      relation before word la: 0.05
      relation before word les: 0.07
      relation ends ADP before DET: 0.07
      relation ends ADP before NOUN: -0.06
      relation lacks advmod: 0.1
      relation lacks punct: -0.15
      relation skips ADV: 0.08
      relation starts AUX: -0.04
      relation starts AUX after PRON: -0.08
      relation starts VERB after NOUN: 0.07
      root NOUN has cop: 0.06
      root NOUN has nsubj: 0.05
      root VERB has aux:tense: 0.06
      root VERB has nsubj:pass: -0.1
      root VERB has obl:arg: -0.09
      root VERB has punct: -0.04
      rule verb-and-complement: 0.01
      rule verb-without-complement: -0.08
      sentence less sure than 0.6: -0.04
      sentence less sure than 0.7: -0.06
      sentence less sure than 0.98: -0.05
      subject after word ,: 0.03
      subject after word none: 0.16
      subject before word se: 0.11
      subject ends NOUN: -0.04
      subject ends NOUN before VERB: 0.08
      subject ends PRON before VERB: 0.08
      subject starts DET: -0.06
      subject starts PRON after none: 0.08
      subject starts PROPN: 0.07
      words in a row less sure than 0.4: -0.05
      words with gaps less sure than 0.8: -0.05
      words with gaps less sure than 0.98: -0.12
    spacy/it_*:
      always: 0.11
      clause root has aux: -0.09
      gaps 0: 0.1
      gaps 1: -0.05
      heads less sure than 0.9: -0.06
      heads less sure than 0.98: -0.08
      joints less sure than 0.8: 0.08
      object ends ADJ: -0.07
      object ends PROPN before PUNCT: 0.13
      object goes back: -0.09
      object lacks punct: 0.16
      object starts DET: -0.06
      relation ends VERB: 0.06
      relation skips VERB: -0.12
      relation skips commas 0: -0.12
      root NOUN has nsubj: -0.12
      root VERB has advcl: -0.11
      root VERB has aux: -0.06
      root VERB has nsubj: -0.11
      root VERB has obj: 0.06
      root VERB has punct: 0.08
      subject path nsubj: 0.12
      subject starts DET: 0.14
      words in a row less sure than 0.98: 0.08
    spacy/pt_*:
      always: 0.36
      clause advcl VERB under VERB: -0.11
      clause advcl at distance 5+: -0.13
      clause appos has flat:name: -0.15
      clause cop under root: 0.08
      clause has several punct: -0.1
      clause root at distance 5+: -0.1
      clause xcomp at distance 1: 0.11
      clause xcomp has obj: 0.09
      gaps 0: 0.11
      gaps 1: -0.04
      gaps 2: -0.06
      heads less sure than 0.6: -0.04
      heads less sure than 0.8: -0.04
      joints less sure than 0.3: -0.05
      joints less sure than 0.5: 0.08
      joints less sure than 0.7: -0.05
      joints less sure than 0.8: -0.03
      joints less sure than 0.9: 0.03
      joints less sure than 0.98: 0.07
      no probabilities: -0.07
      object before word ,: 0.09
      object before word .: -0.05
      object ends NOUN: 0.02
      object ends NOUN before PUNCT: 0.06
      object ends PROPN: -0.06
      object ends PROPN before PUNCT: 0.06
      object goes back: 0.04
      object starts DET: -0.12
      relation ends ADP before NOUN: -0.05
      relation ends VERB: -0.04
      relation goes back: -0.08
      relation lacks conj: 0.08
      relation lacks punct: 0.02
      relation skips DET: -0.07
      relation skips NOUN: -0.05
      relation skips PRON: 0.08
      relation skips VERB: 0.1
      relation skips commas 0: -0.04
      relation skips commas 1: -0.1
      relation starts ADV: 0.08
      relation starts VERB: 0.08
      root VERB has advcl: 0.05
      root VERB has ccomp: 0.05
      sentence ends with .: -0.14
      sentence less sure than 0.5: 0.05
      sentence less sure than 0.8: -0.05
      sentence less sure than 0.98: 0.02
      subject after word none: 0.05
      subject before word ,: -0.05
      subject ends PROPN before VERB: 0.07
      subject path nsubj: 0.04
      subject starts DET: 0.11
      subject starts DET after PUNCT: 0.08
      words in a row less sure than 0.2: -0.09
      words in a row less sure than 0.5: -0.05
      words in a row less sure than 0.7: -0.05
      words in a row less sure than 0.98: 0.06
      words with gaps less sure than 0.1: 0.07
      words with gaps less sure than 0.7: -0.08
      words with gaps less sure than 0.8: -0.04
      words with gaps less sure than 0.9: 0.03
      words with gaps less sure than 0.98: 0.04
    spacy/nl_*:
      always: 0.63
      gaps 3: 0.06
      joints less sure than 0.9: -0.07
      object goes back: 0.1
      object starts DET: 0.07
      relation goes back: 0.07
      relation lacks punct: 0.08
      relation starts AUX: 0.05
      relation starts VERB: -0.07
      sentence less sure than 0.7: 0.04
      subject ends NOUN: -0.11
      subject ends PRON: 0.09
    spacy/*_trf:
      always: 0.16
      clause root at distance 2: -0.1
      clause root has advcl: -0.07
      clause root has aux: 0.06
      gaps 1: 0.13
      heads less sure than 0.98: -0.1
      joints less sure than 0.7: 0.05
      joints less sure than 0.8: 0.09
      joints less sure than 0.9: 0.13
      joints less sure than 0.98: -0.07
      no probabilities: 0.07
      object before word ,: -0.05
      object before word .: 0.03
      object before word and: -0.09
      object ends NOUN: -0.06
      object ends NOUN before PUNCT: -0.04
      object ends VERB: 0.12
      object ends VERB before PUNCT: 0.1
      object lacks punct: -0.08
      object path obj: 0.07
      object skips commas 0: -0.15
      object starts DET: 0.04
      object starts DET after VERB: -0.07
      object starts SCONJ: 0.11
      relation ends AUX: 0.03
      relation ends VERB before DET: -0.05
      relation lacks advcl: -0.09
      relation lacks punct: 0.03
      relation skips VERB: -0.05
      relation skips commas 0: -0.06
      relation skips from PRON to PRON: -0.08
      relation starts AUX after PRON: -0.1
      relation starts VERB: 0.04
      relation starts VERB after PRON: 0.09
      root NOUN has cop: 0.06
      root NOUN has det: 0.09
      root NOUN has nsubj: 0.07
      root VERB has advcl: -0.08
      root VERB has aux: 0.15
      root VERB has conj: 0.08
      root VERB has nsubj: 0.09
      root VERB has obj: -0.07
      root VERB has obl:unmarked: -0.11
      root VERB has punct: -0.03
      rule verb-and-complement: 0.05
      sentence ends with .: -0.07
      sentence less sure than 0.5: -0.05
      sentence less sure than 0.9: -0.1
      sentence less sure than 0.98: -0.18
      subject after word none: 0.03
      subject before word is: -0.09
      subject ends PRON before VERB: -0.07
      subject path nsubj: 0.08
      subject path up cop nsubj: 0.07
      subject starts ADJ: 0.09
      subject starts DET: -0.12
      words in a row less sure than 0.8: 0.07
      words in a row less sure than 0.9: 0.08
      words with gaps less sure than 0.6: 0.09
      words with gaps less sure than 0.9: -0.07
      words with gaps less sure than 0.98: -0.05
