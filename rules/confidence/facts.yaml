# Fitted by `oie-rules calibrate`. Weights are in log-odds: above 0 means more often right.
version: 1
confidence:
  threshold: 0.5
  floor: 0.8
  intercept: 2.688
  rules:
    adverbial-clause: -0.063
    circumstance: -0.291
    clause-on-complement: 0.058
    complement: 0.4
    complement-clause: 0.581
    continuing-clause: -0.641
    gapping: -0.082
    infinitive-as-object: 0.028
    intransitive: -0.083
    modifier-of-complement: 0.119
    modifier-of-modifier: 0.179
    modifier-of-oblique: -0.545
    oblique: 0.175
    oblique-of-report: -0.115
    relative-oblique: 0.414
    whole-clause: -0.081
  features:
    log-object-distance: -0.286
    log-object-words: 0.11
    log-relation-parts: -0.133
    log-relation-words: -0.066
    log-sentence-words: -0.032
    log-subject-distance: -0.201
    log-subject-words: 0.247
    negative-object-distance: -0.287
    negative-subject-distance: 0.048
    no-object-distance: 0.088
    no-subject-distance: 0.347
    object-has-gap: -0.463
    object-label=acl: -0.24
    object-label=advcl: -0.527
    object-label=advmod: 0.06
    object-label=appos: 0.416
    object-label=case: 0.413
    object-label=ccomp: 0.174
    object-label=conj: -0.07
    object-label=cop: 0.223
    object-label=nmod: -0.52
    object-label=nsubj: 0.227
    object-label=obj: -0.111
    object-label=obl: 0.261
    object-label=orphan: -0.082
    object-label=root: -0.221
    object-label=xcomp: -0.004
    object-words: -0.165
    relation-parts: -0.441
    relation-words: -0.042
    sentence-words: -0.024
    subject-label=appos: 0.304
    subject-label=conj: -0.125
    subject-label=csubj: 0.025
    subject-label=expl: -0.391
    subject-label=nmod: 0.095
    subject-label=nsubj: 0.19
    subject-label=obj: -0.349
    subject-label=obl: -0.015
    subject-label=parataxis: 0.029
    subject-label=root: 0.236
    subject-words: -0.157
    tag-after-object=ADJ: 0.316
    tag-after-object=ADP: 0.023
    tag-after-object=ADV: -0.519
    tag-after-object=AUX: 0.138
    tag-after-object=CCONJ: 0.246
    tag-after-object=DET: 0.081
    tag-after-object=NOUN: 0.063
    tag-after-object=NUM: -0.21
    tag-after-object=PART: -0.242
    tag-after-object=PRON: -0.074
    tag-after-object=PROPN: 0.227
    tag-after-object=PUNCT: 0.118
    tag-after-object=SCONJ: -0.104
    tag-after-object=VERB: 0.027
    tag-after-object=none: -0.09
    unasserted: -0.222
  parsers:
    spacy/*:
      always: 0.25
      clause acl VBN under NNS: 0.07
      clause acl at distance 3: 0.11
      clause acl has mark: 0.11
      clause acl has obl:agent: 0.07
      clause acl has punct: -0.08
      clause acl under nmod: -0.1
      clause acl under nsubj: 0.17
      clause acl under obj: -0.05
      clause acl:relcl VBD under NN: 0.07
      clause acl:relcl VBZ under NN: 0.07
      clause acl:relcl VERB under NOUN: 0.07
      clause acl:relcl at distance 2: 0.09
      clause acl:relcl at distance 3: 0.08
      clause acl:relcl at distance 4: 0.07
      clause acl:relcl at distance 5+: 0.12
      clause acl:relcl has advmod: 0.08
      clause acl:relcl has aux: -0.15
      clause acl:relcl has mark: -0.14
      clause acl:relcl has nsubj: 0.1
      clause acl:relcl has obj: 0.11
      clause acl:relcl has obl: 0.11
      clause acl:relcl has punct: -0.04
      clause acl:relcl under nmod: -0.06
      clause acl:relcl under nsubj: 0.24
      clause acl:relcl under obj: -0.05
      clause acl:relcl under root: -0.05
      clause advcl VERB under VERB: -0.09
      clause advcl at distance 13+: -0.06
      clause advcl at distance 8+: 0.04
      clause advcl has mark: 0.25
      clause advcl has nsubj: 0.1
      clause advcl has obl:unmarked: -0.16
      clause advcl has punct: -0.09
      clause advcl under xcomp: -0.22
      clause appos PROPN under NOUN: 0.14
      clause appos at distance 2: 0.09
      clause appos has flat:name: -0.22
      clause ccomp at distance 21+: -0.14
      clause ccomp at distance 3: 0.15
      clause ccomp at distance 5+: 0.05
      clause ccomp has aux: 0.25
      clause ccomp has mark: 0.19
      clause ccomp has nsubj: 0.04
      clause ccomp has obj: 0.03
      clause ccomp has obl: -0.06
      clause ccomp under root: -0.03
      clause conj VBD under VBD: 0.2
      clause conj VBN under VBN: 0.09
      clause conj VERB under VERB: 0.07
      clause conj at distance 2: -0.14
      clause conj at distance 21+: -0.24
      clause conj at distance 8+: 0.07
      clause conj has advcl: 0.07
      clause conj has advmod: 0.03
      clause conj has aux: 0.09
      clause conj has cc: 0.07
      clause conj has ccomp: -0.08
      clause conj has obj: -0.04
      clause conj has obl: 0.02
      clause conj has obl:agent: 0.11
      clause conj under acl:relcl: -0.15
      clause conj under ccomp: -0.11
      clause conj under root: 0.12
      clause cop AUX under NOUN: -0.02
      clause cop VAFIN under ADJD: 0.11
      clause cop VB under JJ: 0.08
      clause cop VBP under JJ: 0.07
      clause cop at distance 1: 0.04
      clause cop at distance 3: -0.08
      clause cop at distance 5+: 0.07
      clause cop under ccomp: 0.13
      clause cop under root: 0.12
      clause has several advcl: -0.1
      clause has several advmod: -0.09
      clause has several nsubj: -0.42
      clause has several nsubj:pass: -0.18
      clause has several obj: -0.51
      clause has several obl: -0.05
      clause has several obl:mod: -0.05
      clause has several punct: -0.08
      clause nmod:poss has case: 0.18
      clause nsubj under root: 0.15
      clause parataxis has aux: 0.16
      clause parataxis has nsubj: -0.08
      clause parataxis has obj: 0.05
      clause parataxis under root: 0.16
      clause root VB under none: -0.08
      clause root VBD under none: 0.14
      clause root VERB under none: 0.03
      clause root VVFIN under none: 0.09
      clause root at distance 13+: 0.06
      clause root at distance 2: 0.05
      clause root at distance 21+: -0.05
      clause root at distance 5+: -0.03
      clause root at distance 8+: 0.14
      clause root has aux: 0.05
      clause root has ccomp: 0.14
      clause root has compound:prt: -0.12
      clause root has conj: -0.05
      clause root has dep: -0.16
      clause root has expl: 0.1
      clause root has iobj: -0.11
      clause root has mark: -0.22
      clause root has obj: 0.01
      clause root has obl: -0.09
      clause root has obl:arg: 0.05
      clause root has obl:unmarked: 0.04
      clause root has punct: 0.11
      clause root has xcomp: -0.14
      clause root under none: 0.17
      clause xcomp VB under JJ: -0.16
      clause xcomp VERB under VERB: 0.07
      clause xcomp at distance 1: 0.06
      clause xcomp at distance 2: -0.08
      clause xcomp at distance 4: -0.13
      clause xcomp has advcl: 0.05
      clause xcomp has advmod: -0.07
      clause xcomp has compound:prt: -0.12
      clause xcomp has conj: -0.15
      clause xcomp has mark: 0.06
      clause xcomp has obj: 0.02
      clause xcomp under root: 0.11
      clause xcomp under xcomp: -0.1
      gaps 0: 0.54
      gaps 1: -0.05
      gaps 2: -0.09
      gaps 3: -0.16
      heads less sure than 0.7: -0.03
      heads less sure than 0.9: -0.1
      heads less sure than 0.98: -0.09
      joints less sure than 0.2: -0.11
      joints less sure than 0.3: -0.09
      joints less sure than 0.4: -0.09
      joints less sure than 0.5: -0.06
      joints less sure than 0.6: -0.01
      joints less sure than 0.7: -0.07
      joints less sure than 0.8: -0.08
      joints less sure than 0.9: -0.05
      joints less sure than 0.98: -0.13
      no probabilities: -0.63
      object after word a: -0.12
      object after word after: 0.09
      object after word de: -0.09
      object after word is: 0.01
      object after word know: 0.1
      object after word none: -0.06
      object before word (: -0.07
      object before word ): -0.14
      object before word ,: 0.05
      object before word .: 0.04
      object before word ;: 0.11
      object before word ?: 0.15
      object before word and: 0.04
      object before word at: 0.08
      object before word en: 0.1
      object before word for: -0.09
      object before word to: 0.02
      object before word y: 0.14
      object ends ADJ: 0.1
      object ends ADJ before ADP: 0.07
      object ends ADJ before CCONJ: 0.15
      object ends ADJ before PRON: 0.13
      object ends ADJ before PUNCT: 0.04
      object ends NOUN: 0.13
      object ends NOUN before ADP: -0.01
      object ends NOUN before ADV: 0.09
      object ends NOUN before AUX: -0.17
      object ends NOUN before PROPN: 0.08
      object ends NOUN before PUNCT: 0.02
      object ends NOUN before SCONJ: -0.08
      object ends NOUN before VERB: 0.05
      object ends NUM: 0.12
      object ends NUM before PUNCT: 0.04
      object ends PRON before ADP: 0.06
      object ends PRON before PUNCT: 0.06
      object ends PROPN: 0.08
      object ends PROPN before ADP: 0.08
      object ends PROPN before CCONJ: 0.14
      object ends PROPN before PUNCT: 0.04
      object ends PUNCT: 0.14
      object ends VERB: -0.07
      object ends VERB before PUNCT: -0.03
      object goes back: 0.06
      object lacks advcl: -0.08
      object lacks advmod: 0.08
      object lacks appos: -0.08
      object lacks case: -0.08
      object lacks cc: 0.11
      object lacks conj: 0.04
      object lacks mark: 0.13
      object lacks nsubj: -0.24
      object lacks obl: -0.14
      object lacks punct: 0.06
      object path ccomp: 0.01
      object path ccomp cop: -0.05
      object path nsubj: -0.08
      object path obj: 0.12
      object path obj conj: 0.1
      object path obj nmod: 0.04
      object path obl: 0.1
      object path obl:agent: 0.17
      object path obl:arg: 0.11
      object path up acl:relcl: -0.08
      object path up appos: 0.03
      object path up cop: 0.15
      object path up cop csubj: 0.17
      object path up nmod: 0.15
      object skips ADJ: -0.04
      object skips ADP: -0.09
      object skips CCONJ: -0.1
      object skips DET: -0.09
      object skips NOUN: -0.07
      object skips NUM: -0.17
      object skips PRON: -0.18
      object skips PROPN: -0.07
      object skips PUNCT: -0.11
      object skips SCONJ: -0.14
      object skips commas 0: 0.01
      object skips from ADP to PUNCT: -0.16
      object starts ADJ: 0.06
      object starts ADJ after ADP: 0.05
      object starts ADJ after AUX: -0.05
      object starts ADJ after VERB: 0.01
      object starts ADP: 0.08
      object starts ADP after NOUN: -0.13
      object starts ADV: 0.04
      object starts AUX: -0.22
      object starts DET: 0.11
      object starts DET after ADP: -0.04
      object starts DET after none: 0.07
      object starts NOUN after ADP: 0.03
      object starts NUM: 0.06
      object starts NUM after ADP: 0.04
      object starts NUM after VERB: 0.18
      object starts PRON: -0.06
      object starts PRON after ADP: 0.11
      object starts PRON after VERB: 0.09
      object starts PROPN: 0.06
      object starts PROPN after ADP: 0.05
      object starts SCONJ: 0.24
      object starts SCONJ after VERB: 0.25
      object starts VERB: -0.12
      relation after word also: 0.14
      relation after word and: 0.15
      relation after word attached: -0.35
      relation after word he: 0.13
      relation after word i: 0.06
      relation after word none: 0.09
      relation after word or: -0.14
      relation after word she: 0.08
      relation after word that: -0.13
      relation after word there: -0.08
      relation after word you: 0.04
      relation before word ": -0.11
      'relation before word :': -0.18
      relation before word a: 0.03
      relation before word la: 0.07
      relation before word our: -0.11
      relation before word the: -0.04
      relation ends ADJ: -0.06
      relation ends ADP: 0.12
      relation ends ADP before DET: 0.03
      relation ends ADP before NUM: 0.1
      relation ends ADP before PROPN: 0.1
      relation ends NOUN: -0.19
      relation ends PROPN: -0.16
      relation ends PROPN before PUNCT: -0.1
      relation ends VERB: 0.02
      relation ends VERB before ADP: -0.14
      relation ends VERB before ADV: -0.08
      relation ends VERB before CCONJ: 0.05
      relation ends VERB before NOUN: 0.06
      relation ends VERB before PRON: -0.06
      relation ends VERB before PUNCT: 0.15
      relation ends VERB before SCONJ: 0.1
      relation goes back: 0.11
      relation lacks acl:relcl: -0.17
      relation lacks appos: -0.16
      relation lacks cc: 0.07
      relation lacks ccomp: -0.21
      relation lacks dep: -0.12
      relation lacks nsubj: -0.02
      relation lacks obj: -0.1
      relation lacks obl: -0.05
      relation lacks parataxis: -0.13
      relation lacks xcomp: -0.1
      relation skips ADP: -0.03
      relation skips ADV: -0.06
      relation skips AUX: -0.07
      relation skips CCONJ: -0.07
      relation skips DET: -0.11
      relation skips NUM: -0.04
      relation skips PART: -0.13
      relation skips PROPN: 0.05
      relation skips PUNCT: -0.04
      relation skips SCONJ: -0.17
      relation skips VERB: -0.12
      relation skips commas 0: -0.08
      relation skips commas 1: -0.06
      relation skips from ADP to NOUN: -0.12
      relation skips from ADV to ADV: 0.11
      relation skips from AUX to CCONJ: 0.12
      relation skips from AUX to PUNCT: 0.1
      relation skips from CCONJ to CCONJ: -0.2
      relation skips from DET to NOUN: 0.09
      relation skips from PRON to PRON: 0.12
      relation skips from PRON to VERB: 0.15
      relation skips from PUNCT to PRON: 0.1
      relation skips from PUNCT to PUNCT: 0.16
      relation skips from VERB to CCONJ: 0.07
      relation skips from VERB to NOUN: -0.17
      relation skips from VERB to PUNCT: 0.09
      relation starts ADV after PROPN: 0.12
      relation starts AUX: 0.12
      relation starts AUX after ADJ: 0.08
      relation starts AUX after CCONJ: 0.08
      relation starts AUX after NOUN: -0.03
      relation starts AUX after PRON: -0.05
      relation starts AUX after PROPN: -0.17
      relation starts AUX after PUNCT: 0.04
      relation starts AUX after VERB: -0.12
      relation starts AUX after none: 0.08
      relation starts PRON: 0.07
      relation starts PRON after NOUN: -0.14
      relation starts PRON after PRON: 0.07
      relation starts VERB: -0.05
      relation starts VERB after ADV: 0.15
      relation starts VERB after PRON: 0.1
      relation starts VERB after PROPN: -0.1
      root ADJ has advcl: 0.14
      root ADJ has advmod: -0.09
      root ADJ has aux: 0.08
      root ADJ has conj: 0.13
      root ADJ has det: -0.18
      root ADJ has nsubj: 0.04
      root ADJ has xcomp: -0.11
      root NOUN has acl: -0.07
      root NOUN has acl:relcl: 0.07
      root NOUN has advcl: -0.15
      root NOUN has advmod: 0.06
      root NOUN has amod: 0.08
      root NOUN has appos: -0.07
      root NOUN has case: -0.08
      root NOUN has compound: -0.07
      root NOUN has conj: -0.04
      root NOUN has cop: 0.11
      root NOUN has det: -0.02
      root NOUN has nmod: -0.09
      root NOUN has nsubj: 0.19
      root NOUN has obl: -0.13
      root NOUN has punct: -0.05
      root PROPN has appos: -0.13
      root PROPN has obl: 0.1
      root VERB has advcl: -0.04
      root VERB has aux: -0.07
      root VERB has aux:pass: -0.03
      root VERB has aux:tense: 0.07
      root VERB has ccomp: 0.04
      root VERB has conj: -0.02
      root VERB has dep: -0.13
      root VERB has discourse: 0.06
      root VERB has expl: -0.2
      root VERB has expl:pass: -0.06
      root VERB has expl:pv: -0.1
      root VERB has mark: -0.2
      root VERB has nsubj: 0.02
      root VERB has nsubj:pass: 0.1
      root VERB has obl: 0.08
      root VERB has obl:agent: 0.08
      root VERB has obl:arg: -0.05
      root VERB has obl:unmarked: -0.13
      root VERB has punct: 0.07
      root VERB has xcomp: -0.08
      rule adverbial-clause: 0.08
      rule clause-on-complement: -0.25
      rule complement: 0.08
      rule continuing-clause: -0.15
      rule intransitive: -0.2
      rule modifier-of-complement: 0.13
      rule modifier-of-oblique: -0.17
      rule name-in-apposition: 0.12
      rule oblique-of-report: 0.08
      rule possessive: 0.2
      rule whole-clause: 0.06
      sentence ends with .: 0.08
      sentence ends with ?: -0.11
      sentence less sure than 0.4: -0.07
      sentence less sure than 0.5: -0.11
      sentence less sure than 0.6: -0.04
      sentence less sure than 0.7: -0.05
      sentence less sure than 0.8: -0.03
      sentence less sure than 0.9: 0.02
      sentence less sure than 0.98: 0.19
      subject after word ,: 0.12
      'subject after word :': -0.35
      subject after word ;: 0.2
      subject after word but: 0.05
      subject after word de: -0.16
      subject after word for: 0.08
      subject after word if: 0.16
      subject after word none: 0.04
      subject after word so: -0.08
      subject after word that: 0.07
      subject after word think: 0.11
      subject after word to: -0.17
      subject before word ": -0.09
      subject before word 'll: 0.09
      subject before word (: -0.04
      subject before word .: 0.12
      subject before word has: 0.06
      subject before word have: -0.1
      subject before word is: -0.07
      subject before word said: 0.12
      subject before word se: 0.07
      subject before word that: 0.1
      subject before word were: -0.09
      subject before word worked: -0.16
      subject before word would: -0.07
      subject ends ADJ: 0.12
      subject ends ADJ before VERB: -0.09
      subject ends NOUN: 0.08
      subject ends NOUN before ADP: -0.17
      subject ends NOUN before AUX: 0.06
      subject ends NOUN before PRON: 0.16
      subject ends NOUN before VERB: 0.04
      subject ends PRON: 0.14
      subject ends PRON before ADV: 0.11
      subject ends PRON before AUX: 0.06
      subject ends PRON before VERB: 0.03
      subject ends PROPN: 0.13
      subject ends PROPN before ADP: -0.14
      subject ends PROPN before AUX: 0.12
      subject ends PROPN before PRON: -0.09
      subject ends PROPN before PUNCT: -0.07
      subject ends PROPN before VERB: 0.09
      subject ends PUNCT: 0.16
      subject lacks acl:relcl: 0.17
      subject lacks appos: -0.13
      subject lacks cc: -0.15
      subject lacks conj: 0.04
      subject lacks cop: -0.08
      subject lacks nmod: 0.15
      subject lacks punct: -0.18
      subject path expl: 0.14
      subject path nsubj: 0.11
      subject path nsubj appos: -0.2
      subject path nsubj:pass: 0.14
      subject path up acl: -0.17
      subject path up acl nsubj: 0.09
      subject path up advcl nsubj: -0.08
      subject path up conj nsubj: 0.05
      subject path up xcomp nsubj: -0.03
      subject path up xcomp up acl:relcl: 0.1
      subject skips NOUN: -0.21
      subject skips commas 0: -0.17
      subject starts ADJ: 0.1
      subject starts DET: 0.26
      subject starts DET after ADP: -0.08
      subject starts DET after ADV: 0.08
      subject starts DET after CCONJ: 0.12
      subject starts DET after SCONJ: 0.07
      subject starts DET after VERB: -0.06
      subject starts DET after none: 0.07
      subject starts NOUN: 0.19
      subject starts PRON: 0.16
      subject starts PRON after AUX: 0.16
      subject starts PRON after CCONJ: 0.06
      subject starts PRON after NOUN: -0.07
      subject starts PRON after PRON: -0.13
      subject starts PRON after PUNCT: 0.05
      subject starts PRON after SCONJ: 0.1
      subject starts PRON after VERB: 0.08
      subject starts PRON after none: 0.05
      subject starts PROPN: 0.26
      subject starts PROPN after PUNCT: -0.06
      subject starts PROPN after SCONJ: 0.06
      subject starts PROPN after VERB: 0.14
      subject starts PROPN after none: 0.14
      words in a row less sure than 0.1: -0.11
      words in a row less sure than 0.2: -0.1
      words in a row less sure than 0.3: -0.11
      words in a row less sure than 0.4: -0.06
      words in a row less sure than 0.5: -0.13
      words in a row less sure than 0.6: -0.02
      words in a row less sure than 0.7: -0.05
      words in a row less sure than 0.8: -0.1
      words in a row less sure than 0.9: -0.06
      words in a row less sure than 0.98: -0.06
      words with gaps less sure than 0.1: -0.1
      words with gaps less sure than 0.2: -0.06
      words with gaps less sure than 0.3: -0.11
      words with gaps less sure than 0.4: -0.07
      words with gaps less sure than 0.5: -0.09
      words with gaps less sure than 0.6: 0.01
      words with gaps less sure than 0.7: -0.06
      words with gaps less sure than 0.8: -0.06
      words with gaps less sure than 0.9: -0.01
      words with gaps less sure than 0.98: -0.03
    spacy/en_*:
      always: 0.3
      clause acl VBN under NNS: 0.07
      clause acl has mark: 0.17
      clause acl has obl: 0.08
      clause acl:relcl VBD under NN: 0.07
      clause acl:relcl VBZ under NN: 0.07
      clause acl:relcl has advmod: 0.09
      clause acl:relcl has obj: -0.11
      clause acl:relcl has obl: 0.04
      clause acl:relcl under nmod: 0.08
      clause acl:relcl under obj: -0.1
      clause acl:relcl under root: -0.12
      clause advcl at distance 8+: 0.09
      clause advcl has nsubj: 0.01
      clause advcl has obj: 0.09
      clause advcl has obl: 0.04
      clause advcl has obl:unmarked: -0.16
      clause advcl has punct: 0.09
      clause advcl under root: 0.05
      clause ccomp at distance 3: 0.13
      clause ccomp has mark: 0.06
      clause ccomp has nsubj: -0.08
      clause ccomp has obj: 0.12
      clause ccomp has punct: -0.12
      clause conj VBD under VBD: 0.2
      clause conj VBN under VBN: 0.09
      clause conj at distance 2: -0.11
      clause conj has advmod: 0.14
      clause conj has cc: -0.05
      clause conj has nsubj: 0.08
      clause conj has obj: 0.01
      clause conj has punct: 0.09
      clause conj under advcl: 0.12
      clause conj under ccomp: -0.11
      clause cop VB under JJ: 0.08
      clause cop VBP under JJ: 0.07
      clause cop at distance 1: 0.07
      clause cop under ccomp: 0.07
      clause cop under conj: 0.07
      clause cop under root: -0.05
      clause has several advcl: -0.1
      clause has several obj: -0.08
      clause nmod:poss has case: 0.18
      clause parataxis under root: 0.08
      clause root VB under none: -0.08
      clause root VBD under none: 0.14
      clause root at distance 13+: -0.1
      clause root at distance 4: 0.03
      clause root at distance 5+: 0.07
      clause root has advmod: 0.08
      clause root has aux: 0.13
      clause root has aux:pass: -0.05
      clause root has compound:prt: -0.06
      clause root has conj: 0.09
      clause root has expl: 0.15
      clause root has nsubj:pass: -0.05
      clause root has obj: -0.01
      clause root has obl: -0.05
      clause root has obl:unmarked: 0.04
      clause root has punct: -0.08
      clause root under none: -0.02
      clause xcomp VB under JJ: -0.16
      clause xcomp at distance 2: 0.13
      clause xcomp has advmod: -0.1
      clause xcomp has compound:prt: -0.12
      clause xcomp has mark: 0.03
      clause xcomp has obj: -0.05
      clause xcomp has obl: -0.04
      clause xcomp under root: 0.03
      gaps 0: 0.27
      gaps 1: 0.13
      gaps 2: 0.03
      gaps 3: -0.15
      heads less sure than 0.8: -0.09
      heads less sure than 0.98: -0.01
      joints less sure than 0.1: 0.04
      joints less sure than 0.2: 0.05
      joints less sure than 0.3: 0.04
      joints less sure than 0.4: -0.02
      joints less sure than 0.5: -0.05
      joints less sure than 0.6: -0.01
      joints less sure than 0.7: -0.02
      joints less sure than 0.9: -0.02
      joints less sure than 0.98: -0.13
      no probabilities: -0.35
      object after word ": 0.11
      object after word ,: -0.13
      object after word after: 0.09
      object after word in: 0.07
      object after word is: 0.04
      object after word know: 0.1
      object before word ,: 0.11
      object before word .: 0.05
      object before word ?: 0.15
      object before word and: 0.04
      object before word at: 0.08
      object before word for: -0.09
      object before word in: 0.08
      object before word to: 0.02
      object ends ADJ before PUNCT: 0.12
      object ends ADV: 0.07
      object ends NOUN: 0.03
      object ends NOUN before ADP: 0.08
      object ends NOUN before PUNCT: -0.03
      object ends NOUN before VERB: -0.06
      object ends NUM: 0.05
      object ends PRON before ADP: 0.09
      object ends PROPN: 0.04
      object ends PROPN before PUNCT: 0.04
      object ends VERB: 0.14
      object goes back: 0.06
      object lacks acl: -0.06
      object lacks cc: 0.13
      object lacks conj: -0.08
      object lacks nmod: 0.1
      object lacks nsubj: -0.14
      object lacks punct: -0.09
      object path advcl obj: 0.04
      object path advmod: -0.09
      object path obj: -0.07
      object path obl:agent: -0.08
      object path up cop: 0.06
      object skips CCONJ: -0.03
      object skips DET: 0.07
      object skips PRON: -0.07
      object skips VERB: 0.03
      object skips commas 0: -0.07
      object starts ADJ: 0.07
      object starts ADJ after AUX: -0.09
      object starts DET: 0.11
      object starts DET after ADP: -0.04
      object starts DET after AUX: -0.04
      object starts DET after PUNCT: -0.14
      object starts NOUN: -0.05
      object starts NOUN after ADP: -0.02
      object starts NOUN after VERB: -0.06
      object starts PRON: 0.04
      object starts PRON after ADP: 0.08
      object starts PRON after VERB: 0.15
      object starts PROPN: 0.05
      object starts PROPN after ADP: 0.03
      object starts SCONJ: 0.06
      object starts SCONJ after VERB: 0.08
      relation after word also: 0.14
      relation after word and: 0.15
      relation after word attached: -0.35
      relation after word he: 0.13
      relation after word i: 0.05
      relation after word none: 0.14
      relation after word or: -0.14
      relation after word she: 0.08
      relation after word that: -0.13
      relation after word there: -0.08
      relation after word you: 0.04
      relation before word .: 0.09
      relation before word a: 0.02
      relation before word our: -0.11
      relation ends ADP: -0.09
      relation ends ADP before DET: -0.06
      relation ends ADP before PRON: 0.05
      relation ends ADP before PROPN: -0.06
      relation ends AUX before ADJ: -0.11
      relation ends VERB: 0.02
      relation ends VERB before DET: -0.03
      relation ends VERB before NOUN: 0.03
      relation ends VERB before PRON: -0.02
      relation ends VERB before PUNCT: 0.16
      relation goes back: 0.19
      relation lacks ccomp: -0.22
      relation lacks conj: -0.05
      relation lacks nmod: 0.08
      relation lacks obj: 0.11
      relation lacks obl: 0.06
      relation lacks punct: -0.1
      relation skips ADP: 0.11
      relation skips CCONJ: -0.13
      relation skips DET: -0.02
      relation skips NOUN: -0.06
      relation skips PART: -0.1
      relation skips PRON: -0.07
      relation skips PROPN: 0.03
      relation skips PUNCT: -0.14
      relation skips SCONJ: -0.1
      relation skips VERB: -0.07
      relation skips commas 3: -0.08
      relation skips from ADP to NOUN: -0.09
      relation skips from AUX to CCONJ: -0.06
      relation skips from AUX to PUNCT: 0.13
      relation skips from PRON to PRON: 0.13
      relation skips from PUNCT to NOUN: 0.14
      relation skips from PUNCT to PUNCT: 0.16
      relation skips from VERB to CCONJ: 0.13
      relation starts ADV: 0.04
      relation starts AUX: 0.04
      relation starts AUX after CCONJ: 0.09
      relation starts AUX after PRON: -0.01
      relation starts AUX after PROPN: -0.13
      relation starts AUX after none: 0.14
      relation starts VERB: -0.06
      relation starts VERB after ADV: 0.12
      relation starts VERB after CCONJ: -0.03
      relation starts VERB after NOUN: 0.08
      relation starts VERB after PROPN: -0.11
      root ADJ has advcl: 0.11
      root ADJ has nsubj: 0.06
      root ADJ has obl: 0.04
      root ADJ has xcomp: -0.11
      root NOUN has acl:relcl: -0.14
      root NOUN has compound: -0.06
      root NOUN has conj: 0.07
      root NOUN has cop: 0.06
      root NOUN has det: -0.11
      root NOUN has nmod: 0.08
      root NOUN has nsubj: 0.12
      root NOUN has nummod: -0.13
      root NOUN has punct: -0.06
      root PROPN has obl: 0.13
      root VERB has advmod: -0.07
      root VERB has aux: -0.04
      root VERB has aux:pass: 0.05
      root VERB has cc: -0.07
      root VERB has ccomp: -0.13
      root VERB has discourse: 0.06
      root VERB has expl: -0.13
      root VERB has iobj: 0.1
      root VERB has nsubj: 0.06
      root VERB has nsubj:pass: 0.11
      root VERB has obj: 0.03
      root VERB has obl: 0.02
      root VERB has obl:unmarked: -0.13
      root VERB has parataxis: -0.07
      root VERB has punct: -0.01
      root VERB has xcomp: 0.05
      rule apposition: -0.22
      rule complement-clause: 0.06
      rule continuing-clause: 0.07
      rule intransitive: -0.11
      rule modifier-of-oblique: -0.07
      rule name-in-apposition: 0.09
      rule oblique: -0.02
      sentence ends with !: 0.05
      sentence ends with .: 0.17
      sentence ends with ?: -0.15
      sentence less sure than 0.5: -0.12
      sentence less sure than 0.7: -0.01
      sentence less sure than 0.8: -0.08
      sentence less sure than 0.98: 0.08
      subject after word ,: -0.03
      'subject after word :': -0.23
      subject after word but: 0.05
      subject after word for: 0.08
      subject after word if: 0.16
      subject after word none: -0.04
      subject after word so: -0.08
      subject after word that: 0.07
      subject after word think: 0.11
      subject after word to: -0.17
      subject before word ": -0.14
      subject before word 'll: 0.09
      subject before word ,: 0.06
      subject before word has: 0.06
      subject before word have: -0.1
      subject before word is: -0.05
      subject before word said: 0.12
      subject before word that: 0.1
      subject before word were: -0.09
      subject before word worked: -0.16
      subject before word would: -0.07
      subject ends NOUN: 0.03
      subject ends NOUN before ADV: 0.11
      subject ends NOUN before AUX: 0.08
      subject ends NOUN before PRON: 0.09
      subject ends NOUN before PUNCT: -0.11
      subject ends NOUN before VERB: 0.12
      subject ends PRON: 0.04
      subject ends PRON before ADV: -0.04
      subject ends PRON before AUX: -0.03
      subject ends PRON before VERB: 0.05
      subject ends PROPN: 0.19
      subject ends PROPN before PUNCT: 0.12
      subject ends PROPN before VERB: 0.04
      subject lacks acl:relcl: 0.08
      subject lacks case: 0.05
      subject lacks cc: -0.08
      subject lacks punct: -0.02
      subject path expl: 0.12
      subject path nsubj: -0.07
      subject path up acl: -0.07
      subject path up acl:relcl: -0.05
      subject path up advcl nsubj: 0.11
      subject path up cop nsubj: -0.05
      subject path up xcomp nsubj: -0.05
      subject starts ADJ: 0.13
      subject starts ADJ after none: 0.08
      subject starts DET: 0.07
      subject starts DET after ADV: 0.11
      subject starts DET after none: 0.11
      subject starts NOUN: 0.1
      subject starts NOUN after PUNCT: -0.06
      subject starts PRON: 0.11
      subject starts PRON after CCONJ: 0.1
      subject starts PRON after NOUN: -0.04
      subject starts PRON after SCONJ: -0.06
      subject starts PRON after none: 0.02
      subject starts PROPN: 0.13
      subject starts PROPN after NOUN: 0.09
      subject starts PROPN after none: 0.05
      words in a row less sure than 0.3: -0.03
      words in a row less sure than 0.4: -0.03
      words in a row less sure than 0.5: -0.04
      words in a row less sure than 0.7: 0.06
      words in a row less sure than 0.9: -0.03
      words in a row less sure than 0.98: -0.12
      words with gaps less sure than 0.4: 0.03
      words with gaps less sure than 0.5: -0.03
      words with gaps less sure than 0.8: -0.02
      words with gaps less sure than 0.9: -0.05
      words with gaps less sure than 0.98: -0.03
    spacy/de_*:
      always: 0.32
      clause cop VAFIN under ADJD: 0.11
      clause root VVFIN under none: 0.09
      clause root has obj: 0.07
      clause root has obl: -0.07
      clause root has punct: 0.08
      clause root under none: 0.07
      gaps 2: 0.05
      heads less sure than 0.6: 0.06
      heads less sure than 0.8: -0.09
      joints less sure than 0.3: -0.1
      joints less sure than 0.5: -0.06
      joints less sure than 0.7: -0.04
      joints less sure than 0.8: -0.05
      joints less sure than 0.9: -0.06
      no probabilities: -0.1
      object after word ,: 0.12
      object ends NOUN: 0.11
      object goes back: 0.08
      object path obj: 0.16
      object path obl: 0.08
      object skips VERB: -0.08
      object skips commas 0: -0.09
      object starts ADP: 0.09
      relation before word .: -0.08
      relation lacks punct: 0.07
      relation skips ADP: 0.07
      relation skips ADV: -0.06
      relation skips NOUN: 0.06
      relation skips commas 0: 0.06
      relation starts AUX: 0.09
      root VERB has advmod: 0.08
      root VERB has conj: -0.17
      root VERB has nsubj: 0.13
      root VERB has obl: -0.1
      root VERB has punct: -0.02
      rule complement: -0.06
      rule oblique: 0.09
      sentence ends with .: -0.03
      sentence less sure than 0.4: -0.09
      sentence less sure than 0.5: 0.06
      sentence less sure than 0.6: -0.06
      sentence less sure than 0.7: -0.09
      sentence less sure than 0.9: 0.05
      sentence less sure than 0.98: 0.07
      subject after word none: -0.11
      subject ends NOUN: 0.12
      subject ends NOUN before AUX: 0.08
      subject path nsubj: 0.04
      subject starts NOUN: 0.08
      subject starts PROPN: 0.1
      words with gaps less sure than 0.6: 0.05
      words with gaps less sure than 0.7: 0.05
    spacy/es_*:
      always: 0.07
      clause acl:relcl has nsubj: -0.11
      clause conj has obl: 0.17
      clause cop under root: 0.05
      clause root VERB under none: 0.08
      clause root at distance 5+: 0.12
      clause root at distance 8+: 0.07
      clause root has nsubj: -0.03
      clause root has obj: -0.07
      clause root has obl: 0.04
      clause root has obl:arg: 0.08
      clause root under none: -0.02
      gaps 0: 0.06
      gaps 1: -0.03
      gaps 2: -0.09
      heads less sure than 0.7: -0.05
      heads less sure than 0.8: 0.08
      heads less sure than 0.9: -0.07
      joints less sure than 0.2: -0.04
      joints less sure than 0.4: -0.03
      joints less sure than 0.7: 0.04
      joints less sure than 0.8: -0.07
      joints less sure than 0.9: 0.07
      joints less sure than 0.98: 0.04
      no probabilities: -0.09
      object after word de: -0.09
      object after word en: 0.09
      object before word ,: -0.05
      object before word .: -0.06
      object before word y: 0.14
      object path obl:arg: 0.11
      object starts DET: 0.1
      object starts NOUN: 0.04
      object starts NOUN after ADP: 0.06
      relation after word ,: 0.15
      relation after word que: 0.04
      relation before word la: 0.04
      relation ends ADP: 0.08
      relation ends ADP before NOUN: 0.1
      relation ends ADP before PROPN: 0.1
      relation ends VERB: 0.08
      relation lacks conj: 0.07
      relation lacks nsubj: -0.11
      relation lacks obl: 0.04
      relation skips ADP: -0.11
      relation skips DET: -0.07
      relation starts AUX: -0.07
      relation starts VERB: 0.06
      root ADJ has advcl: -0.12
      root ADJ has advmod: -0.13
      root VERB has advmod: 0.07
      root VERB has expl:pass: -0.11
      root VERB has iobj: -0.11
      root VERB has obl: -0.05
      root VERB has punct: 0.03
      sentence ends with .: -0.01
      sentence less sure than 0.5: -0.03
      sentence less sure than 0.8: 0.06
      sentence less sure than 0.98: 0.05
      subject after word ,: 0.11
      subject after word none: 0.11
      subject after word que: 0.09
      subject before word ,: -0.13
      subject ends ADJ: -0.14
      subject ends NOUN: -0.08
      subject ends NOUN before PRON: -0.11
      subject ends PROPN: 0.04
      subject ends PROPN before VERB: 0.1
      subject lacks case: -0.16
      subject path nsubj: -0.14
      subject starts DET after ADP: -0.13
      subject starts DET after CCONJ: 0.13
      subject starts DET after PUNCT: -0.05
      subject starts DET after none: 0.08
      words in a row less sure than 0.5: 0.08
      words in a row less sure than 0.8: -0.04
      words in a row less sure than 0.9: -0.03
      words with gaps less sure than 0.3: -0.11
      words with gaps less sure than 0.5: -0.05
      words with gaps less sure than 0.6: 0.05
    spacy/fr_*:
      always: 0.1
      clause cop AUX under NOUN: -0.13
      clause has several obl:mod: -0.05
      clause has several punct: -0.08
      clause root at distance 5+: -0.07
      clause root has conj: -0.09
      clause root has punct: 0.04
      clause root under none: 0.04
      clause xcomp VERB under VERB: 0.08
      gaps 0: 0.06
      gaps 2: -0.09
      heads less sure than 0.6: 0.08
      heads less sure than 0.7: 0.08
      heads less sure than 0.8: 0.12
      heads less sure than 0.9: 0.07
      heads less sure than 0.98: -0.01
      joints less sure than 0.3: 0.09
      joints less sure than 0.98: -0.09
      object after word à: -0.07
      object ends ADJ: 0.07
      object ends NOUN before PUNCT: -0.06
      object lacks punct: -0.01
      object skips NOUN: -0.15
      object starts DET: 0.19
      relation before word le: 0.08
      relation ends ADP: 0.08
      relation ends ADP before DET: 0.08
      relation ends ADP before NOUN: -0.04
      relation ends VERB: 0.05
      relation lacks advmod: 0.19
      relation lacks punct: -0.16
      relation skips DET: 0.1
      relation skips PUNCT: -0.06
      relation skips VERB: -0.1
      relation skips commas 1: -0.12
      relation starts AUX after PRON: -0.07
      root NOUN has cop: 0.05
      root NOUN has nsubj: 0.06
      root VERB has advmod: -0.13
      root VERB has aux:tense: 0.07
      root VERB has nsubj: -0.07
      root VERB has nsubj:pass: -0.05
      root VERB has obj: -0.01
      root VERB has obl:arg: -0.06
      root VERB has punct: -0.11
      rule complement: 0.06
      rule oblique: -0.05
      sentence ends with .: 0.03
      sentence less sure than 0.5: 0.03
      sentence less sure than 0.6: -0.02
      sentence less sure than 0.7: -0.06
      sentence less sure than 0.8: -0.03
      subject after word ,: 0.1
      subject after word none: 0.13
      subject before word se: 0.11
      subject ends NOUN: -0.07
      subject ends NOUN before VERB: 0.08
      subject ends PRON before VERB: 0.1
      subject ends PROPN: -0.07
      subject ends PROPN before AUX: 0.1
      subject path up cop nsubj: -0.12
      subject starts DET: -0.08
      subject starts PRON: -0.07
      subject starts PRON after PUNCT: -0.12
      subject starts PRON after none: 0.07
      words in a row less sure than 0.5: -0.07
      words with gaps less sure than 0.9: 0.02
      words with gaps less sure than 0.98: -0.09
    spacy/it_*:
      always: 0.04
      clause acl:relcl has obj: 0.17
      clause root has aux: -0.08
      clause root has obj: -0.05
      gaps 0: 0.08
      heads less sure than 0.9: -0.04
      joints less sure than 0.5: 0.11
      joints less sure than 0.8: 0.07
      object before word ,: 0.08
      object lacks punct: 0.11
      relation ends ADP before NOUN: 0.06
      relation goes back: -0.04
      relation lacks mark: 0.11
      relation skips commas 0: -0.1
      root NOUN has nsubj: -0.2
      root VERB has advcl: -0.17
      root VERB has advmod: -0.04
      root VERB has aux: -0.05
      root VERB has nsubj: -0.14
      root VERB has obl: 0.07
      rule complement: 0.09
      rule continuing-clause: -0.24
      sentence ends with .: -0.03
      sentence less sure than 0.5: -0.03
      sentence less sure than 0.6: -0.02
      subject before word ,: 0.06
      subject ends NOUN: 0.04
      subject path nsubj: 0.16
      subject starts DET: 0.06
      words with gaps less sure than 0.9: -0.08
    spacy/pt_*:
      always: 0.19
      clause acl:relcl VERB under NOUN: 0.07
      clause advcl VERB under VERB: -0.19
      clause conj VERB under VERB: 0.1
      clause has several obl: 0.1
      clause root VERB under none: -0.06
      clause root at distance 5+: -0.13
      clause xcomp under root: 0.15
      gaps 0: 0.11
      gaps 1: -0.04
      gaps 2: -0.07
      heads less sure than 0.6: -0.08
      heads less sure than 0.8: 0.05
      heads less sure than 0.9: 0.08
      joints less sure than 0.3: -0.02
      joints less sure than 0.5: 0.08
      joints less sure than 0.7: -0.03
      joints less sure than 0.98: 0.1
      no probabilities: -0.13
      object before word ,: 0.11
      object before word .: -0.09
      object ends ADJ: 0.08
      object ends NOUN: 0.02
      object ends PROPN: -0.11
      object goes back: -0.09
      object lacks punct: -0.03
      object path obl: -0.09
      object starts DET: -0.05
      object starts NOUN: 0.06
      relation ends ADP: 0.05
      relation ends ADP before NOUN: -0.08
      relation ends VERB: -0.09
      relation lacks advmod: -0.1
      relation lacks punct: 0.07
      relation skips CCONJ: 0.1
      relation skips DET: -0.11
      relation skips PRON: 0.04
      relation skips PROPN: -0.07
      relation skips commas 0: -0.14
      relation skips commas 1: -0.14
      relation starts AUX: -0.04
      relation starts AUX after PUNCT: 0.12
      relation starts VERB after PUNCT: -0.03
      root VERB has advcl: 0.07
      root VERB has ccomp: 0.08
      rule complement: 0.06
      rule continuing-clause: -0.16
      sentence ends with .: -0.12
      sentence less sure than 0.6: 0.01
      sentence less sure than 0.7: -0.04
      sentence less sure than 0.8: -0.02
      sentence less sure than 0.98: 0.07
      subject after word ,: 0.1
      subject ends NOUN: 0.09
      subject ends NOUN before VERB: -0.06
      subject ends PRON: 0.1
      subject ends PROPN before VERB: 0.08
      subject path nsubj: 0.1
      subject starts DET: 0.08
      subject starts DET after PUNCT: 0.1
      words in a row less sure than 0.7: -0.12
      words in a row less sure than 0.98: 0.02
      words with gaps less sure than 0.4: -0.03
      words with gaps less sure than 0.6: -0.01
      words with gaps less sure than 0.7: -0.1
      words with gaps less sure than 0.8: -0.03
    spacy/nl_*:
      always: 0.59
      joints less sure than 0.9: -0.08
      object before word .: 0.1
      object goes back: 0.12
      relation lacks punct: 0.1
      relation skips commas 0: 0.1
      relation starts AUX after NOUN: -0.13
      relation starts VERB: -0.1
      sentence less sure than 0.6: 0.05
      sentence less sure than 0.7: 0.06
      subject ends NOUN: -0.06
      subject ends PRON: 0.09
      subject starts PRON: 0.09
    spacy/*_trf:
      always: 0.18
      clause acl:relcl has nsubj: 0.11
      clause acl:relcl has obl: 0.14
      clause cop under root: 0.09
      clause has several punct: 0.08
      clause root has advmod: 0.08
      clause root has nsubj: -0.01
      clause xcomp has mark: 0.07
      gaps 1: 0.1
      gaps 3: -0.14
      heads less sure than 0.7: 0.08
      heads less sure than 0.98: -0.14
      joints less sure than 0.7: 0.05
      joints less sure than 0.8: 0.06
      joints less sure than 0.9: 0.15
      joints less sure than 0.98: -0.05
      no probabilities: 0.11
      object before word ,: -0.05
      object before word and: -0.13
      object ends NOUN: -0.02
      object ends NOUN before PUNCT: -0.1
      object path obj: 0.03
      relation after word he: -0.09
      relation before word a: 0.07
      relation ends ADP before DET: 0.05
      relation goes back: -0.1
      relation lacks punct: 0.1
      relation skips ADV: -0.09
      relation skips PROPN: 0.09
      relation skips commas 0: -0.09
      relation skips from PRON to PRON: -0.08
      relation starts AUX after NOUN: 0.05
      relation starts AUX after PRON: -0.09
      relation starts VERB after PRON: 0.06
      root NOUN has advcl: -0.17
      root NOUN has det: 0.1
      root VERB has advmod: -0.08
      root VERB has aux: 0.13
      root VERB has ccomp: 0.11
      root VERB has conj: 0.1
      root VERB has nsubj: 0.05
      root VERB has obj: -0.11
      root VERB has punct: -0.06
      rule complement: 0.03
      sentence ends with .: -0.01
      sentence less sure than 0.7: 0.05
      sentence less sure than 0.8: -0.05
      sentence less sure than 0.9: -0.14
      sentence less sure than 0.98: -0.19
      subject after word none: 0.1
      subject ends NOUN: 0.08
      subject ends NOUN before AUX: 0.07
      subject ends PRON before AUX: -0.06
      subject ends PRON before VERB: -0.07
      subject path nsubj: 0.06
      subject path up cop nsubj: 0.09
      subject starts ADJ: 0.09
      subject starts DET: -0.15
      subject starts PRON: 0.02
      words in a row less sure than 0.98: -0.05
      words with gaps less sure than 0.9: -0.07
      words with gaps less sure than 0.98: -0.02
