# Fitted by `oie-rules calibrate`. Weights are in log-odds: above 0 means more often right.
version: 1
confidence:
  threshold: 0.5
  floor: 0.8
  intercept: 3.237
  rules:
    adverbial-clause: -0.194
    clause-on-complement: 0.004
    complement: 0.243
    complement-clause: 0.613
    continuing-clause: -0.683
    gapping: -0.081
    infinitive-as-object: 0.027
    intransitive: -0.015
    modifier-of-complement: 0.268
    modifier-of-modifier: 0.336
    modifier-of-oblique: -0.593
    oblique: 0.043
    oblique-of-report: -0.124
    relative-oblique: 0.378
    whole-clause: -0.162
  features:
    log-object-distance: -0.355
    log-object-words: 0.075
    log-relation-parts: -0.161
    log-relation-words: -0.083
    log-sentence-words: -0.055
    log-subject-distance: -0.217
    log-subject-words: 0.138
    negative-object-distance: -0.281
    negative-subject-distance: -0.045
    no-object-distance: -0.026
    no-subject-distance: 0.254
    object-has-gap: -0.461
    object-label=acl: -0.245
    object-label=advcl: -0.272
    object-label=advmod: -0.003
    object-label=appos: 0.386
    object-label=case: 0.378
    object-label=ccomp: 0.08
    object-label=conj: -0.098
    object-label=cop: 0.22
    object-label=csubj: 0.033
    object-label=nmod: -0.593
    object-label=nsubj: 0.233
    object-label=obj: -0.161
    object-label=obl: 0.312
    object-label=orphan: -0.081
    object-label=root: -0.323
    object-label=xcomp: 0.134
    object-words: -0.161
    relation-parts: -0.497
    relation-words: -0.015
    sentence-words: -0.025
    subject-label=appos: 0.056
    subject-label=conj: 0.027
    subject-label=csubj: 0.014
    subject-label=expl: -0.364
    subject-label=nmod: 0.098
    subject-label=nsubj: 0.246
    subject-label=obj: -0.391
    subject-label=obl: 0.069
    subject-label=parataxis: 0.029
    subject-label=root: 0.216
    subject-words: -0.131
    tag-after-object=ADJ: 0.303
    tag-after-object=ADP: 0.061
    tag-after-object=ADV: -0.534
    tag-after-object=AUX: 0.152
    tag-after-object=CCONJ: 0.186
    tag-after-object=DET: 0.099
    tag-after-object=NOUN: 0.065
    tag-after-object=NUM: -0.215
    tag-after-object=PART: -0.259
    tag-after-object=PRON: -0.016
    tag-after-object=PROPN: 0.217
    tag-after-object=PUNCT: 0.032
    tag-after-object=SCONJ: -0.111
    tag-after-object=VERB: 0.023
    unasserted: -0.351
  parsers:
    spacy/*:
      always: 0.22
      clause acl VBN under NNP: -0.13
      clause acl VBN under NNS: 0.08
      clause acl at distance 1: -0.04
      clause acl at distance 3: 0.12
      clause acl has mark: 0.09
      clause acl has obj: 0.07
      clause acl has obl:agent: 0.11
      clause acl has punct: -0.07
      clause acl under nmod: -0.12
      clause acl under nsubj: 0.19
      clause acl:relcl VBD under NN: 0.06
      clause acl:relcl VBZ under NN: 0.06
      clause acl:relcl VERB under NOUN: 0.09
      clause acl:relcl at distance 2: 0.11
      clause acl:relcl at distance 3: 0.06
      clause acl:relcl at distance 4: 0.07
      clause acl:relcl at distance 5+: 0.1
      clause acl:relcl has advmod: 0.06
      clause acl:relcl has aux: -0.14
      clause acl:relcl has aux:pass: 0.1
      clause acl:relcl has mark: -0.17
      clause acl:relcl has nsubj: 0.1
      clause acl:relcl has obj: 0.12
      clause acl:relcl has obl: 0.1
      clause acl:relcl has punct: -0.06
      clause acl:relcl under nsubj: 0.26
      clause acl:relcl under root: -0.06
      clause advcl VERB under VERB: -0.07
      clause advcl at distance 13+: -0.06
      clause advcl has mark: 0.25
      clause advcl has nsubj: 0.09
      clause advcl has obl: 0.02
      clause advcl has obl:unmarked: -0.15
      clause advcl has punct: -0.05
      clause advcl under xcomp: -0.2
      clause appos PROPN under NOUN: 0.19
      clause appos at distance 1: 0.08
      clause appos at distance 2: 0.17
      clause ccomp at distance 21+: -0.12
      clause ccomp at distance 3: 0.17
      clause ccomp at distance 5+: 0.05
      clause ccomp has aux: 0.21
      clause ccomp has mark: 0.19
      clause ccomp has nsubj: 0.03
      clause ccomp has obj: 0.02
      clause ccomp has obl: -0.06
      clause conj VB under VBN: -0.15
      clause conj VBD under VBD: 0.2
      clause conj VBN under VBN: 0.09
      clause conj at distance 2: -0.12
      clause conj at distance 21+: -0.26
      clause conj at distance 8+: 0.06
      clause conj has advcl: 0.1
      clause conj has advmod: 0.02
      clause conj has aux: 0.11
      clause conj has cc: 0.09
      clause conj has obl:agent: 0.1
      clause conj has punct: 0.02
      clause conj under acl:relcl: -0.13
      clause conj under ccomp: -0.12
      clause conj under root: 0.13
      clause cop AUX under NOUN: -0.04
      clause cop VAFIN under ADJD: 0.1
      clause cop VB under JJ: 0.08
      clause cop VBP under JJ: 0.05
      clause cop at distance 3: -0.07
      clause cop at distance 5+: 0.09
      clause cop under acl:relcl: 0.09
      clause cop under ccomp: 0.08
      clause cop under conj: 0.05
      clause cop under root: 0.15
      clause has several advcl: -0.12
      clause has several advmod: -0.1
      clause has several ccomp: -0.16
      clause has several conj: -0.09
      clause has several nsubj: -0.47
      clause has several nsubj:pass: -0.18
      clause has several obj: -0.52
      clause has several obl: -0.02
      clause has several obl:mod: -0.04
      clause has several punct: -0.07
      clause nmod has appos: -0.11
      clause parataxis has aux: 0.15
      clause parataxis has obj: 0.06
      clause parataxis under root: 0.19
      clause root VB under none: -0.1
      clause root VBD under none: 0.14
      clause root VERB under none: 0.05
      clause root VVFIN under none: 0.04
      clause root at distance 13+: 0.05
      clause root at distance 2: 0.04
      clause root at distance 5+: -0.02
      clause root at distance 8+: 0.15
      clause root has aux: 0.06
      clause root has ccomp: 0.11
      clause root has compound:prt: -0.1
      clause root has conj: -0.05
      clause root has dep: -0.16
      clause root has expl: 0.12
      clause root has iobj: -0.12
      clause root has mark: -0.21
      clause root has nsubj: -0.02
      clause root has obj: 0.02
      clause root has obl: -0.09
      clause root has obl:arg: 0.07
      clause root has obl:unmarked: 0.06
      clause root has punct: 0.12
      clause root has xcomp: -0.16
      clause root under none: 0.16
      clause xcomp VB under JJ: -0.15
      clause xcomp VERB under VERB: 0.06
      clause xcomp at distance 1: 0.05
      clause xcomp at distance 2: -0.07
      clause xcomp at distance 4: -0.15
      clause xcomp has advmod: -0.1
      clause xcomp has compound:prt: -0.11
      clause xcomp has conj: -0.14
      clause xcomp has mark: 0.05
      clause xcomp has obj: 0.02
      clause xcomp under root: 0.11
      gaps 0: 0.5
      gaps 1: -0.06
      gaps 2: -0.1
      gaps 3: -0.16
      heads less sure than 0.5: 0.03
      heads less sure than 0.7: -0.02
      heads less sure than 0.9: -0.09
      heads less sure than 0.98: -0.1
      joints less sure than 0.2: -0.11
      joints less sure than 0.3: -0.1
      joints less sure than 0.4: -0.09
      joints less sure than 0.5: -0.05
      joints less sure than 0.6: -0.02
      joints less sure than 0.7: -0.06
      joints less sure than 0.8: -0.09
      joints less sure than 0.9: -0.05
      joints less sure than 0.98: -0.12
      no probabilities: -0.63
      object after word ": 0.08
      object after word a: -0.13
      object after word de: -0.09
      object after word is: 0.02
      object after word know: 0.1
      object after word none: -0.07
      object before word ,: 0.08
      object before word .: 0.07
      'object before word :': 0.07
      object before word ;: 0.13
      object before word ?: 0.18
      object before word and: 0.04
      object before word at: 0.08
      object before word en: 0.1
      object before word for: -0.09
      object before word y: 0.12
      object ends ADJ: 0.11
      object ends ADJ before ADP: 0.09
      object ends ADJ before CCONJ: 0.16
      object ends ADJ before PRON: 0.12
      object ends ADJ before PUNCT: 0.01
      object ends NOUN: 0.13
      object ends NOUN before ADV: 0.07
      object ends NOUN before AUX: -0.21
      object ends NOUN before DET: 0.1
      object ends NOUN before PRON: 0.07
      object ends NOUN before PROPN: 0.09
      object ends NOUN before PUNCT: 0.01
      object ends NOUN before SCONJ: -0.09
      object ends NUM: 0.13
      object ends NUM before PUNCT: 0.05
      object ends PRON before ADP: 0.09
      object ends PRON before PUNCT: 0.05
      object ends PROPN: 0.08
      object ends PROPN before ADP: 0.1
      object ends PROPN before CCONJ: 0.13
      object ends PROPN before PUNCT: 0.05
      object ends PUNCT: 0.13
      object ends VERB: -0.09
      object goes back: 0.04
      object lacks advcl: -0.09
      object lacks advmod: 0.07
      object lacks appos: -0.1
      object lacks case: -0.09
      object lacks cc: 0.08
      object lacks conj: 0.05
      object lacks mark: 0.09
      object lacks nsubj: -0.21
      object lacks obl: -0.11
      object lacks punct: 0.05
      object path appos: 0.03
      object path ccomp: -0.04
      object path compound: 0.09
      object path nsubj: -0.09
      object path obj: 0.11
      object path obj conj: 0.12
      object path obj nmod: 0.04
      object path obl: 0.1
      object path obl:agent: 0.18
      object path obl:arg: 0.13
      object path up appos: 0.13
      object path up cop: 0.12
      object path up cop obl: -0.01
      object skips ADJ: -0.04
      object skips ADP: -0.09
      object skips ADV: -0.04
      object skips CCONJ: -0.11
      object skips DET: -0.07
      object skips NOUN: -0.07
      object skips NUM: -0.17
      object skips PRON: -0.18
      object skips PROPN: -0.09
      object skips PUNCT: -0.1
      object skips SCONJ: -0.14
      object skips commas 0: -0.02
      object skips from ADP to PUNCT: -0.16
      object starts ADJ: 0.1
      object starts ADJ after ADP: 0.02
      object starts ADJ after VERB: 0.07
      object starts ADP: 0.07
      object starts ADP after none: 0.1
      object starts ADV: 0.05
      object starts AUX: -0.2
      object starts DET: 0.15
      object starts DET after ADP: -0.06
      object starts DET after ADV: 0.06
      object starts DET after VERB: -0.05
      object starts NOUN: 0.01
      object starts NUM: 0.06
      object starts NUM after ADP: 0.07
      object starts NUM after VERB: 0.14
      object starts PRON after ADP: 0.11
      object starts PRON after VERB: 0.09
      object starts PROPN: 0.05
      object starts PROPN after ADP: 0.07
      object starts SCONJ: 0.16
      object starts SCONJ after VERB: 0.18
      object starts VERB: -0.12
      relation after word ,: 0.03
      relation after word also: 0.15
      relation after word and: 0.14
      relation after word attached: -0.35
      relation after word he: 0.13
      relation after word i: 0.05
      relation after word none: 0.11
      relation after word or: -0.14
      relation after word that: -0.15
      relation after word who: 0.08
      relation after word you: 0.04
      relation before word ": -0.11
      'relation before word :': -0.16
      relation before word a: 0.05
      relation before word la: 0.07
      relation before word our: -0.12
      relation ends ADJ: -0.08
      relation ends ADP: 0.12
      relation ends ADP before ADJ: 0.05
      relation ends ADP before DET: 0.05
      relation ends ADP before NOUN: 0.07
      relation ends ADP before NUM: 0.08
      relation ends ADP before PROPN: 0.11
      relation ends AUX: -0.01
      relation ends NOUN: -0.2
      relation ends PROPN: -0.14
      relation ends PROPN before PUNCT: -0.12
      relation ends VERB: 0.05
      relation ends VERB before ADJ: -0.03
      relation ends VERB before ADP: -0.12
      relation ends VERB before ADV: -0.1
      relation ends VERB before CCONJ: 0.06
      relation ends VERB before NOUN: 0.05
      relation ends VERB before NUM: 0.1
      relation ends VERB before PRON: -0.09
      relation ends VERB before PUNCT: 0.17
      relation ends VERB before SCONJ: 0.1
      relation goes back: 0.1
      relation lacks acl: 0.1
      relation lacks acl:relcl: -0.14
      relation lacks appos: -0.17
      relation lacks cc: 0.1
      relation lacks ccomp: -0.17
      relation lacks conj: 0.03
      relation lacks dep: -0.15
      relation lacks mark: 0.02
      relation lacks nsubj: -0.01
      relation lacks obj: -0.13
      relation lacks obl: -0.06
      relation lacks parataxis: -0.14
      relation lacks punct: -0.01
      relation lacks xcomp: -0.09
      relation skips ADP: -0.03
      relation skips ADV: -0.05
      relation skips AUX: -0.06
      relation skips CCONJ: -0.07
      relation skips DET: -0.13
      relation skips NUM: -0.03
      relation skips PART: -0.13
      relation skips PRON: -0.01
      relation skips PROPN: 0.05
      relation skips PUNCT: -0.02
      relation skips SCONJ: -0.2
      relation skips VERB: -0.1
      relation skips commas 0: -0.08
      relation skips commas 1: -0.08
      relation skips from ADP to CCONJ: 0.09
      relation skips from ADP to NOUN: -0.12
      relation skips from ADV to ADV: 0.08
      relation skips from AUX to CCONJ: 0.13
      relation skips from AUX to PUNCT: 0.08
      relation skips from CCONJ to CCONJ: -0.18
      relation skips from DET to NOUN: 0.11
      relation skips from PRON to PRON: 0.13
      relation skips from PRON to VERB: 0.13
      relation skips from PUNCT to PRON: 0.1
      relation skips from PUNCT to PUNCT: 0.16
      relation skips from VERB to CCONJ: 0.07
      relation skips from VERB to NOUN: -0.2
      relation starts ADV after PROPN: 0.12
      relation starts AUX: 0.08
      relation starts AUX after CCONJ: 0.08
      relation starts AUX after NOUN: -0.04
      relation starts AUX after PRON: -0.04
      relation starts AUX after PROPN: -0.15
      relation starts AUX after PUNCT: 0.02
      relation starts AUX after none: 0.1
      relation starts PRON after NOUN: -0.14
      relation starts PRON after PRON: 0.09
      relation starts VERB: -0.06
      relation starts VERB after ADP: -0.19
      relation starts VERB after ADV: 0.18
      relation starts VERB after PRON: 0.1
      relation starts VERB after PROPN: -0.09
      relation starts VERB after SCONJ: 0.11
      root ADJ has advcl: 0.11
      root ADJ has advmod: -0.1
      root ADJ has aux: 0.08
      root ADJ has conj: 0.12
      root ADJ has det: -0.15
      root ADJ has xcomp: -0.11
      root NOUN has acl: -0.03
      root NOUN has acl:relcl: 0.08
      root NOUN has advcl: -0.13
      root NOUN has advmod: 0.07
      root NOUN has amod: 0.08
      root NOUN has case: -0.09
      root NOUN has compound: -0.06
      root NOUN has cop: 0.12
      root NOUN has nmod: -0.08
      root NOUN has nsubj: 0.19
      root NOUN has nummod: -0.07
      root NOUN has obl: -0.12
      root NOUN has punct: -0.06
      root PROPN has appos: -0.12
      root VERB has advcl: -0.04
      root VERB has aux: -0.09
      root VERB has aux:tense: 0.08
      root VERB has ccomp: 0.04
      root VERB has conj: -0.01
      root VERB has dep: -0.12
      root VERB has discourse: 0.05
      root VERB has expl: -0.2
      root VERB has expl:pass: -0.07
      root VERB has expl:pv: -0.09
      root VERB has mark: -0.19
      root VERB has nsubj: 0.02
      root VERB has nsubj:pass: 0.06
      root VERB has obj: 0.01
      root VERB has obl: 0.07
      root VERB has obl:agent: 0.08
      root VERB has obl:unmarked: -0.13
      root VERB has punct: 0.08
      root VERB has xcomp: -0.06
      rule adverbial-clause: 0.09
      rule clause-on-complement: -0.24
      rule complement: 0.09
      rule continuing-clause: -0.15
      rule intransitive: -0.16
      rule modifier-of-complement: 0.14
      rule modifier-of-oblique: -0.16
      rule name-in-apposition: 0.22
      rule oblique: 0.01
      rule possessive: 0.27
      rule title: 0.09
      rule whole-clause: 0.07
      sentence ends with .: 0.08
      sentence ends with ?: -0.1
      sentence less sure than 0.4: -0.09
      sentence less sure than 0.5: -0.1
      sentence less sure than 0.6: -0.07
      sentence less sure than 0.7: -0.05
      sentence less sure than 0.8: -0.01
      sentence less sure than 0.9: 0.05
      sentence less sure than 0.98: 0.19
      subject after word ,: 0.13
      'subject after word :': -0.35
      subject after word ;: 0.21
      subject after word as: -0.06
      subject after word de: -0.17
      subject after word for: 0.09
      subject after word if: 0.15
      subject after word none: 0.03
      subject after word que: 0.05
      subject after word that: 0.06
      subject after word think: 0.11
      subject after word to: -0.13
      subject before word ": -0.12
      subject before word 'll: 0.09
      subject before word 's: -0.04
      subject before word (: -0.08
      subject before word .: 0.08
      subject before word had: 0.09
      subject before word has: 0.06
      subject before word have: -0.11
      subject before word is: -0.09
      subject before word said: 0.13
      subject before word se: 0.07
      subject before word that: 0.1
      subject before word were: -0.09
      subject before word worked: -0.17
      subject before word would: -0.07
      subject ends ADJ: 0.12
      subject ends ADJ before AUX: 0.08
      subject ends ADJ before VERB: -0.08
      subject ends NOUN: 0.1
      subject ends NOUN before ADP: -0.17
      subject ends NOUN before AUX: 0.06
      subject ends NOUN before PRON: 0.11
      subject ends NOUN before VERB: 0.03
      subject ends PRON: 0.18
      subject ends PRON before ADV: 0.08
      subject ends PRON before AUX: 0.04
      subject ends PRON before VERB: 0.02
      subject ends PROPN: 0.15
      subject ends PROPN before AUX: 0.14
      subject ends PROPN before PRON: -0.12
      subject ends PROPN before PUNCT: -0.05
      subject ends PROPN before VERB: 0.11
      subject ends PUNCT: 0.17
      subject lacks acl:relcl: 0.16
      subject lacks appos: -0.11
      subject lacks cc: -0.12
      subject lacks conj: 0.06
      subject lacks cop: -0.09
      subject lacks nmod: 0.14
      subject lacks punct: -0.2
      subject path expl: 0.11
      subject path nsubj: 0.12
      subject path nsubj appos: -0.17
      subject path nsubj:pass: 0.11
      subject path up acl: -0.16
      subject path up advcl nsubj: -0.08
      subject path up conj nsubj: 0.04
      subject path up cop nsubj: 0.04
      subject path up xcomp nsubj: -0.01
      subject path up xcomp up acl:relcl: 0.13
      subject skips ADP: -0.19
      subject skips commas 0: -0.21
      subject starts ADJ: 0.12
      subject starts DET: 0.23
      subject starts DET after ADP: -0.06
      subject starts DET after ADV: 0.08
      subject starts DET after CCONJ: 0.13
      subject starts DET after SCONJ: 0.08
      subject starts DET after VERB: -0.07
      subject starts DET after none: 0.06
      subject starts NOUN: 0.18
      subject starts NOUN after none: 0.06
      subject starts PRON: 0.19
      subject starts PRON after AUX: 0.19
      subject starts PRON after CCONJ: 0.08
      subject starts PRON after NOUN: -0.06
      subject starts PRON after PRON: -0.12
      subject starts PRON after PUNCT: 0.04
      subject starts PRON after SCONJ: 0.1
      subject starts PRON after VERB: 0.05
      subject starts PRON after none: 0.05
      subject starts PROPN: 0.26
      subject starts PROPN after NOUN: 0.06
      subject starts PROPN after PUNCT: -0.11
      subject starts PROPN after VERB: 0.1
      subject starts PROPN after none: 0.12
      words in a row less sure than 0.1: -0.11
      words in a row less sure than 0.2: -0.1
      words in a row less sure than 0.3: -0.13
      words in a row less sure than 0.4: -0.06
      words in a row less sure than 0.5: -0.15
      words in a row less sure than 0.6: -0.02
      words in a row less sure than 0.7: -0.06
      words in a row less sure than 0.8: -0.11
      words in a row less sure than 0.9: -0.06
      words in a row less sure than 0.98: -0.06
      words with gaps less sure than 0.1: -0.09
      words with gaps less sure than 0.2: -0.06
      words with gaps less sure than 0.3: -0.1
      words with gaps less sure than 0.4: -0.08
      words with gaps less sure than 0.5: -0.09
      words with gaps less sure than 0.6: 0.01
      words with gaps less sure than 0.7: -0.06
      words with gaps less sure than 0.8: -0.07
      words with gaps less sure than 0.9: -0.01
      words with gaps less sure than 0.98: -0.04
    spacy/en_*:
      always: 0.25
      clause acl VBN under NNP: -0.13
      clause acl VBN under NNS: 0.08
      clause acl has mark: 0.15
      clause acl has obl: 0.13
      clause acl has obl:agent: -0.06
      clause acl:relcl VBD under NN: 0.06
      clause acl:relcl VBZ under NN: 0.06
      clause acl:relcl has advmod: 0.07
      clause acl:relcl has aux:pass: 0.09
      clause acl:relcl under nmod: 0.05
      clause acl:relcl under obj: -0.12
      clause acl:relcl under obl: 0.06
      clause acl:relcl under root: -0.13
      clause advcl at distance 8+: 0.12
      clause advcl has obj: 0.09
      clause advcl has obl: 0.06
      clause advcl has obl:unmarked: -0.15
      clause advcl under root: 0.08
      clause ccomp at distance 3: 0.14
      clause ccomp has advcl: 0.09
      clause ccomp has mark: 0.07
      clause ccomp has nsubj: -0.08
      clause ccomp has obj: 0.11
      clause ccomp has punct: -0.15
      clause conj VB under VBN: -0.15
      clause conj VBD under VBD: 0.2
      clause conj VBN under VBN: 0.09
      clause conj at distance 2: -0.12
      clause conj has advmod: 0.15
      clause conj has cc: -0.07
      clause conj has punct: 0.07
      clause conj under advcl: 0.12
      clause conj under root: 0.04
      clause cop VB under JJ: 0.08
      clause cop VBP under JJ: 0.05
      clause cop at distance 1: 0.11
      clause cop under advcl: 0.1
      clause cop under conj: 0.05
      clause cop under root: -0.05
      clause has several advcl: -0.09
      clause has several obj: -0.08
      clause has several obl: -0.03
      clause parataxis has punct: -0.1
      clause parataxis under root: 0.1
      clause root VB under none: -0.1
      clause root VBD under none: 0.14
      clause root at distance 13+: -0.09
      clause root at distance 5+: 0.09
      clause root has advmod: 0.06
      clause root has aux: 0.12
      clause root has aux:pass: -0.03
      clause root has compound:prt: -0.06
      clause root has conj: 0.1
      clause root has expl: 0.14
      clause root has nsubj:pass: -0.04
      clause root has obl: -0.05
      clause root has obl:unmarked: 0.06
      clause root has punct: -0.08
      clause xcomp VB under JJ: -0.15
      clause xcomp at distance 2: 0.11
      clause xcomp has advcl: 0.08
      clause xcomp has advmod: -0.1
      clause xcomp has compound:prt: -0.11
      clause xcomp has mark: 0.05
      clause xcomp has obj: -0.06
      clause xcomp has obl: -0.06
      clause xcomp under root: 0.05
      gaps 0: 0.28
      gaps 1: 0.09
      gaps 2: 0.05
      gaps 3: -0.16
      heads less sure than 0.4: -0.07
      heads less sure than 0.8: -0.1
      heads less sure than 0.98: -0.03
      joints less sure than 0.1: 0.07
      joints less sure than 0.2: 0.05
      joints less sure than 0.3: 0.07
      joints less sure than 0.5: -0.05
      joints less sure than 0.7: -0.03
      joints less sure than 0.9: -0.02
      joints less sure than 0.98: -0.13
      no probabilities: -0.34
      object after word ": 0.08
      object after word ,: -0.12
      object after word in: 0.07
      object after word is: 0.05
      object after word know: 0.1
      object after word none: -0.14
      object before word ,: 0.09
      object before word .: 0.06
      object before word ?: 0.17
      object before word and: 0.04
      object before word at: 0.08
      object before word for: -0.09
      object before word in: 0.08
      object ends ADJ before PUNCT: 0.1
      object ends ADV: 0.04
      object ends NOUN: 0.02
      object ends NOUN before ADP: 0.12
      object ends NOUN before ADV: 0.08
      object ends NOUN before PUNCT: -0.01
      object ends NOUN before VERB: -0.04
      object ends NUM: 0.05
      object ends PRON before ADP: 0.11
      object ends PROPN: 0.05
      object ends PROPN before PUNCT: 0.02
      object ends VERB: 0.11
      object ends VERB before PUNCT: 0.06
      object lacks case: -0.01
      object lacks cc: 0.11
      object lacks conj: -0.08
      object lacks nmod: 0.05
      object lacks nsubj: -0.09
      object lacks punct: -0.04
      object path advcl obj: 0.08
      object path ccomp: -0.08
      object path compound: 0.09
      object path obj: -0.08
      object path obl:agent: -0.06
      object path up cop: 0.04
      object skips DET: 0.07
      object skips commas 3: -0.11
      object starts ADJ: 0.05
      object starts ADJ after AUX: -0.1
      object starts DET: 0.08
      object starts DET after ADP: -0.05
      object starts DET after AUX: -0.05
      object starts DET after PUNCT: -0.12
      object starts DET after VERB: 0.01
      object starts NOUN: -0.06
      object starts NOUN after ADP: -0.08
      object starts NOUN after VERB: -0.05
      object starts PRON: 0.04
      object starts PRON after ADP: 0.12
      object starts PRON after VERB: 0.16
      object starts PROPN: 0.04
      object starts PROPN after ADP: 0.02
      object starts SCONJ: 0.12
      relation after word also: 0.15
      relation after word and: 0.14
      relation after word attached: -0.35
      relation after word he: 0.13
      relation after word i: 0.04
      relation after word none: 0.13
      relation after word or: -0.14
      relation after word that: -0.15
      relation after word who: 0.08
      relation after word you: 0.04
      relation before word .: 0.09
      relation before word a: 0.04
      relation before word our: -0.12
      relation ends ADP: -0.09
      relation ends ADP before DET: -0.05
      relation ends ADP before NOUN: 0.03
      relation ends ADP before PROPN: -0.04
      relation ends AUX before ADJ: -0.11
      relation ends VERB: 0.03
      relation ends VERB before DET: -0.05
      relation ends VERB before NOUN: 0.03
      relation ends VERB before PRON: -0.04
      relation ends VERB before PUNCT: 0.14
      relation ends VERB before SCONJ: 0.07
      relation goes back: 0.19
      relation lacks advcl: -0.02
      relation lacks advmod: -0.01
      relation lacks cc: -0.04
      relation lacks ccomp: -0.16
      relation lacks conj: -0.07
      relation lacks nmod: 0.07
      relation lacks nsubj: 0.03
      relation lacks obj: 0.11
      relation lacks obl: 0.05
      relation lacks punct: -0.07
      relation skips ADJ: 0.04
      relation skips ADP: 0.12
      relation skips CCONJ: -0.12
      relation skips DET: -0.02
      relation skips NOUN: -0.04
      relation skips PART: -0.11
      relation skips PRON: -0.08
      relation skips PROPN: 0.03
      relation skips PUNCT: -0.12
      relation skips SCONJ: -0.1
      relation skips VERB: -0.06
      relation skips commas 3: -0.09
      relation skips from ADP to NOUN: -0.1
      relation skips from AUX to CCONJ: -0.05
      relation skips from AUX to PUNCT: 0.14
      relation skips from PRON to PRON: 0.12
      relation skips from PUNCT to CCONJ: 0.13
      relation skips from PUNCT to PUNCT: 0.16
      relation skips from VERB to CCONJ: 0.13
      relation starts ADV: 0.04
      relation starts AUX: 0.07
      relation starts AUX after CCONJ: 0.1
      relation starts AUX after NOUN: 0.04
      relation starts AUX after PRON: -0.04
      relation starts AUX after PROPN: -0.12
      relation starts AUX after none: 0.12
      relation starts VERB: -0.05
      relation starts VERB after ADV: 0.11
      relation starts VERB after CCONJ: -0.05
      relation starts VERB after NOUN: 0.09
      relation starts VERB after PRON: -0.02
      relation starts VERB after PROPN: -0.12
      root ADJ has advcl: 0.11
      root ADJ has aux: 0.06
      root ADJ has nsubj: 0.06
      root ADJ has xcomp: -0.12
      root NOUN has acl:relcl: -0.15
      root NOUN has compound: -0.05
      root NOUN has conj: 0.02
      root NOUN has cop: 0.05
      root NOUN has det: -0.13
      root NOUN has nmod: 0.05
      root NOUN has nsubj: 0.11
      root NOUN has nummod: -0.09
      root NOUN has punct: -0.09
      root PROPN has obl: 0.13
      root VERB has advmod: -0.06
      root VERB has aux: -0.06
      root VERB has aux:pass: 0.05
      root VERB has cc: -0.06
      root VERB has ccomp: -0.15
      root VERB has conj: -0.03
      root VERB has expl: -0.14
      root VERB has iobj: 0.13
      root VERB has nsubj: 0.04
      root VERB has nsubj:pass: 0.1
      root VERB has obj: 0.04
      root VERB has obl: 0.02
      root VERB has obl:unmarked: -0.13
      root VERB has parataxis: -0.09
      root VERB has punct: -0.02
      root VERB has xcomp: 0.05
      rule apposition: -0.19
      rule complement: 0.01
      rule complement-clause: 0.05
      rule continuing-clause: 0.06
      rule intransitive: -0.1
      rule modifier-of-oblique: -0.06
      rule name-in-apposition: 0.11
      rule oblique: -0.03
      rule title: 0.09
      sentence ends with !: 0.07
      sentence ends with .: 0.17
      sentence ends with ?: -0.16
      sentence less sure than 0.5: -0.12
      sentence less sure than 0.7: -0.01
      sentence less sure than 0.8: -0.09
      sentence less sure than 0.9: -0.02
      sentence less sure than 0.98: 0.08
      subject after word ": 0.11
      subject after word ,: -0.03
      'subject after word :': -0.23
      subject after word as: -0.06
      subject after word for: 0.09
      subject after word if: 0.15
      subject after word none: -0.01
      subject after word that: 0.06
      subject after word think: 0.11
      subject after word to: -0.13
      subject before word ": -0.15
      subject before word 'll: 0.09
      subject before word 's: -0.04
      subject before word has: 0.06
      subject before word have: -0.11
      subject before word is: -0.04
      subject before word said: 0.13
      subject before word that: 0.1
      subject before word were: -0.09
      subject before word worked: -0.17
      subject before word would: -0.07
      subject ends NOUN: 0.05
      subject ends NOUN before ADV: 0.11
      subject ends NOUN before AUX: 0.08
      subject ends NOUN before PRON: 0.09
      subject ends NOUN before PUNCT: -0.1
      subject ends NOUN before VERB: 0.12
      subject ends PRON: 0.05
      subject ends PRON before ADV: -0.05
      subject ends PRON before VERB: 0.04
      subject ends PROPN: 0.16
      subject ends PROPN before PUNCT: 0.15
      subject ends PROPN before VERB: 0.08
      subject lacks case: 0.05
      subject lacks cc: -0.09
      subject lacks punct: -0.04
      subject path expl: 0.07
      subject path nsubj: -0.06
      subject path up acl: -0.05
      subject path up advcl nsubj: 0.12
      subject path up cop nsubj: -0.07
      subject path up xcomp nsubj: -0.05
      subject starts ADJ: 0.12
      subject starts DET: 0.11
      subject starts DET after ADV: 0.1
      subject starts DET after none: 0.09
      subject starts NOUN: 0.1
      subject starts NOUN after PUNCT: -0.08
      subject starts PRON: 0.09
      subject starts PRON after CCONJ: 0.08
      subject starts PRON after NOUN: -0.03
      subject starts PRON after PUNCT: -0.03
      subject starts PRON after SCONJ: -0.06
      subject starts PRON after VERB: 0.07
      subject starts PROPN: 0.15
      subject starts PROPN after CCONJ: -0.11
      subject starts PROPN after none: 0.05
      words in a row less sure than 0.3: -0.03
      words in a row less sure than 0.4: -0.01
      words in a row less sure than 0.5: -0.03
      words in a row less sure than 0.7: 0.06
      words in a row less sure than 0.8: 0.04
      words in a row less sure than 0.9: -0.04
      words in a row less sure than 0.98: -0.13
      words with gaps less sure than 0.4: 0.03
      words with gaps less sure than 0.5: -0.04
      words with gaps less sure than 0.7: -0.02
      words with gaps less sure than 0.9: -0.05
    spacy/de_*:
      always: 0.4
      clause conj has obl: -0.1
      clause cop VAFIN under ADJD: 0.1
      clause root VVFIN under none: 0.04
      clause root has obj: 0.07
      clause root has punct: 0.09
      clause root under none: 0.06
      gaps 1: -0.15
      gaps 3: 0.06
      heads less sure than 0.8: -0.05
      heads less sure than 0.98: -0.03
      joints less sure than 0.3: -0.11
      joints less sure than 0.5: -0.04
      joints less sure than 0.7: -0.01
      joints less sure than 0.8: -0.06
      joints less sure than 0.9: -0.08
      joints less sure than 0.98: -0.04
      no probabilities: -0.09
      object after word ,: 0.1
      object ends NOUN: 0.14
      object goes back: 0.01
      object path obj: 0.15
      object path obl: 0.1
      object skips VERB: -0.08
      object skips commas 0: -0.08
      object starts ADP: 0.09
      relation lacks obj: -0.14
      relation lacks punct: 0.08
      relation skips ADP: 0.06
      relation skips CCONJ: -0.08
      relation skips NOUN: 0.04
      relation skips commas 0: 0.04
      relation skips commas 1: 0.09
      relation starts AUX: 0.06
      root VERB has advmod: 0.08
      root VERB has conj: -0.13
      root VERB has nsubj: 0.09
      root VERB has obj: -0.06
      root VERB has obl: -0.09
      root VERB has punct: -0.02
      rule oblique: 0.11
      sentence ends with .: -0.06
      sentence less sure than 0.4: -0.08
      sentence less sure than 0.6: -0.04
      sentence less sure than 0.7: -0.08
      sentence less sure than 0.9: 0.04
      sentence less sure than 0.98: 0.06
      subject after word none: -0.07
      subject ends NOUN: 0.09
      subject ends NOUN before AUX: 0.07
      subject starts DET after none: 0.07
      subject starts NOUN: 0.12
      subject starts PRON after none: -0.08
      subject starts PROPN: 0.09
      words with gaps less sure than 0.6: 0.04
      words with gaps less sure than 0.7: 0.06
    spacy/es_*:
      always: 0.06
      clause acl:relcl has nsubj: -0.15
      clause acl:relcl has obj: 0.07
      clause conj has cc: 0.09
      clause conj has obj: -0.08
      clause conj has obl: 0.14
      clause root VERB under none: 0.1
      clause root at distance 8+: 0.09
      clause root has nsubj: -0.05
      clause root has obl: 0.06
      clause root has obl:arg: 0.1
      clause root has punct: 0.01
      clause root under none: 0.01
      gaps 0: 0.05
      gaps 1: -0.06
      gaps 2: -0.07
      heads less sure than 0.7: -0.04
      heads less sure than 0.8: 0.06
      heads less sure than 0.9: -0.08
      joints less sure than 0.2: -0.07
      joints less sure than 0.4: -0.03
      joints less sure than 0.5: 0.04
      joints less sure than 0.7: 0.06
      joints less sure than 0.8: -0.07
      joints less sure than 0.9: 0.05
      joints less sure than 0.98: 0.05
      no probabilities: -0.1
      object after word de: -0.09
      object after word en: 0.06
      object before word ,: -0.05
      object before word .: -0.09
      object before word y: 0.12
      object ends PROPN before PUNCT: -0.04
      object path obl: 0.06
      object path obl:arg: 0.1
      object starts DET: 0.1
      object starts NOUN: 0.04
      object starts NOUN after ADP: 0.04
      object starts PROPN: 0.11
      relation after word ,: 0.12
      relation after word que: 0.01
      relation before word la: 0.06
      relation ends ADP: 0.02
      relation ends ADP before NOUN: 0.11
      relation ends VERB: 0.07
      relation goes back: -0.09
      relation lacks conj: 0.07
      relation lacks punct: -0.06
      relation skips ADP: -0.1
      relation skips ADV: -0.07
      relation skips DET: -0.07
      relation starts AUX: -0.06
      relation starts VERB: 0.01
      relation starts VERB after NOUN: -0.04
      relation starts VERB after PUNCT: 0.13
      root NOUN has cop: 0.07
      root VERB has advmod: 0.1
      root VERB has expl:pass: -0.11
      root VERB has iobj: -0.13
      root VERB has obl: -0.03
      root VERB has punct: 0.06
      rule complement: -0.04
      rule oblique: -0.08
      sentence ends with .: -0.01
      sentence less sure than 0.4: 0.06
      sentence less sure than 0.5: -0.06
      sentence less sure than 0.8: 0.07
      sentence less sure than 0.98: 0.06
      subject after word none: 0.12
      subject after word que: 0.08
      subject before word ,: -0.13
      subject ends ADJ: -0.09
      subject ends NOUN before PRON: -0.16
      subject ends PROPN: 0.05
      subject ends PROPN before VERB: 0.08
      subject lacks case: -0.19
      subject path nsubj: -0.13
      subject starts DET: 0.04
      subject starts DET after ADP: -0.13
      subject starts DET after none: 0.08
      subject starts PROPN after PUNCT: -0.09
      words in a row less sure than 0.5: 0.07
      words in a row less sure than 0.8: -0.05
      words in a row less sure than 0.9: -0.03
      words with gaps less sure than 0.3: -0.11
      words with gaps less sure than 0.6: 0.02
    spacy/fr_*:
      always: 0.01
      clause cop AUX under NOUN: -0.13
      clause has several obl:mod: -0.04
      clause has several punct: -0.08
      clause root has advcl: 0.08
      clause root has punct: 0.05
      clause xcomp VERB under VERB: 0.11
      gaps 0: 0.08
      heads less sure than 0.6: 0.06
      heads less sure than 0.7: 0.09
      heads less sure than 0.8: 0.1
      heads less sure than 0.9: 0.08
      joints less sure than 0.3: 0.08
      joints less sure than 0.7: 0.03
      joints less sure than 0.98: -0.12
      object ends ADJ: 0.09
      object ends NOUN before PUNCT: -0.05
      object skips NOUN: -0.15
      object starts DET: 0.16
      relation before word le: 0.09
      relation ends ADP before DET: 0.11
      relation ends ADP before NOUN: -0.03
      relation ends VERB: 0.04
      relation lacks advmod: 0.18
      relation lacks punct: -0.15
      relation skips DET: 0.11
      relation skips PUNCT: -0.04
      relation skips VERB: -0.09
      relation skips commas 1: -0.11
      relation starts AUX after PRON: -0.08
      relation starts VERB: -0.03
      relation starts VERB after NOUN: 0.1
      root NOUN has cop: 0.05
      root NOUN has nsubj: 0.06
      root VERB has advmod: -0.11
      root VERB has aux:tense: 0.08
      root VERB has nsubj: -0.09
      root VERB has nsubj:pass: -0.07
      root VERB has obl:arg: -0.08
      root VERB has punct: -0.11
      rule complement: 0.09
      rule oblique: -0.02
      sentence ends with .: 0.03
      sentence less sure than 0.5: 0.03
      sentence less sure than 0.6: -0.02
      sentence less sure than 0.7: -0.07
      sentence less sure than 0.8: -0.03
      subject after word ,: 0.11
      subject after word none: 0.16
      subject before word se: 0.12
      subject ends NOUN: -0.06
      subject ends NOUN before VERB: 0.07
      subject ends PRON before VERB: 0.11
      subject ends PROPN: -0.09
      subject ends PROPN before AUX: 0.13
      subject path up cop nsubj: -0.1
      subject starts DET: -0.06
      subject starts PRON: -0.1
      subject starts PRON after PUNCT: -0.13
      subject starts PRON after none: 0.07
      subject starts PROPN: 0.06
      words with gaps less sure than 0.9: 0.02
      words with gaps less sure than 0.98: -0.1
    spacy/it_*:
      always: 0.09
      clause acl:relcl has obj: 0.18
      clause root has aux: -0.08
      clause root has obj: -0.06
      gaps 0: 0.07
      heads less sure than 0.9: -0.05
      joints less sure than 0.5: 0.08
      joints less sure than 0.8: 0.08
      object ends NOUN: -0.06
      object lacks punct: 0.11
      relation ends ADP before NOUN: 0.06
      relation goes back: -0.05
      relation skips commas 0: -0.12
      root NOUN has cop: -0.16
      root NOUN has nsubj: -0.19
      root VERB has advcl: -0.15
      root VERB has advmod: -0.06
      root VERB has aux: -0.07
      root VERB has nsubj: -0.15
      root VERB has obl: 0.06
      rule complement: 0.07
      rule continuing-clause: -0.23
      sentence less sure than 0.6: -0.05
      sentence less sure than 0.7: 0.04
      sentence less sure than 0.8: 0.04
      subject ends NOUN: 0.05
      subject path nsubj: 0.18
      subject starts DET: 0.06
      words with gaps less sure than 0.9: -0.07
      words with gaps less sure than 0.98: -0.05
    spacy/pt_*:
      always: 0.15
      clause advcl VERB under VERB: -0.2
      clause conj VERB under VERB: 0.11
      clause has several obl: 0.07
      clause root VERB under none: -0.05
      clause root at distance 5+: -0.14
      clause xcomp has obj: 0.09
      clause xcomp under root: 0.13
      gaps 0: 0.12
      gaps 2: -0.05
      heads less sure than 0.6: -0.08
      heads less sure than 0.8: 0.05
      heads less sure than 0.9: 0.08
      heads less sure than 0.98: 0.04
      joints less sure than 0.3: -0.02
      joints less sure than 0.5: 0.08
      joints less sure than 0.6: -0.02
      joints less sure than 0.7: -0.05
      joints less sure than 0.98: 0.1
      no probabilities: -0.14
      object before word ,: 0.08
      object before word .: -0.09
      object ends ADJ: 0.1
      object ends NOUN: 0.04
      object ends PROPN: -0.13
      object path obl: -0.09
      object starts DET: -0.06
      object starts NOUN: 0.05
      relation ends ADP: 0.02
      relation ends ADP before NOUN: -0.1
      relation ends VERB: -0.11
      relation lacks advmod: -0.1
      relation lacks punct: 0.05
      relation skips CCONJ: 0.1
      relation skips DET: -0.1
      relation skips PROPN: -0.09
      relation skips commas 0: -0.13
      relation skips commas 1: -0.11
      relation starts AUX: -0.06
      relation starts AUX after PUNCT: 0.12
      relation starts VERB after PUNCT: -0.07
      root VERB has advcl: 0.06
      root VERB has ccomp: 0.07
      root VERB has nsubj:pass: 0.12
      root VERB has obl: 0.03
      rule complement: 0.06
      rule continuing-clause: -0.17
      sentence ends with .: -0.11
      sentence less sure than 0.6: 0.04
      sentence less sure than 0.7: -0.02
      sentence less sure than 0.8: -0.02
      sentence less sure than 0.98: 0.08
      subject after word ,: 0.07
      subject ends NOUN: 0.11
      subject ends NOUN before VERB: -0.07
      subject ends PRON: 0.07
      subject ends PROPN before VERB: 0.08
      subject path nsubj: 0.09
      subject starts DET: 0.11
      subject starts DET after PUNCT: 0.11
      subject starts PROPN: 0.1
      words in a row less sure than 0.7: -0.1
      words in a row less sure than 0.8: -0.04
      words with gaps less sure than 0.1: 0.11
      words with gaps less sure than 0.4: -0.05
      words with gaps less sure than 0.6: -0.02
      words with gaps less sure than 0.7: -0.12
      words with gaps less sure than 0.8: -0.07
    spacy/nl_*:
      always: 0.69
      joints less sure than 0.9: -0.07
      object goes back: 0.14
      relation lacks punct: 0.05
      relation starts AUX after NOUN: -0.16
      relation starts VERB: -0.08
      sentence less sure than 0.6: 0.04
      sentence less sure than 0.7: 0.05
      subject ends NOUN: -0.08
      subject ends PRON: 0.11
    spacy/*_trf:
      always: 0.18
      clause acl:relcl has nsubj: 0.13
      clause acl:relcl has obl: 0.12
      clause cop under root: 0.1
      clause has several punct: 0.07
      clause root has advmod: 0.07
      clause root has nsubj: -0.03
      clause xcomp has mark: 0.07
      gaps 1: 0.1
      gaps 3: -0.14
      heads less sure than 0.7: 0.09
      heads less sure than 0.98: -0.11
      joints less sure than 0.9: 0.15
      joints less sure than 0.98: -0.05
      no probabilities: 0.13
      object before word ,: -0.07
      object ends NOUN: -0.04
      object ends NOUN before PUNCT: -0.09
      object path obj: 0.05
      relation after word he: -0.1
      relation after word i: -0.07
      relation before word a: 0.1
      relation ends ADP before DET: 0.07
      relation ends ADP before NOUN: 0.11
      relation goes back: -0.1
      relation lacks punct: 0.09
      relation skips ADV: -0.11
      relation skips commas 0: -0.08
      relation starts AUX after NOUN: 0.06
      relation starts AUX after PRON: -0.08
      relation starts VERB after PRON: 0.06
      root NOUN has advcl: -0.17
      root NOUN has det: 0.09
      root VERB has advmod: -0.04
      root VERB has aux: 0.13
      root VERB has ccomp: 0.11
      root VERB has nsubj: 0.04
      root VERB has obj: -0.12
      root VERB has punct: -0.04
      rule modifier-of-complement: 0.06
      sentence less sure than 0.7: 0.06
      sentence less sure than 0.8: -0.05
      sentence less sure than 0.9: -0.11
      sentence less sure than 0.98: -0.18
      subject after word none: 0.13
      subject ends NOUN: 0.04
      subject ends NOUN before AUX: 0.08
      subject ends PRON: -0.05
      subject ends PRON before AUX: -0.06
      subject ends PRON before VERB: -0.06
      subject path nsubj: 0.06
      subject path up cop nsubj: 0.07
      subject starts ADJ: 0.1
      subject starts DET: -0.16
      words in a row less sure than 0.98: -0.06
      words with gaps less sure than 0.8: 0.07
      words with gaps less sure than 0.9: -0.06
      words with gaps less sure than 0.98: -0.03
