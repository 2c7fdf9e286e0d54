# Fitted by `oie-rules calibrate`. Weights are in log-odds: above 0 means more often right.
version: 1
confidence:
  threshold: 0.5
  floor: 0.8
  intercept: 3.329
  rules:
    adverbial-clause: -0.182
    clause-on-complement: 0.012
    complement: 0.234
    complement-clause: 0.606
    continuing-clause: -0.67
    gapping: -0.082
    infinitive-as-object: 0.026
    intransitive: -0.009
    modifier-of-complement: 0.22
    modifier-of-modifier: 0.363
    modifier-of-oblique: -0.585
    oblique: 0.024
    oblique-of-report: -0.121
    relative-oblique: 0.376
    whole-clause: -0.154
  features:
    log-object-distance: -0.346
    log-object-words: 0.059
    log-relation-parts: -0.159
    log-relation-words: -0.091
    log-sentence-words: -0.071
    log-subject-distance: -0.216
    log-subject-words: 0.109
    negative-object-distance: -0.313
    negative-subject-distance: -0.056
    no-object-distance: 0.01
    no-subject-distance: 0.245
    object-has-gap: -0.473
    object-label=acl: -0.246
    object-label=advcl: -0.26
    object-label=advmod: 0.014
    object-label=appos: 0.331
    object-label=case: 0.375
    object-label=ccomp: 0.101
    object-label=conj: -0.069
    object-label=cop: 0.218
    object-label=csubj: 0.034
    object-label=nmod: -0.611
    object-label=nsubj: 0.237
    object-label=obj: -0.134
    object-label=obl: 0.332
    object-label=orphan: -0.082
    object-label=root: -0.377
    object-label=xcomp: 0.139
    object-words: -0.16
    relation-parts: -0.486
    relation-words: -0.022
    sentence-words: -0.025
    subject-label=appos: 0.055
    subject-label=conj: 0.034
    subject-label=csubj: 0.014
    subject-label=expl: -0.363
    subject-label=nmod: 0.097
    subject-label=nsubj: 0.235
    subject-label=obj: -0.379
    subject-label=obl: 0.061
    subject-label=parataxis: 0.029
    subject-label=root: 0.218
    subject-words: -0.126
    tag-after-object=ADJ: 0.301
    tag-after-object=ADP: 0.015
    tag-after-object=ADV: -0.538
    tag-after-object=AUX: 0.159
    tag-after-object=CCONJ: 0.181
    tag-after-object=DET: 0.099
    tag-after-object=NOUN: 0.063
    tag-after-object=NUM: -0.217
    tag-after-object=PART: -0.25
    tag-after-object=PRON: -0.006
    tag-after-object=PROPN: 0.229
    tag-after-object=PUNCT: 0.029
    tag-after-object=SCONJ: -0.1
    tag-after-object=VERB: 0.034
    unasserted: -0.512
  parsers:
    spacy/*:
      all words surer than 0.1: 0.1
      all words surer than 0.2: 0.05
      all words surer than 0.3: 0.08
      all words surer than 0.4: 0.04
      all words surer than 0.5: 0.09
      all words surer than 0.7: 0.05
      all words surer than 0.8: 0.11
      all words surer than 0.98: 0.13
      always: 0.01
      arguments 2: 0.01
      clause under acl:relcl: 0.08
      clause under appos: 0.14
      clause under conj: -0.02
      clause under nmod: -0.25
      clause under obj: -0.1
      clause under obl: -0.05
      clause under root: 0.02
      heads less sure than 0.5: -0.08
      heads less sure than 0.6: -0.06
      heads less sure than 0.7: -0.09
      heads less sure than 0.8: -0.04
      heads less sure than 0.9: -0.12
      heads less sure than 0.98: -0.15
      left-out less sure than 0.5: -0.09
      left-out less sure than 0.6: -0.03
      left-out less sure than 0.8: -0.11
      left-out less sure than 0.9: -0.04
      left-out less sure than 0.98: -0.09
      no probabilities: -0.32
      object across ADJ: 0.04
      object across ADV: 0.04
      object across AUX: 0.07
      object across NOUN: 0.04
      object across NUM: 0.03
      object across PART: 0.09
      object across SCONJ: -0.08
      object across VERB: -0.1
      object after word a: -0.12
      object after word de: -0.17
      object after word is: 0.04
      object after word none: -0.07
      object after word on: -0.12
      object agreement Plur with Plur3: -0.15
      object agreement Plur with none: 0.02
      object agreement Sing with Sing: 0.05
      object agreement Sing with none: -0.07
      object agreement Sing3 with none: 0.04
      object agreement none with Plur3: -0.18
      object agreement none with none: -0.01
      object before word ,: 0.07
      object before word .: 0.04
      object before word ?: 0.2
      object before word en: 0.14
      object before word for: -0.12
      object before word in: 0.11
      object before word y: 0.13
      object ends ADJ: 0.07
      object ends ADJ before CCONJ: 0.24
      object ends ADJ before PUNCT: 0.03
      object ends ADV before PUNCT: 0.07
      object ends NOUN: 0.03
      object ends NOUN before ADP: 0.03
      object ends NOUN before AUX: -0.24
      object ends NOUN before CCONJ: 0.08
      object ends NOUN before PRON: 0.07
      object ends NOUN before PUNCT: 0.06
      object ends NUM: 0.07
      object ends NUM before PUNCT: 0.09
      object ends PRON: -0.09
      object ends PRON before PUNCT: 0.06
      object ends PROPN: 0.05
      object ends PROPN before ADP: 0.14
      object ends PROPN before CCONJ: 0.15
      object ends PROPN before PUNCT: 0.08
      object ends VERB: -0.1
      object follows by 1: 0.07
      object follows by 13+: -0.14
      object follows by 2: 0.1
      object follows by 21+: -0.27
      object follows by 3: 0.06
      object follows by 5+: -0.07
      object follows by 8+: -0.13
      object head NOUN -conj> NOUN: 0.19
      object head NOUN -nmod> PROPN: 0.1
      object head NOUN <nsubj- VERB: -0.13
      object head PROPN -conj> PROPN: 0.15
      object head VERB -obj> NOUN: 0.01
      object head VERB -obj> PROPN: -0.11
      object head VERB -obl:agent> NOUN: 0.17
      object head VERB -obl:agent> PROPN: 0.08
      object head VERB -obl> NOUN: -0.04
      object head has several nmod: -0.14
      object head has several nsubj: -0.38
      object head none -root> ADJ: 0.11
      object head none -root> NOUN: 0.08
      object head xpos NN: 0.04
      object head xpos NOUN: 0.15
      object holds ADJ -conj> ADJ: 0.17
      object holds ADJ -obl> NOUN: -0.04
      object holds ADP <mark- VERB: -0.14
      object holds ADV <advmod- ADV: -0.13
      object holds AUX <aux- VERB: 0.22
      object holds CCONJ <cc- NOUN: -0.07
      object holds CCONJ <cc- PROPN: -0.15
      object holds DET <det- NOUN: -0.02
      object holds DET <det- PROPN: 0.03
      object holds NOUN -acl> VERB: -0.1
      object holds NOUN -amod> ADJ: 0.05
      object holds NOUN -conj> NOUN: -0.09
      object holds NOUN -nmod> NOUN: 0.05
      object holds NOUN <compound- NOUN: 0.07
      object holds NUM -nmod> NOUN: 0.17
      object holds PRON <nmod:poss- NOUN: -0.08
      object holds PRON <nsubj- VERB: -0.06
      object holds PROPN -conj> PROPN: 0.1
      object holds PROPN <compound- PROPN: 0.05
      object holds SCONJ <mark- VERB: 0.18
      object holds VERB -advmod> ADV: -0.07
      object holds VERB -ccomp> ADJ: 0.15
      object holds VERB -ccomp> VERB: 0.11
      object holds VERB -conj> VERB: 0.09
      object holds VERB -obl> NOUN: -0.04
      object holds none -root> ADJ: 0.13
      object holds none -root> NOUN: 0.18
      object lacks advcl: -0.13
      object lacks appos: -0.07
      object lacks case: -0.09
      object lacks cc: 0.02
      object lacks conj: 0.07
      object lacks mark: 0.11
      object lacks nmod: 0.06
      object lacks nsubj: -0.25
      object lacks punct: 0.16
      object less sure than 0.3: -0.17
      object less sure than 0.4: 0.05
      object less sure than 0.5: 0.06
      object less sure than 0.7: 0.03
      object less sure than 0.98: -0.02
      object parts 1: 0.12
      object parts 2: -0.08
      object path ccomp: -0.13
      object path obj: 0.16
      object path obj conj: 0.11
      object path obl: 0.08
      object path obl conj: -0.14
      object path obl:agent: 0.13
      object path up acl:relcl: 0.15
      object precedes by 1: 0.08
      object precedes by 13+: 0.13
      object precedes by 2: 0.12
      object precedes by 3: -0.09
      object precedes by 4: -0.17
      object skips ADJ: -0.06
      object skips ADV: -0.05
      object skips CCONJ: -0.07
      object skips DET: -0.11
      object skips NOUN: -0.05
      object skips NUM: -0.19
      object skips PRON: -0.18
      object skips PROPN: -0.19
      object skips PUNCT: -0.17
      object skips SCONJ: -0.25
      object skips VERB: -0.26
      object starts ADJ: 0.04
      object starts ADJ after ADP: 0.07
      object starts ADJ after VERB: 0.08
      object starts ADP: 0.1
      object starts ADP after none: 0.12
      object starts AUX: -0.28
      object starts DET: 0.1
      object starts NOUN: -0.04
      object starts NOUN after ADP: 0.1
      object starts NOUN after VERB: 0.13
      object starts NUM: 0.1
      object starts NUM after ADP: 0.09
      object starts NUM after VERB: 0.19
      object starts PRON after ADP: 0.14
      object starts PRON after VERB: 0.09
      object starts PROPN after ADP: 0.17
      object starts SCONJ: 0.12
      object starts SCONJ after VERB: 0.23
      object starts VERB: -0.2
      object words 4: 0.02
      object words 5+: -0.03
      object words 8+: -0.05
      relation after word ": 0.11
      relation after word ): 0.09
      relation after word ,: 0.07
      relation after word and: 0.17
      relation after word attached: -0.4
      relation after word i: 0.02
      relation after word it: -0.09
      relation after word none: 0.1
      relation after word that: -0.19
      relation before word a: 0.08
      relation before word la: 0.07
      relation before word our: -0.2
      relation ends ADJ: -0.07
      relation ends ADP: 0.13
      relation ends ADP before DET: 0.06
      relation ends ADP before NUM: 0.09
      relation ends ADP before PROPN: 0.13
      relation ends AUX: 0.03
      relation ends NOUN: -0.24
      relation ends PROPN: -0.19
      relation ends SCONJ: 0.13
      relation ends VERB: 0.02
      relation ends VERB before ADJ: -0.14
      relation ends VERB before ADP: -0.2
      relation ends VERB before ADV: -0.07
      relation ends VERB before CCONJ: 0.16
      relation ends VERB before PRON: -0.06
      relation ends VERB before PUNCT: 0.26
      relation ends VERB before SCONJ: 0.2
      relation head AUX <cop- ADJ: 0.18
      relation head AUX <cop- NOUN: -0.07
      relation head NOUN -acl:relcl> VERB: 0.14
      relation head NOUN -acl> VERB: 0.16
      relation head PROPN -acl:relcl> VERB: 0.08
      relation head VERB -advcl> VERB: -0.1
      relation head has several advcl: -0.2
      relation head has several conj: -0.2
      relation head has several nsubj: -0.57
      relation head has several nsubj:pass: -0.28
      relation head has several obj: -0.56
      relation head none -root> VERB: 0.03
      relation head xpos VB: -0.06
      relation head xpos VBD: 0.11
      relation head xpos VBG: -0.03
      relation head xpos VBP: 0.04
      relation head xpos VBZ: 0.05
      relation head xpos VERB: -0.08
      relation head xpos VVFIN: 0.08
      relation holds ADJ <amod- NOUN: -0.05
      relation holds ADP <case- NOUN: 0.06
      relation holds ADP <case- PROPN: -0.04
      relation holds ADV <advmod- VERB: 0.04
      relation holds AUX <aux:pass- VERB: -0.08
      relation holds AUX <aux:tense- VERB: -0.05
      relation holds AUX <cop- ADJ: -0.11
      relation holds AUX <cop- NOUN: -0.1
      relation holds NOUN -acl:relcl> VERB: 0.05
      relation holds NOUN -acl> VERB: -0.09
      relation holds NOUN -amod> ADJ: 0.12
      relation holds NOUN -nmod> NOUN: -0.04
      relation holds PART <advmod- VERB: -0.12
      relation holds PRON <nmod:poss- NOUN: -0.09
      relation holds PROPN -acl:relcl> VERB: 0.06
      relation holds PROPN <compound- PROPN: 0.08
      relation holds SCONJ <mark- VERB: 0.15
      relation holds VERB -ccomp> VERB: 0.04
      relation holds VERB -compound:prt> ADP: 0.05
      relation holds VERB -conj> VERB: 0.06
      relation holds VERB -xcomp> ADJ: -0.38
      relation holds none -root> VERB: 0.16
      relation lacks cc: 0.15
      relation lacks dep: -0.22
      relation lacks mark: 0.13
      relation lacks nsubj: -0.01
      relation lacks obj: -0.13
      relation lacks obl: -0.02
      relation lacks parataxis: -0.1
      relation lacks punct: 0.03
      relation lacks xcomp: -0.21
      relation less sure than 0.6: -0.07
      relation less sure than 0.7: 0.07
      relation less sure than 0.8: -0.03
      relation less sure than 0.9: -0.07
      relation less sure than 0.98: -0.11
      relation parts 0: 0.28
      relation parts 1: 0.07
      relation parts 3: -0.11
      relation parts 4: -0.17
      relation starts AUX: 0.11
      relation starts AUX after CCONJ: 0.09
      relation starts AUX after NOUN: -0.09
      relation starts AUX after PRON: -0.07
      relation starts AUX after PROPN: -0.15
      relation starts AUX after PUNCT: 0.05
      relation starts AUX after none: 0.15
      relation starts PRON: 0.16
      relation starts PRON after NOUN: -0.16
      relation starts PRON after PRON: 0.14
      relation starts VERB: -0.08
      relation starts VERB after ADV: 0.18
      relation starts VERB after NOUN: -0.01
      relation starts VERB after PRON: 0.16
      relation starts VERB after PROPN: -0.09
      relation starts VERB after PUNCT: 0.13
      relation starts VERB after SCONJ: 0.17
      relation starts VERB after none: 0.18
      relation words 0: 0.28
      relation words 13+: -0.19
      relation words 2: 0.04
      relation words 3: 0.05
      relation words 5+: -0.08
      relation words 8+: -0.04
      root ADJ has advcl: 0.13
      root ADJ has advmod: -0.09
      root ADJ has conj: 0.19
      root ADJ has cop: -0.05
      root NOUN has acl: -0.06
      root NOUN has advcl: -0.08
      root NOUN has amod: 0.07
      root NOUN has case: -0.15
      root NOUN has compound: -0.13
      root NOUN has cop: 0.16
      root NOUN has det: 0.05
      root NOUN has nmod: -0.08
      root NOUN has nsubj: 0.17
      root NOUN has obl: -0.13
      root NOUN has punct: -0.15
      root PROPN has appos: -0.2
      root VERB has advcl: -0.02
      root VERB has aux: -0.11
      root VERB has aux:pass: 0.06
      root VERB has aux:tense: 0.13
      root VERB has ccomp: 0.07
      root VERB has compound:prt: -0.11
      root VERB has dep: -0.15
      root VERB has expl: -0.16
      root VERB has expl:pv: -0.09
      root VERB has iobj: -0.13
      root VERB has mark: -0.32
      root VERB has nsubj: 0.01
      root VERB has nsubj:pass: 0.01
      root VERB has obl: 0.05
      root VERB has obl:unmarked: -0.16
      root VERB has punct: 0.05
      root VERB has xcomp: -0.1
      rule adverbial-clause: 0.17
      rule apposition: -0.19
      rule clause-on-complement: -0.24
      rule complement: 0.03
      rule continuing-clause: -0.13
      rule intransitive: -0.2
      rule modifier-of-complement: 0.13
      rule modifier-of-oblique: -0.08
      rule name-in-apposition: 0.11
      rule oblique: 0.09
      rule whole-clause: 0.06
      sentence ends with .: 0.05
      sentence ends with ?: -0.13
      sentence less sure than 0.4: -0.12
      sentence less sure than 0.5: -0.08
      sentence less sure than 0.6: -0.07
      sentence less sure than 0.7: -0.08
      sentence less sure than 0.98: -0.01
      sentence words 13+: -0.03
      sentence words 5+: 0.14
      sentence words 55+: -0.01
      sentence words 8+: 0.11
      subject across ADV: -0.1
      subject across AUX: 0.1
      subject across DET: -0.09
      subject across NOUN: -0.12
      subject across PART: 0.07
      subject across PRON: -0.14
      subject across PROPN: -0.11
      subject across PUNCT: 0.14
      subject after word ": 0.06
      subject after word (: -0.23
      subject after word ,: 0.19
      'subject after word :': -0.49
      subject after word ;: 0.24
      subject after word de: -0.23
      subject after word if: 0.18
      subject after word none: 0.01
      subject after word que: 0.11
      subject after word that: 0.09
      subject agreement Plur with Plur: 0.13
      subject agreement Plur with Plur3: 0.27
      subject agreement Plur with Sing3: -0.25
      subject agreement Plur with none: 0.02
      subject agreement Plur1 with none: -0.1
      subject agreement Sing with Sing3: 0.07
      subject agreement Sing with none: -0.15
      subject agreement Sing1 with none: -0.11
      subject agreement Sing3 with Sing3: 0.13
      subject agreement Sing3 with none: 0.03
      subject before word (: -0.12
      subject before word .: 0.08
      subject before word has: 0.12
      subject before word have: -0.1
      subject before word is: -0.08
      subject before word se: 0.11
      subject before word that: 0.07
      subject ends ADJ before VERB: -0.08
      subject ends NOUN before ADP: -0.29
      subject ends NOUN before AUX: 0.1
      subject ends NOUN before PRON: 0.12
      subject ends NOUN before PUNCT: 0.12
      subject ends NOUN before VERB: 0.1
      subject ends PRON: 0.11
      subject ends PRON before AUX: 0.03
      subject ends PROPN: 0.12
      subject ends PROPN before AUX: 0.12
      subject ends PROPN before VERB: 0.11
      subject head NOUN -appos> PROPN: -0.22
      subject head NOUN -nmod> NOUN: -0.12
      subject head NOUN -nmod> PROPN: -0.11
      subject head NOUN <nsubj- NOUN: 0.12
      subject head NOUN <nsubj- VERB: 0.1
      subject head PRON <nsubj- ADJ: 0.05
      subject head PRON <nsubj- NOUN: 0.13
      subject head PRON <nsubj- VERB: 0.17
      subject head PROPN <nsubj- NOUN: 0.12
      subject head PROPN <nsubj- VERB: 0.08
      subject head VERB -obj> NOUN: -0.08
      subject head has several compound: 0.13
      subject head xpos NN: 0.13
      subject head xpos NOUN: 0.06
      subject head xpos PRON: 0.06
      subject head xpos PROPN: 0.07
      subject head xpos PRP: 0.09
      subject holds ADJ <amod- NOUN: 0.06
      subject holds ADP <case- NOUN: -0.05
      subject holds DET <det- NOUN: -0.01
      subject holds NOUN -acl:relcl> VERB: 0.1
      subject holds NOUN -amod> ADJ: 0.07
      subject holds NOUN -nmod> NOUN: 0.15
      subject holds NOUN <nsubj- NOUN: 0.07
      subject holds PRON <nsubj- ADJ: 0.04
      subject holds PRON <nsubj- VERB: 0.03
      subject holds PRON <nsubj:pass- VERB: 0.02
      subject holds PROPN <compound- PROPN: -0.05
      subject holds PROPN <nsubj- NOUN: 0.07
      subject holds PROPN <nsubj- VERB: 0.08
      subject holds PUNCT <punct- NOUN: -0.19
      subject holds VERB -obj> NOUN: 0.07
      subject holds VERB <amod- NOUN: 0.09
      subject lacks acl:relcl: 0.19
      subject lacks appos: -0.04
      subject lacks cc: -0.1
      subject lacks cop: -0.15
      subject lacks punct: -0.12
      subject less sure than 0.6: 0.06
      subject less sure than 0.8: 0.01
      subject names LOC by nsubj: 0.1
      subject parts 1: 0.09
      subject parts 2: -0.17
      subject path expl: 0.14
      subject path nsubj: 0.12
      subject path nsubj:pass: 0.14
      subject path up acl: -0.15
      subject path up advcl nsubj: -0.15
      subject path up cop nsubj: 0.06
      subject path up xcomp nsubj: -0.03
      subject precedes by 1: -0.09
      subject precedes by 2: 0.02
      subject precedes by 3: 0.02
      subject precedes by 4: 0.12
      subject precedes by 5+: 0.01
      subject precedes by 8+: 0.07
      subject skips ADP: 0.01
      subject skips AUX: -0.17
      subject skips CCONJ: -0.03
      subject skips DET: -0.06
      subject skips NOUN: -0.11
      subject skips NUM: 0.09
      subject skips PART: -0.14
      subject skips PRON: -0.01
      subject skips PROPN: 0.12
      subject skips PUNCT: -0.19
      subject skips SCONJ: -0.33
      subject skips VERB: -0.22
      subject starts DET: 0.12
      subject starts DET after CCONJ: 0.17
      subject starts DET after SCONJ: 0.11
      subject starts DET after none: 0.12
      subject starts NOUN: 0.13
      subject starts PRON: 0.1
      subject starts PRON after AUX: 0.12
      subject starts PRON after CCONJ: 0.17
      subject starts PRON after NOUN: -0.08
      subject starts PRON after PUNCT: 0.06
      subject starts PRON after SCONJ: 0.09
      subject starts PRON after none: 0.03
      subject starts PROPN: 0.19
      subject starts PROPN after PUNCT: -0.18
      subject starts PROPN after none: 0.17
      subject words 3: 0.02
      subject words 8+: 0.04
    spacy/en_*:
      all words surer than 0.1: 0.01
      all words surer than 0.3: 0.06
      all words surer than 0.4: 0.01
      all words surer than 0.5: 0.08
      all words surer than 0.7: -0.05
      all words surer than 0.9: 0.07
      all words surer than 0.98: 0.09
      always: 0.03
      arguments 1: 0.08
      clause under acl:relcl: -0.09
      clause under ccomp: -0.11
      clause under conj: -0.15
      clause under nmod: 0.06
      clause under nsubj: 0.05
      clause under obj: -0.07
      clause under obl: 0.07
      clause under parataxis: -0.08
      clause under root: 0.05
      heads less sure than 0.6: 0.04
      heads less sure than 0.7: -0.06
      heads less sure than 0.8: -0.11
      heads less sure than 0.9: -0.02
      heads less sure than 0.98: -0.04
      left-out less sure than 0.6: 0.03
      left-out less sure than 0.7: -0.04
      left-out less sure than 0.8: -0.06
      left-out less sure than 0.98: 0.05
      no probabilities: -0.18
      object across ADJ: 0.1
      object across ADP: -0.02
      object across ADV: -0.04
      object across NOUN: -0.01
      object across NUM: -0.01
      object across PART: 0.12
      object across PROPN: 0.02
      object across PUNCT: -0.07
      object across VERB: 0.05
      object after word ,: -0.11
      object after word in: 0.09
      object after word is: 0.11
      object after word none: -0.23
      object agreement Plur with Sing3: -0.07
      object agreement Plur with none: 0.19
      object agreement Sing with Sing: 0.05
      object agreement Sing with Sing3: -0.08
      object agreement Sing with none: 0.15
      object agreement none with Sing3: -0.09
      object before word ,: 0.07
      object before word ?: 0.19
      object before word for: -0.12
      object before word in: 0.06
      object ends ADJ: -0.08
      object ends ADJ before PUNCT: 0.18
      object ends ADV: 0.13
      object ends NOUN: -0.07
      object ends NOUN before ADP: 0.07
      object ends NOUN before PUNCT: -0.01
      object ends NUM: 0.06
      object follows by 21+: -0.14
      object follows by 3: -0.06
      object follows by 5+: 0.06
      object follows by 8+: 0.08
      object head NOUN -conj> NOUN: 0.12
      object head VERB -obj> NOUN: -0.05
      object head VERB -obj> PROPN: -0.15
      object head VERB -obl> NOUN: -0.02
      object head VERB -obl> NUM: -0.08
      object head VERB -obl> PROPN: 0.04
      object head has several punct: -0.06
      object head none -root> NOUN: -0.13
      object holds ADJ <amod- NOUN: 0.02
      object holds ADP <case- NOUN: -0.07
      object holds DET <det- NOUN: 0.05
      object holds DET <det- PROPN: 0.16
      object holds NOUN -conj> NOUN: 0.08
      object holds NOUN -nmod> NOUN: -0.03
      object holds NOUN -nmod> PROPN: -0.08
      object holds NOUN <compound- NOUN: 0.04
      object holds PRON <nmod:poss- NOUN: -0.05
      object holds PRON <nsubj- VERB: -0.08
      object holds PROPN -appos> NOUN: -0.16
      object holds PROPN <compound- NOUN: -0.09
      object holds PROPN <compound- PROPN: 0.04
      object holds VERB -ccomp> ADJ: 0.12
      object holds VERB -obj> NOUN: 0.05
      object holds VERB -obl> PRON: -0.11
      object holds VERB -obl> PROPN: -0.07
      object holds VERB <amod- NOUN: 0.12
      object holds none -root> NOUN: -0.1
      object lacks acl: -0.09
      object lacks cc: 0.04
      object lacks conj: -0.07
      object lacks punct: -0.08
      object less sure than 0.5: 0.03
      object less sure than 0.9: 0.03
      object less sure than 0.98: -0.07
      object parts 1: 0.09
      object parts 2: -0.09
      object path ccomp: -0.13
      object path obj: -0.11
      object path obl:agent: -0.16
      object path up cop: 0.1
      object path up cop obl: 0.11
      object precedes by 2: 0.23
      object precedes by 5+: -0.11
      object skips CCONJ: -0.08
      object skips NOUN: -0.08
      object skips PRON: -0.08
      object skips PROPN: -0.04
      object skips PUNCT: -0.06
      object skips VERB: -0.1
      object starts ADJ: -0.01
      object starts ADV: -0.07
      object starts DET: 0.01
      object starts DET after AUX: -0.12
      object starts NOUN: -0.09
      object starts PRON after ADP: 0.07
      object starts PRON after VERB: 0.2
      object starts PROPN: 0.05
      object words 1: -0.07
      object words 3: -0.08
      relation after word also: 0.17
      relation after word and: 0.17
      relation after word attached: -0.4
      relation after word i: 0.01
      relation after word it: -0.09
      relation after word none: 0.12
      relation after word that: -0.19
      relation before word a: 0.02
      relation before word our: -0.2
      relation ends ADP: -0.11
      relation ends ADP before DET: -0.07
      relation ends ADP before NOUN: 0.06
      relation ends ADP before PRON: 0.08
      relation ends VERB: 0.02
      relation ends VERB before PUNCT: 0.14
      relation ends VERB before SCONJ: 0.16
      relation head AUX <cop- NOUN: 0.1
      relation head NOUN -acl:relcl> VERB: 0.03
      relation head VERB -ccomp> VERB: 0.05
      relation head VERB <advcl- VERB: 0.11
      relation head has several advcl: -0.14
      relation head has several obl: 0.05
      relation head xpos VB: -0.06
      relation head xpos VBD: 0.11
      relation head xpos VBG: -0.03
      relation head xpos VBP: 0.04
      relation head xpos VBZ: 0.05
      relation holds ADP <case- NOUN: 0.07
      relation holds ADP <case- NUM: 0.13
      relation holds ADV <advmod- NOUN: -0.09
      relation holds ADV <advmod- VERB: 0.19
      relation holds AUX <aux- VERB: -0.04
      relation holds AUX <cop- ADJ: -0.12
      relation holds AUX <cop- NOUN: 0.04
      relation holds DET <det- PROPN: -0.13
      relation holds NOUN -acl:relcl> VERB: -0.08
      relation holds NOUN -acl> VERB: 0.12
      relation holds NOUN -conj> NOUN: -0.17
      relation holds PART <advmod- VERB: -0.11
      relation holds PROPN <compound- PROPN: 0.08
      relation holds VERB -advcl> VERB: 0.23
      relation holds VERB -ccomp> VERB: 0.12
      relation holds VERB -obl> NOUN: -0.1
      relation holds VERB <advcl- VERB: 0.13
      relation holds VERB <ccomp- VERB: -0.29
      relation holds none -root> ADJ: -0.07
      relation holds none -root> VERB: 0.09
      relation lacks advcl: 0.06
      relation lacks cc: 0.06
      relation lacks mark: 0.01
      relation lacks obj: 0.13
      relation lacks punct: -0.09
      relation less sure than 0.6: -0.05
      relation less sure than 0.9: 0.04
      relation less sure than 0.98: 0.09
      relation parts 0: 0.09
      relation parts 1: 0.03
      relation starts AUX: 0.08
      relation starts AUX after NOUN: 0.08
      relation starts AUX after PRON: 0.02
      relation starts AUX after PROPN: -0.04
      relation starts VERB after ADV: 0.14
      relation starts VERB after NOUN: 0.12
      relation starts VERB after PRON: -0.02
      relation starts VERB after PROPN: -0.03
      relation starts VERB after PUNCT: 0.12
      relation words 0: 0.09
      relation words 1: 0.03
      relation words 5+: 0.07
      root ADJ has advcl: 0.13
      root ADJ has nsubj: 0.05
      root NOUN has acl:relcl: -0.17
      root NOUN has case: 0.14
      root NOUN has compound: -0.13
      root NOUN has cop: 0.07
      root NOUN has det: -0.11
      root NOUN has nmod: 0.07
      root NOUN has nsubj: 0.07
      root NOUN has punct: -0.1
      root VERB has advcl: -0.04
      root VERB has advmod: -0.04
      root VERB has aux:pass: 0.06
      root VERB has ccomp: -0.13
      root VERB has compound:prt: -0.07
      root VERB has conj: 0.06
      root VERB has expl: -0.1
      root VERB has iobj: 0.17
      root VERB has nsubj: 0.05
      root VERB has nsubj:pass: 0.09
      root VERB has obj: 0.06
      root VERB has obl:unmarked: -0.16
      root VERB has xcomp: 0.08
      rule apposition: -0.23
      rule complement: 0.05
      rule complement-clause: 0.1
      rule intransitive: -0.07
      rule modifier-of-complement: -0.06
      sentence ends with .: 0.17
      sentence ends with ?: -0.14
      sentence less sure than 0.4: -0.03
      sentence less sure than 0.5: -0.08
      sentence less sure than 0.6: -0.03
      sentence less sure than 0.7: -0.03
      sentence less sure than 0.8: -0.06
      sentence less sure than 0.9: -0.02
      sentence less sure than 0.98: -0.05
      sentence starts small: -0.15
      sentence words 13+: 0.05
      sentence words 34+: -0.07
      subject across ADP: -0.04
      subject across AUX: 0.03
      subject across PART: 0.1
      subject across PROPN: -0.05
      subject across VERB: 0.01
      subject after word ": 0.09
      'subject after word :': -0.35
      subject after word if: 0.18
      subject after word none: -0.03
      subject after word that: 0.09
      subject agreement Plur with none: 0.16
      subject agreement Sing with Sing3: -0.04
      subject agreement Sing with none: -0.01
      subject agreement Sing3 with none: 0.11
      subject before word ": -0.23
      subject before word has: 0.12
      subject before word have: -0.1
      subject before word that: 0.07
      subject ends NOUN: -0.04
      subject ends NOUN before ADV: 0.16
      subject ends NOUN before AUX: 0.16
      subject ends NOUN before PRON: 0.12
      subject ends NOUN before PUNCT: -0.15
      subject ends NOUN before VERB: 0.11
      subject ends PRON: 0.04
      subject ends PRON before ADV: -0.03
      subject ends PRON before AUX: -0.07
      subject ends PROPN: 0.2
      subject ends PROPN before PUNCT: 0.12
      subject ends PROPN before VERB: 0.13
      subject head PRON <nsubj- NOUN: 0.1
      subject head PRON <nsubj- VERB: 0.08
      subject head PROPN <nsubj- NOUN: 0.09
      subject head PROPN <nsubj- VERB: -0.04
      subject head has several compound: 0.13
      subject head has several punct: 0.21
      subject head xpos PRP: 0.09
      subject holds ADJ <amod- NOUN: 0.01
      subject holds ADP <case- NOUN: 0.05
      subject holds DET <det- NOUN: 0.13
      subject holds NOUN -appos> PROPN: 0.1
      subject holds PRON <nsubj- NOUN: 0.1
      subject holds PRON <nsubj- VERB: -0.04
      subject holds PRON <nsubj:pass- VERB: 0.11
      subject holds PROPN <nsubj- NOUN: 0.1
      subject holds VERB <amod- NOUN: 0.13
      subject lacks appos: -0.09
      subject lacks case: 0.03
      subject lacks cc: -0.14
      subject lacks punct: -0.03
      subject less sure than 0.5: -0.1
      subject less sure than 0.6: -0.06
      subject less sure than 0.7: 0.08
      subject less sure than 0.9: -0.13
      subject less sure than 0.98: 0.09
      subject parts 1: 0.02
      subject path expl: 0.13
      subject path nsubj: -0.07
      subject path nsubj:pass: 0.05
      subject path up acl: -0.1
      subject path up advcl nsubj: 0.15
      subject path up conj nsubj: -0.05
      subject path up xcomp nsubj: -0.11
      subject precedes by 1: 0.16
      subject precedes by 13+: 0.07
      subject precedes by 3: -0.03
      subject precedes by 4: -0.06
      subject precedes by 8+: -0.02
      subject skips ADJ: 0.13
      subject skips ADP: 0.26
      subject skips AUX: -0.08
      subject skips CCONJ: -0.17
      subject skips PART: -0.2
      subject skips VERB: -0.19
      subject starts NOUN: 0.09
      subject starts PRON: 0.05
      subject starts PRON after none: -0.01
      subject starts PROPN: 0.04
      subject starts PROPN after none: 0.06
      subject words 1: -0.06
      subject words 3: 0.1
    spacy/de_*:
      all words surer than 0.1: 0.05
      all words surer than 0.3: 0.06
      all words surer than 0.4: 0.06
      arguments 2: 0.06
      clause under root: -0.13
      heads less sure than 0.6: 0.05
      left-out less sure than 0.6: -0.17
      left-out less sure than 0.98: -0.04
      object after word ,: 0.17
      object agreement Sing with Sing3: 0.08
      object agreement Sing with none: -0.12
      object ends NOUN: 0.16
      object head NOUN <obl- VERB: 0.13
      object holds NOUN <obj- VERB: 0.09
      object less sure than 0.6: 0.08
      object less sure than 0.9: 0.06
      object parts 1: 0.07
      object path obj: 0.13
      object path obl: 0.08
      relation head xpos VVFIN: 0.08
      relation holds AUX <aux- VERB: 0.09
      relation lacks punct: 0.07
      relation less sure than 0.98: -0.1
      relation parts 2: 0.07
      relation starts AUX: 0.14
      relation words 2: 0.11
      relation words 3: 0.15
      root VERB has advmod: 0.09
      root VERB has conj: -0.17
      root VERB has nsubj: 0.08
      root VERB has obj: -0.05
      root VERB has punct: -0.01
      sentence ends with .: -0.09
      sentence less sure than 0.4: -0.13
      sentence less sure than 0.6: -0.06
      sentence less sure than 0.7: -0.13
      sentence words 34+: 0.16
      subject across NOUN: 0.09
      subject after word none: -0.08
      subject agreement Sing with Sing3: 0.12
      subject agreement Sing with none: 0.12
      subject ends NOUN: 0.05
      subject head xpos NN: 0.12
      subject less sure than 0.98: -0.14
      subject skips PUNCT: 0.15
      subject words 1: 0.22
      subject words 5+: -0.11
    spacy/es_*:
      all words surer than 0.3: 0.15
      all words surer than 0.6: -0.05
      arguments 2: -0.14
      clause under obl: -0.14
      clause under root: -0.05
      heads less sure than 0.6: -0.02
      heads less sure than 0.9: -0.06
      left-out less sure than 0.8: 0.12
      object across ADJ: 0.01
      object across ADP: 0.05
      object across NOUN: 0.07
      object agreement Plur with Sing3: 0.11
      object agreement Sing with none: 0.18
      object before word y: 0.13
      object ends NOUN: -0.02
      object head xpos PROPN: 0.21
      object holds ADP <case- NOUN: 0.03
      object holds DET <det- NOUN: 0.04
      object holds VERB -obj> NOUN: -0.1
      object path obl: 0.05
      object skips PUNCT: -0.12
      object starts DET: 0.1
      object starts NOUN: 0.07
      object words 2: 0.06
      object words 3: -0.05
      object words 5+: -0.12
      relation after word ,: 0.14
      relation after word que: 0.06
      relation before word la: 0.05
      relation ends ADP: -0.02
      relation ends ADP before NOUN: 0.15
      relation ends VERB: 0.11
      relation head VERB -xcomp> VERB: -0.17
      relation head xpos VERB: -0.01
      relation holds none -root> VERB: 0.06
      relation lacks conj: 0.08
      relation parts 1: 0.09
      relation starts VERB: 0.06
      relation words 2: -0.11
      root ADJ has advmod: -0.19
      root VERB has advmod: 0.12
      root VERB has expl:pass: -0.19
      root VERB has obj: -0.03
      rule complement: -0.02
      sentence less sure than 0.4: 0.07
      sentence less sure than 0.5: -0.07
      sentence less sure than 0.8: 0.1
      sentence words 13+: 0.14
      sentence words 55+: -0.12
      subject across VERB: 0.11
      subject after word none: 0.13
      subject before word ,: -0.2
      subject ends NOUN before PRON: -0.14
      subject ends PROPN before VERB: 0.13
      subject head xpos NOUN: -0.06
      subject head xpos PROPN: 0.05
      subject holds ADP <case- NOUN: -0.07
      subject holds DET <det- NOUN: -0.03
      subject lacks case: -0.26
      subject less sure than 0.6: 0.09
      subject less sure than 0.9: 0.03
      subject path nsubj: -0.14
      subject precedes by 1: -0.1
      subject precedes by 2: -0.1
      subject precedes by 4: 0.11
      subject skips ADP: -0.17
      subject skips DET: -0.05
      subject starts DET: 0.1
      subject starts DET after PUNCT: -0.05
      subject starts DET after none: 0.11
      subject starts NOUN: -0.16
    spacy/fr_*:
      all words surer than 0.2: -0.08
      all words surer than 0.8: 0.07
      all words surer than 0.9: -0.09
      heads less sure than 0.7: 0.12
      heads less sure than 0.8: 0.12
      heads less sure than 0.98: -0.04
      left-out less sure than 0.9: -0.01
      left-out less sure than 0.98: -0.09
      object across DET: -0.14
      object after word à: -0.12
      object ends NOUN: 0.02
      object follows by 1: 0.14
      object follows by 2: 0.09
      object head VERB -obj> NOUN: 0.11
      object head xpos NOUN: 0.1
      object head xpos PROPN: -0.02
      object holds ADP <case- NOUN: -0.08
      object holds DET <det- NOUN: -0.06
      object holds VERB -obj> NOUN: -0.08
      object lacks punct: 0.05
      object less sure than 0.6: 0.12
      object less sure than 0.9: -0.08
      object skips PUNCT: -0.14
      object starts DET: 0.2
      object starts NOUN: -0.08
      object words 2: 0.06
      object words 8+: -0.15
      relation ends ADP: 0.11
      relation ends ADP before DET: 0.07
      relation ends ADP before NOUN: -0.15
      relation ends VERB: 0.09
      relation head none -root> VERB: 0.03
      relation head xpos VERB: -0.13
      relation holds ADP <mark- VERB: 0.21
      relation holds AUX <aux:pass- VERB: 0.08
      relation holds AUX <aux:tense- VERB: -0.05
      relation holds NOUN -nmod> NOUN: -0.12
      relation holds none -root> VERB: 0.17
      relation lacks advmod: 0.2
      relation lacks punct: -0.12
      relation less sure than 0.8: 0.1
      relation less sure than 0.98: 0.05
      relation parts 1: -0.05
      relation starts VERB after NOUN: 0.12
      relation words 5+: 0.13
      root VERB has advmod: -0.16
      root VERB has aux:tense: 0.13
      root VERB has nsubj: -0.15
      rule complement: -0.02
      rule oblique: -0.08
      sentence less sure than 0.7: -0.08
      sentence words 21+: 0.03
      sentence words 34+: -0.11
      subject across ADJ: 0.12
      subject across ADP: 0.04
      subject across DET: -0.2
      subject across NOUN: -0.08
      subject after word none: 0.17
      subject before word se: 0.16
      subject ends NOUN before VERB: 0.11
      subject ends PRON before VERB: 0.19
      subject ends PROPN: -0.05
      subject ends PROPN before AUX: 0.14
      subject head NOUN <nsubj- VERB: 0.08
      subject head xpos NOUN: 0.02
      subject holds DET <det- NOUN: -0.09
      subject less sure than 0.8: 0.13
      subject less sure than 0.9: 0.07
      subject parts 1: 0.08
      subject path nsubj: -0.03
      subject path up cop nsubj: -0.12
      subject precedes by 1: -0.03
      subject skips DET: 0.16
      subject skips PROPN: 0.09
      subject skips PUNCT: -0.08
      subject skips VERB: -0.13
      subject starts PRON: -0.14
      subject starts PRON after PUNCT: -0.13
      subject starts PRON after none: 0.14
      subject words 1: 0.02
    spacy/it_*:
      all words surer than 0.1: 0.09
      heads less sure than 0.9: -0.08
      left-out less sure than 0.98: 0.12
      object across DET: 0.12
      object follows by 2: 0.06
      object head VERB -obj> NOUN: -0.13
      object holds DET <det- NOUN: -0.12
      object holds VERB -obj> NOUN: -0.09
      object lacks punct: 0.16
      object path obj: 0.1
      relation head has several punct: -0.16
      relation holds ADP <mark- VERB: -0.32
      relation holds VERB -advcl> VERB: -0.23
      relation lacks mark: 0.16
      relation less sure than 0.98: -0.04
      relation parts 1: 0.09
      root NOUN has nsubj: -0.27
      root VERB has advcl: -0.17
      root VERB has aux: -0.07
      root VERB has nsubj: -0.19
      root VERB has punct: 0.15
      rule complement: 0.05
      sentence less sure than 0.6: -0.09
      sentence less sure than 0.7: 0.06
      sentence less sure than 0.8: 0.04
      subject after word none: -0.12
      subject ends NOUN: 0.07
      subject path nsubj: 0.2
      subject starts DET: 0.09
      subject starts PROPN: -0.09
      subject words 1: -0.09
    spacy/pt_*:
      all words surer than 0.2: 0.08
      all words surer than 0.3: -0.04
      all words surer than 0.4: 0.04
      all words surer than 0.7: 0.18
      all words surer than 0.8: 0.09
      clause under root: 0.08
      heads less sure than 0.6: -0.06
      heads less sure than 0.9: 0.1
      heads less sure than 0.98: 0.07
      left-out less sure than 0.8: -0.1
      left-out less sure than 0.9: 0.07
      object across ADJ: -0.16
      object across DET: 0.04
      object across NOUN: 0.08
      object across SCONJ: -0.13
      object agreement Sing with Sing3: -0.06
      object before word ,: 0.07
      object ends ADJ: 0.11
      object ends NOUN: 0.03
      object ends PROPN: -0.14
      object holds DET <det- NOUN: -0.03
      object holds NOUN -nmod> NOUN: 0.09
      object holds VERB -obj> NOUN: 0.06
      object lacks punct: -0.05
      object less sure than 0.8: -0.11
      object less sure than 0.98: -0.07
      object parts 1: -0.03
      object skips PUNCT: 0.07
      object starts DET: -0.11
      relation ends ADP: 0.08
      relation ends ADP before NOUN: -0.17
      relation ends VERB: -0.12
      relation head none -root> VERB: -0.06
      relation holds ADP <case- NOUN: -0.04
      relation holds AUX <aux:pass- VERB: -0.03
      relation holds VERB -advcl> VERB: -0.27
      relation holds none -root> VERB: 0.1
      relation lacks advmod: -0.12
      relation lacks obl: -0.07
      relation lacks punct: 0.2
      relation less sure than 0.98: 0.01
      relation parts 1: 0.06
      relation parts 2: -0.07
      relation starts VERB after PUNCT: -0.08
      root VERB has advcl: 0.07
      root VERB has punct: 0.07
      sentence ends with .: -0.14
      sentence less sure than 0.6: 0.07
      sentence less sure than 0.7: -0.03
      sentence less sure than 0.98: 0.08
      sentence words 21+: -0.13
      sentence words 34+: 0.12
      subject across ADJ: -0.08
      subject across AUX: 0.12
      subject across NOUN: -0.17
      subject agreement Sing with Sing3: 0.11
      subject head NOUN <nsubj- VERB: -0.09
      subject head PROPN <nsubj- VERB: 0.07
      subject head xpos NOUN: 0.1
      subject holds NOUN <nsubj- VERB: -0.08
      subject holds PROPN <nsubj- VERB: 0.04
      subject less sure than 0.9: 0.05
      subject path nsubj: 0.08
      subject precedes by 1: -0.11
      subject precedes by 2: 0.15
      subject skips CCONJ: 0.15
      subject skips DET: -0.11
      subject skips PROPN: -0.13
      subject skips PUNCT: -0.11
      subject starts DET: 0.08
      subject starts DET after PUNCT: 0.13
      subject words 2: 0.1
      subject words 3: 0.1
    spacy/nl_*:
      all words surer than 0.3: 0.11
      always: 0.69
      arguments 2: 0.14
      object before word .: 0.16
      relation holds none -root> VERB: -0.08
      relation parts 1: -0.17
      relation parts 2: 0.12
      relation starts AUX: 0.03
      relation starts VERB: -0.08
      sentence less sure than 0.7: 0.04
      sentence words 13+: -0.16
      sentence words 21+: 0.1
    spacy/*_trf:
      all words surer than 0.1: -0.1
      all words surer than 0.2: -0.12
      all words surer than 0.3: -0.06
      all words surer than 0.4: -0.13
      all words surer than 0.5: 0.08
      all words surer than 0.8: -0.07
      all words surer than 0.9: -0.05
      clause under root: 0.09
      heads less sure than 0.98: -0.19
      left-out less sure than 0.6: -0.12
      no probabilities: 0.11
      object across ADP: 0.21
      object across DET: 0.05
      object across PRON: 0.09
      object ends NOUN: -0.07
      object ends NOUN before PUNCT: -0.09
      object head VERB -obj> NOUN: 0.07
      object holds ADP <case- NOUN: -0.1
      object holds NOUN -nmod> NOUN: 0.12
      object holds NOUN <compound- NOUN: -0.05
      object holds VERB -obj> NOUN: 0.1
      object parts 1: 0.03
      object skips PUNCT: 0.1
      object words 2: 0.02
      object words 3: -0.08
      relation before word a: 0.11
      relation ends ADP: -0.13
      relation ends ADP before DET: 0.08
      relation head has several punct: 0.12
      relation head xpos VBD: 0.1
      relation head xpos VBP: -0.04
      relation holds ADV <advmod- VERB: 0.09
      relation holds AUX <aux- VERB: 0.13
      relation holds NOUN -acl:relcl> VERB: 0.21
      relation holds VERB -ccomp> VERB: 0.2
      relation holds none -root> VERB: -0.09
      relation lacks advcl: -0.07
      relation lacks mark: -0.13
      relation lacks punct: 0.08
      relation less sure than 0.9: -0.14
      relation parts 1: 0.08
      relation starts AUX after PRON: -0.12
      relation starts VERB after PRON: 0.11
      relation words 1: -0.03
      relation words 2: 0.07
      root VERB has advmod: -0.08
      root VERB has aux: 0.11
      root VERB has ccomp: 0.13
      root VERB has nsubj: 0.01
      root VERB has obj: -0.1
      root VERB has punct: -0.04
      rule complement: 0.04
      sentence ends with .: 0.07
      sentence less sure than 0.7: 0.12
      sentence less sure than 0.8: 0.04
      sentence less sure than 0.9: -0.02
      sentence less sure than 0.98: -0.12
      sentence words 34+: -0.08
      subject across AUX: 0.1
      subject across PROPN: -0.13
      subject after word none: 0.18
      subject agreement Sing with none: 0.09
      subject agreement Sing3 with none: -0.12
      subject before word have: -0.13
      subject head NOUN <nsubj- VERB: 0.09
      subject head xpos PRP: -0.16
      subject holds NOUN -nmod> NOUN: 0.15
      subject holds NOUN <nsubj- VERB: 0.09
      subject less sure than 0.8: 0.17
      subject path nsubj: 0.02
      subject path up cop nsubj: 0.15
      subject skips ADV: -0.2
      subject skips VERB: -0.13
      subject starts DET: -0.17
      subject starts PRON after none: 0.11
      subject words 1: 0.03
      subject words 2: -0.09
      subject words 5+: 0.08
