# Fitted by `oie-rules calibrate`. Weights are in log-odds: above 0 means more often right.
version: 1
confidence:
  threshold: 0.5
  floor: 0.8
  intercept: 2.168
  rules:
    adverbial-clause: -0.051
    clause-on-complement: -0.005
    complement: 0.319
    complement-clause: 0.618
    continuing-clause: -0.629
    gapping: -0.002
    infinitive-as-object: 0.091
    intransitive: -0.034
    modifier-of-complement: 0.082
    modifier-of-modifier: 0.42
    modifier-of-oblique: -0.378
    oblique: 0.205
    oblique-of-report: -0.268
    relative-oblique: -0.104
    whole-clause: -0.241
  features:
    log-object-distance: -0.4
    log-object-words: 0.439
    log-relation-parts: -0.062
    log-relation-words: -0.074
    log-sentence-words: -0.115
    log-subject-distance: -0.329
    log-subject-words: 0.062
    negative-object-distance: -0.102
    negative-subject-distance: 0.087
    no-object-distance: 0.252
    no-subject-distance: 0.192
    object-has-gap: -0.754
    object-label=acl: -0.217
    object-label=advcl: -0.196
    object-label=advmod: 0.138
    object-label=appos: 0.409
    object-label=case: -0.104
    object-label=ccomp: 0.223
    object-label=conj: 0.106
    object-label=cop: 0.224
    object-label=csubj: -0.024
    object-label=nmod: -0.492
    object-label=nsubj: 0.253
    object-label=obj: -0.031
    object-label=obl: 0.257
    object-label=orphan: -0.002
    object-label=parataxis: -0.207
    object-label=root: -0.335
    object-label=xcomp: -0.002
    object-words: -0.189
    relation-parts: -0.456
    relation-words: -0.062
    sentence-words: -0.022
    subject-label=appos: 0.132
    subject-label=conj: 0.122
    subject-label=csubj: 0.016
    subject-label=expl: -0.491
    subject-label=nmod: 0.068
    subject-label=nsubj: 0.393
    subject-label=obj: -0.124
    subject-label=obl: -0.176
    subject-label=parataxis: 0.033
    subject-label=root: 0.027
    subject-words: -0.107
    tag-after-object=ADJ: 0.496
    tag-after-object=ADP: 0.222
    tag-after-object=ADV: -0.526
    tag-after-object=AUX: 0.023
    tag-after-object=CCONJ: 0.342
    tag-after-object=DET: -0.194
    tag-after-object=NOUN: -0.35
    tag-after-object=NUM: -0.11
    tag-after-object=PART: -0.053
    tag-after-object=PRON: -0.125
    tag-after-object=PROPN: 0.037
    tag-after-object=PUNCT: 0.411
    tag-after-object=SCONJ: -0.398
    tag-after-object=VERB: 0.521
    tag-after-object=none: -0.295
    unasserted: -0.513
  parsers:
    spacy/*:
      all words surer than 0.1: 0.08
      all words surer than 0.2: 0.02
      all words surer than 0.3: 0.12
      all words surer than 0.4: 0.05
      all words surer than 0.5: 0.11
      all words surer than 0.6: 0.03
      all words surer than 0.8: 0.12
      all words surer than 0.9: 0.05
      all words surer than 0.98: 0.06
      always: -0.02
      clause under appos: 0.19
      clause under ccomp: -0.07
      clause under conj: -0.02
      clause under nmod: -0.2
      clause under nsubj: 0.12
      clause under obj: -0.11
      clause under obl: -0.08
      clause under root: -0.03
      heads less sure than 0.5: -0.11
      heads less sure than 0.6: 0.04
      heads less sure than 0.7: -0.07
      heads less sure than 0.8: -0.06
      heads less sure than 0.9: -0.09
      heads less sure than 0.98: -0.15
      left-out less sure than 0.5: -0.01
      left-out less sure than 0.6: -0.06
      left-out less sure than 0.8: -0.04
      left-out less sure than 0.9: -0.03
      left-out less sure than 0.98: -0.06
      no probabilities: -0.29
      object across NOUN: 0.01
      object across PART: 0.12
      object across PUNCT: -0.1
      object across VERB: -0.07
      object after word ": 0.14
      object after word de: -0.17
      object after word en: 0.13
      object after word from: 0.09
      object after word is: 0.1
      object after word none: -0.11
      object after word on: -0.09
      object agreement Plur with none: 0.13
      object agreement Sing with Plur3: 0.07
      object agreement Sing with Sing: 0.05
      object agreement Sing with none: 0.06
      object agreement Sing3 with none: 0.08
      object agreement none with Plur3: -0.15
      object agreement none with Sing3: -0.03
      object agreement none with none: 0.02
      object before word ": 0.16
      object before word ,: 0.06
      object before word .: 0.02
      object before word ?: 0.21
      object before word for: -0.08
      object before word in: 0.08
      object before word to: 0.08
      object before word y: 0.1
      object ends ADJ: 0.06
      object ends ADJ before ADP: 0.11
      object ends ADJ before CCONJ: 0.17
      object ends ADJ before PUNCT: 0.04
      object ends ADJ before VERB: -0.11
      object ends ADV before PUNCT: 0.09
      object ends NOUN: 0.04
      object ends NOUN before ADP: 0.09
      object ends NOUN before ADV: 0.06
      object ends NOUN before AUX: -0.19
      object ends NOUN before CCONJ: 0.07
      object ends NOUN before PUNCT: 0.03
      object ends NOUN before VERB: -0.06
      object ends NUM: 0.1
      object ends PRON: -0.04
      object ends PROPN: 0.06
      object ends PROPN before ADP: 0.17
      object ends PROPN before CCONJ: 0.12
      object ends PROPN before PUNCT: 0.1
      object ends VERB: -0.04
      object follows by 1: 0.11
      object follows by 13+: -0.07
      object follows by 2: 0.04
      object follows by 21+: -0.18
      object follows by 3: 0.08
      object follows by 4: -0.06
      object follows by 5+: -0.04
      object follows by 8+: -0.06
      object head ADJ -obl> NOUN: -0.13
      object head NOUN -conj> NOUN: 0.09
      object head NOUN -nmod> PROPN: 0.09
      object head NOUN <obl- VERB: 0.1
      object head VERB -obj> NOUN: 0.05
      object head VERB -obj> PROPN: -0.14
      object head VERB -obl:agent> NOUN: 0.12
      object head VERB -obl> NOUN: -0.06
      object head has several nmod: -0.17
      object head has several nsubj: -0.34
      object head xpos ADJ: -0.12
      object head xpos NN: 0.02
      object head xpos NNS: -0.02
      object head xpos NOUN: 0.11
      object head xpos PRP: -0.11
      object head xpos VB: 0.07
      object holds ADJ -conj> ADJ: 0.15
      object holds ADJ -csubj> VERB: 0.26
      object holds ADJ -obl> NOUN: -0.1
      object holds ADJ <amod- NOUN: 0.04
      object holds ADP <case- PROPN: -0.06
      object holds ADP <mark- VERB: -0.21
      object holds ADV -obl> NOUN: -0.13
      object holds AUX <aux- VERB: 0.2
      object holds CCONJ <cc- VERB: -0.11
      object holds DET <det- PROPN: 0.09
      object holds NOUN -acl> VERB: -0.09
      object holds NOUN -nmod> NOUN: 0.01
      object holds NOUN -nmod> PROPN: -0.05
      object holds NOUN <compound- NOUN: 0.06
      object holds NOUN <nsubj- VERB: 0.08
      object holds NOUN <obj- VERB: 0.11
      object holds PRON <nmod:poss- NOUN: -0.1
      object holds PRON <nsubj- VERB: -0.09
      object holds PROPN -conj> PROPN: 0.07
      object holds PROPN -nummod> NUM: -0.18
      object holds PROPN <nsubj- VERB: 0.15
      object holds PROPN <obl- VERB: 0.15
      object holds SCONJ <mark- VERB: 0.14
      object holds VERB -advcl> VERB: 0.11
      object holds VERB -advmod> ADV: -0.07
      object holds VERB -conj> VERB: 0.1
      object holds VERB -obl:agent> NOUN: 0.09
      object holds VERB -obl> NOUN: -0.02
      object holds VERB -obl> NUM: 0.11
      object holds none -root> ADJ: 0.12
      object holds none -root> NOUN: 0.12
      object lacks advcl: -0.16
      object lacks case: -0.04
      object lacks cc: 0.03
      object lacks conj: 0.08
      object lacks nmod: 0.04
      object lacks nsubj: -0.24
      object lacks obl: -0.17
      object lacks parataxis: -0.1
      object lacks punct: 0.06
      object less sure than 0.4: 0.02
      object less sure than 0.5: 0.07
      object less sure than 0.6: 0.09
      object less sure than 0.98: -0.01
      object parts 1: 0.07
      object parts 2: -0.14
      object path ccomp: -0.15
      object path obj: 0.1
      object path obj conj: 0.12
      object path obl: 0.1
      object path obl conj: -0.13
      object path obl:agent: 0.13
      object path obl:mod: 0.07
      object path up acl:relcl: 0.15
      object path up appos: 0.14
      object path up cop: 0.05
      object path xcomp: -0.19
      object precedes by 1: 0.1
      object precedes by 4: -0.12
      object precedes by 8+: 0.11
      object skips ADP: -0.06
      object skips ADV: -0.06
      object skips CCONJ: -0.09
      object skips DET: -0.15
      object skips NUM: -0.16
      object skips PRON: -0.18
      object skips PROPN: -0.12
      object skips PUNCT: -0.23
      object skips SCONJ: -0.16
      object skips VERB: -0.34
      object starts ADP: 0.07
      object starts AUX: -0.2
      object starts DET: 0.15
      object starts DET after ADP: 0.05
      object starts NOUN: -0.05
      object starts NOUN after VERB: 0.12
      object starts NUM: 0.08
      object starts NUM after ADP: 0.15
      object starts NUM after VERB: 0.18
      object starts PRON: 0.07
      object starts PRON after ADP: 0.13
      object starts PRON after VERB: 0.14
      object starts PROPN after ADP: 0.12
      object starts SCONJ: 0.11
      object starts SCONJ after VERB: 0.13
      object starts VERB: -0.12
      object words 1: 0.02
      object words 2: 0.04
      object words 4: -0.04
      object words 5+: -0.02
      object words 8+: -0.09
      relation after word ": 0.11
      relation after word ,: 0.1
      relation after word and: 0.08
      relation after word attached: -0.35
      relation after word it: -0.07
      relation after word none: 0.09
      relation after word that: -0.09
      relation before word la: 0.07
      relation before word le: 0.07
      relation before word los: 0.1
      relation before word our: -0.16
      relation ends ADJ: -0.19
      relation ends ADP: 0.07
      relation ends ADP before DET: -0.04
      relation ends ADP before NOUN: 0.09
      relation ends ADP before PROPN: 0.15
      relation ends AUX: 0.06
      relation ends NOUN: -0.23
      relation ends SCONJ: 0.15
      relation ends VERB: 0.09
      relation ends VERB before ADP: -0.15
      relation ends VERB before ADV: -0.11
      relation ends VERB before CCONJ: 0.09
      relation ends VERB before PUNCT: 0.25
      relation ends VERB before SCONJ: 0.18
      relation head AUX <cop- ADJ: 0.13
      relation head AUX <cop- NOUN: -0.01
      relation head NOUN -acl:relcl> VERB: 0.08
      relation head NOUN -acl> VERB: 0.11
      relation head VERB -conj> VERB: -0.1
      relation head VERB <advcl- VERB: 0.11
      relation head has several advcl: -0.22
      relation head has several conj: -0.2
      relation head has several nsubj: -0.53
      relation head has several obj: -0.37
      relation head has several obl: 0.01
      relation head has several punct: 0.05
      relation head none -root> VERB: 0.11
      relation head xpos VB: -0.04
      relation head xpos VBD: 0.11
      relation head xpos VBG: -0.01
      relation head xpos VBP: 0.05
      relation head xpos VBZ: 0.05
      relation head xpos VVFIN: 0.09
      relation holds ADJ -obl> NOUN: -0.19
      relation holds ADJ -xcomp> VERB: -0.17
      relation holds ADJ <amod- NOUN: -0.04
      relation holds ADP <case- NOUN: 0.07
      relation holds ADP <case- PROPN: -0.09
      relation holds ADV <advmod- NOUN: -0.11
      relation holds ADV <advmod- VERB: 0.1
      relation holds AUX <aux- VERB: -0.01
      relation holds AUX <aux:tense- VERB: -0.08
      relation holds AUX <cop- NOUN: -0.01
      relation holds NOUN -acl:relcl> VERB: 0.05
      relation holds NOUN -amod> ADJ: 0.1
      relation holds NOUN -conj> NOUN: -0.11
      relation holds NOUN -nmod> NOUN: -0.02
      relation holds NOUN <compound- NOUN: 0.1
      relation holds PART <advmod- VERB: -0.15
      relation holds VERB -advcl> VERB: 0.03
      relation holds VERB -ccomp> VERB: 0.13
      relation holds VERB -compound:prt> ADP: 0.05
      relation holds VERB -conj> VERB: 0.07
      relation holds VERB -obj> NOUN: -0.02
      relation holds VERB -obl> NOUN: -0.04
      relation holds VERB -xcomp> ADJ: -0.32
      relation holds VERB <advcl- VERB: 0.13
      relation holds VERB <ccomp- VERB: -0.11
      relation holds none -root> VERB: 0.13
      relation lacks advmod: 0.02
      relation lacks cc: 0.16
      relation lacks ccomp: -0.16
      relation lacks conj: -0.03
      relation lacks dep: -0.25
      relation lacks mark: 0.03
      relation lacks obj: -0.07
      relation lacks parataxis: -0.11
      relation lacks punct: -0.07
      relation lacks xcomp: -0.16
      relation less sure than 0.6: -0.03
      relation less sure than 0.7: 0.08
      relation less sure than 0.9: -0.06
      relation less sure than 0.98: -0.06
      relation parts 0: 0.14
      relation parts 1: 0.06
      relation parts 2: 0.04
      relation parts 3: -0.09
      relation starts ADV: -0.03
      relation starts AUX: 0.2
      relation starts AUX after NOUN: -0.13
      relation starts AUX after PRON: -0.09
      relation starts AUX after PROPN: -0.08
      relation starts AUX after VERB: -0.15
      relation starts AUX after none: 0.17
      relation starts PRON: 0.17
      relation starts PRON after NOUN: -0.14
      relation starts PRON after PRON: 0.18
      relation starts VERB after ADV: 0.2
      relation starts VERB after PRON: 0.13
      relation starts VERB after PUNCT: 0.15
      relation starts VERB after none: 0.18
      relation words 0: 0.14
      relation words 13+: -0.1
      relation words 2: 0.01
      relation words 3: 0.02
      root ADJ has conj: 0.23
      root ADJ has cop: 0.07
      root ADJ has csubj: -0.09
      root NOUN has acl: -0.06
      root NOUN has advcl: -0.11
      root NOUN has amod: 0.12
      root NOUN has compound: -0.17
      root NOUN has cop: 0.21
      root NOUN has det: 0.05
      root NOUN has nmod: -0.09
      root NOUN has nsubj: 0.12
      root NOUN has punct: -0.15
      root VERB has advmod: -0.03
      root VERB has aux: -0.04
      root VERB has aux:pass: 0.07
      root VERB has aux:tense: 0.12
      root VERB has csubj: 0.14
      root VERB has expl: -0.2
      root VERB has mark: -0.22
      root VERB has nsubj: 0.05
      root VERB has nsubj:pass: -0.05
      root VERB has obj: -0.02
      root VERB has obl:arg: 0.05
      root VERB has obl:unmarked: -0.15
      root VERB has xcomp: -0.04
      rule clause-on-complement: -0.22
      rule complement: -0.02
      rule complement-clause: 0.02
      rule intransitive: -0.24
      rule modifier-of-complement: 0.1
      rule modifier-of-oblique: -0.16
      rule name-in-apposition: 0.12
      sentence ends with .: 0.02
      sentence ends with ?: -0.15
      sentence less sure than 0.4: -0.15
      sentence less sure than 0.5: -0.08
      sentence less sure than 0.6: -0.08
      sentence less sure than 0.7: -0.08
      sentence less sure than 0.98: -0.05
      sentence starts small: -0.08
      sentence words 34+: -0.03
      sentence words 5+: 0.11
      sentence words 55+: -0.13
      sentence words 8+: 0.03
      subject across ADP: 0.03
      subject across ADV: -0.1
      subject across AUX: 0.1
      subject across DET: -0.07
      subject across NOUN: -0.12
      subject across NUM: 0.09
      subject across PART: 0.1
      subject across PRON: -0.17
      subject across PROPN: -0.08
      subject across PUNCT: 0.13
      subject after word ": 0.1
      subject after word ,: 0.2
      'subject after word :': -0.42
      subject after word if: 0.23
      subject after word que: 0.07
      subject after word that: 0.09
      subject agreement Plur with Plur3: 0.2
      subject agreement Plur with Sing3: -0.2
      subject agreement Plur with none: 0.09
      subject agreement Sing with Sing: 0.06
      subject agreement Sing with Sing3: 0.07
      subject agreement Sing with none: -0.07
      subject agreement Sing3 with Sing3: 0.13
      subject agreement none with none: 0.09
      subject before word (: -0.09
      subject before word .: 0.14
      subject before word has: 0.1
      subject before word have: -0.11
      subject before word is: -0.04
      subject before word said: 0.13
      subject before word se: 0.06
      subject before word would: -0.1
      subject before word y: -0.15
      subject ends ADJ before AUX: 0.1
      subject ends NOUN before ADP: -0.21
      subject ends NOUN before AUX: 0.11
      subject ends NOUN before PUNCT: -0.03
      subject ends NOUN before VERB: 0.21
      subject ends NUM: -0.14
      subject ends PRON: 0.12
      subject ends PROPN: 0.13
      subject ends PROPN before ADV: 0.23
      subject ends PROPN before VERB: 0.13
      subject ends VERB: -0.16
      subject head NOUN -nmod> NOUN: -0.05
      subject head NOUN <nsubj- NOUN: 0.1
      subject head NOUN <nsubj- VERB: 0.14
      subject head PRON <nsubj- ADJ: 0.05
      subject head PRON <nsubj- VERB: 0.18
      subject head PROPN <nsubj- VERB: 0.1
      subject head xpos DT: 0.08
      subject head xpos NN: 0.13
      subject head xpos NOUN: 0.02
      subject head xpos PPER: 0.04
      subject head xpos PROPN: 0.11
      subject head xpos PRP: 0.09
      subject holds ADJ <amod- NOUN: 0.09
      subject holds ADP <case- NOUN: -0.05
      subject holds DET <det- NOUN: 0.06
      subject holds DET <det- PROPN: 0.03
      subject holds NOUN -amod> ADJ: 0.06
      subject holds NOUN -nmod> NOUN: 0.13
      subject holds NOUN <compound- NOUN: 0.06
      subject holds NOUN <nsubj- VERB: 0.02
      subject holds PRON <nsubj- ADJ: 0.04
      subject holds PRON <nsubj- VERB: 0.09
      subject holds PRON <nsubj:pass- VERB: 0.03
      subject holds PROPN -nmod> PROPN: 0.08
      subject holds PROPN <compound- PROPN: -0.09
      subject holds PROPN <nsubj- VERB: 0.09
      subject holds PUNCT <punct- NOUN: -0.07
      subject holds VERB -obj> NOUN: 0.07
      subject lacks acl: -0.12
      subject lacks acl:relcl: 0.13
      subject lacks cop: -0.15
      subject lacks punct: -0.05
      subject less sure than 0.5: -0.09
      subject less sure than 0.6: 0.04
      subject less sure than 0.8: 0.05
      subject parts 1: 0.05
      subject path expl: 0.19
      subject path nsubj: 0.02
      subject path nsubj conj: -0.21
      subject path nsubj:pass: 0.15
      subject path up acl: -0.15
      subject path up cop nsubj: 0.18
      subject path up xcomp nsubj: -0.08
      subject precedes by 1: -0.04
      subject precedes by 13+: 0.11
      subject precedes by 2: 0.06
      subject precedes by 4: 0.13
      subject precedes by 5+: 0.08
      subject precedes by 8+: 0.07
      subject skips ADP: -0.06
      subject skips ADV: -0.06
      subject skips CCONJ: -0.12
      subject skips DET: -0.02
      subject skips NOUN: -0.12
      subject skips NUM: 0.07
      subject skips PART: -0.13
      subject skips PROPN: 0.11
      subject skips PUNCT: -0.14
      subject skips SCONJ: -0.26
      subject skips VERB: -0.18
      subject starts ADV: -0.15
      subject starts DET: 0.07
      subject starts DET after CCONJ: 0.12
      subject starts DET after PUNCT: -0.1
      subject starts DET after VERB: -0.1
      subject starts DET after none: 0.15
      subject starts NOUN: 0.12
      subject starts NOUN after ADP: -0.12
      subject starts PRON: 0.08
      subject starts PRON after AUX: 0.08
      subject starts PRON after CCONJ: 0.09
      subject starts PRON after NOUN: -0.07
      subject starts PRON after PRON: -0.12
      subject starts PRON after SCONJ: 0.08
      subject starts PRON after VERB: 0.08
      subject starts PRON after none: 0.1
      subject starts PROPN: 0.16
      subject starts PROPN after NOUN: 0.07
      subject starts PROPN after PUNCT: -0.12
      subject starts PROPN after none: 0.17
      subject words 1: 0.05
      subject words 3: 0.03
      subject words 5+: -0.04
      subject words 8+: -0.07
    spacy/en_*:
      all words surer than 0.1: 0.04
      all words surer than 0.3: 0.08
      all words surer than 0.5: 0.02
      all words surer than 0.7: -0.04
      all words surer than 0.8: -0.09
      all words surer than 0.9: 0.07
      all words surer than 0.98: 0.06
      always: 0.03
      arguments 1: 0.05
      clause under acl:relcl: -0.17
      clause under conj: -0.13
      clause under nmod: 0.09
      clause under obj: -0.07
      clause under obl: 0.08
      clause under parataxis: -0.11
      clause under root: 0.11
      clause under xcomp: -0.07
      heads less sure than 0.7: -0.08
      heads less sure than 0.8: -0.11
      heads less sure than 0.98: -0.05
      left-out less sure than 0.6: 0.05
      left-out less sure than 0.7: -0.04
      left-out less sure than 0.8: -0.12
      left-out less sure than 0.98: 0.07
      no probabilities: -0.2
      object across ADJ: 0.07
      object across ADP: 0.05
      object across AUX: -0.03
      object across DET: 0.06
      object across PART: 0.11
      object across PROPN: -0.05
      object across PUNCT: -0.06
      object after word ": 0.12
      object after word from: 0.09
      object after word in: 0.06
      object after word is: 0.1
      object after word none: -0.21
      object after word on: -0.06
      object agreement Plur with Sing3: -0.16
      object agreement Plur with none: 0.12
      object agreement Sing with Sing3: -0.08
      object agreement Sing with none: 0.07
      object agreement none with Sing3: -0.11
      object before word ,: 0.05
      object before word .: 0.11
      object before word ?: 0.2
      object before word for: -0.08
      object before word to: 0.08
      object ends ADJ before CCONJ: 0.14
      object ends ADJ before PUNCT: 0.13
      object ends ADV: 0.15
      object ends ADV before PUNCT: 0.07
      object ends NOUN: -0.08
      object ends NOUN before ADV: 0.13
      object ends NOUN before CCONJ: 0.07
      object ends NOUN before VERB: -0.06
      object ends NUM: 0.07
      object follows by 1: -0.05
      object follows by 4: 0.07
      object follows by 5+: 0.03
      object follows by 8+: 0.03
      object head NOUN -conj> NOUN: 0.12
      object head NOUN -nmod> NOUN: -0.07
      object head VERB -obj> NOUN: -0.07
      object head VERB -obj> PROPN: -0.14
      object head VERB -obl> NOUN: -0.06
      object head xpos NNS: -0.02
      object head xpos PRP: -0.11
      object head xpos VB: 0.07
      object holds ADJ -obl> NOUN: 0.18
      object holds ADJ <amod- NOUN: 0.05
      object holds ADV <advmod- ADV: -0.14
      object holds AUX <aux- VERB: 0.07
      object holds DET <det- NOUN: 0.02
      object holds DET <det- PROPN: 0.13
      object holds NOUN -conj> NOUN: 0.08
      object holds NOUN -nmod> PROPN: -0.03
      object holds NUM <nummod- NOUN: 0.09
      object holds PRON <nmod:poss- NOUN: -0.1
      object holds PRON <nsubj- VERB: -0.07
      object holds PUNCT <punct- NOUN: 0.08
      object holds VERB -advmod> ADV: -0.06
      object holds VERB -ccomp> ADJ: 0.12
      object holds VERB -obj> NOUN: 0.07
      object holds VERB -obl> NOUN: -0.05
      object holds VERB -obl> PROPN: -0.08
      object lacks conj: 0.04
      object lacks punct: -0.13
      object less sure than 0.6: -0.12
      object less sure than 0.7: 0.07
      object less sure than 0.8: -0.02
      object less sure than 0.98: -0.09
      object parts 1: 0.05
      object parts 2: -0.1
      object path ccomp: -0.16
      object path obj: -0.12
      object path obj nmod: -0.08
      object path up cop: 0.1
      object precedes by 2: 0.2
      object precedes by 4: -0.13
      object precedes by 5+: -0.14
      object skips ADP: -0.02
      object skips CCONJ: -0.1
      object skips NOUN: -0.09
      object skips PRON: -0.08
      object skips PROPN: -0.1
      object starts ADV: -0.06
      object starts DET after AUX: -0.11
      object starts DET after VERB: 0.06
      object starts NOUN: -0.03
      object starts PRON after ADP: 0.07
      object starts PRON after VERB: 0.14
      object starts PROPN: 0.05
      object starts PROPN after ADP: 0.06
      object starts SCONJ: 0.12
      object words 13+: -0.11
      object words 3: -0.06
      relation after word and: 0.08
      relation after word attached: -0.35
      relation after word it: -0.07
      relation after word that: -0.09
      relation before word a: 0.06
      relation before word our: -0.16
      relation before word the: -0.04
      relation ends ADP: -0.1
      relation ends ADP before DET: -0.04
      relation ends ADP before PRON: 0.09
      relation ends AUX: -0.08
      relation ends AUX before ADJ: -0.06
      relation ends VERB: -0.02
      relation ends VERB before DET: -0.09
      relation ends VERB before PUNCT: 0.17
      relation ends VERB before SCONJ: 0.2
      relation head AUX <cop- ADJ: 0.05
      relation head VERB -xcomp> VERB: 0.05
      relation head VERB <ccomp- VERB: -0.15
      relation head has several advcl: -0.11
      relation head has several conj: -0.14
      relation head has several nsubj: -0.12
      relation head has several obj: -0.1
      relation head has several obl: 0.11
      relation head has several punct: -0.07
      relation head xpos VB: -0.04
      relation head xpos VBD: 0.11
      relation head xpos VBG: -0.01
      relation head xpos VBP: 0.05
      relation head xpos VBZ: 0.05
      relation holds ADP <case- NOUN: 0.07
      relation holds ADP <case- PROPN: -0.13
      relation holds ADV <advmod- NOUN: -0.11
      relation holds ADV <advmod- VERB: 0.25
      relation holds AUX <aux- VERB: 0.06
      relation holds AUX <aux:pass- VERB: -0.09
      relation holds AUX <cop- ADJ: -0.13
      relation holds DET <det- NOUN: 0.03
      relation holds NOUN -acl:relcl> VERB: -0.03
      relation holds NOUN -conj> NOUN: -0.1
      relation holds NOUN <compound- NOUN: 0.1
      relation holds PART <advmod- VERB: -0.14
      relation holds PART <mark- VERB: -0.07
      relation holds VERB -advcl> VERB: 0.11
      relation holds VERB -ccomp> VERB: 0.12
      relation holds VERB <ccomp- VERB: -0.2
      relation holds none -root> VERB: 0.03
      relation lacks advmod: -0.06
      relation lacks dep: -0.15
      relation lacks punct: -0.07
      relation less sure than 0.5: 0.1
      relation less sure than 0.6: -0.13
      relation less sure than 0.8: -0.02
      relation less sure than 0.9: -0.05
      relation less sure than 0.98: 0.06
      relation parts 1: 0.07
      relation parts 2: 0.08
      relation starts ADV after NOUN: 0.15
      relation starts AUX: 0.11
      relation starts AUX after NOUN: 0.09
      relation starts AUX after PRON: -0.07
      relation starts VERB: 0.07
      relation starts VERB after NOUN: 0.05
      relation words 8+: -0.05
      root ADJ has advcl: 0.13
      root ADJ has punct: -0.16
      root NOUN has acl:relcl: -0.09
      root NOUN has amod: 0.1
      root NOUN has case: 0.08
      root NOUN has compound: -0.17
      root NOUN has conj: 0.09
      root NOUN has nmod: -0.13
      root NOUN has punct: -0.08
      root VERB has advcl: -0.03
      root VERB has advmod: -0.08
      root VERB has ccomp: -0.04
      root VERB has compound:prt: -0.09
      root VERB has conj: 0.07
      root VERB has expl: -0.06
      root VERB has iobj: 0.1
      root VERB has nsubj: 0.07
      root VERB has nsubj:pass: 0.11
      root VERB has obj: 0.09
      root VERB has obl:unmarked: -0.15
      root VERB has punct: -0.03
      rule complement: 0.07
      rule complement-clause: 0.06
      rule intransitive: -0.04
      rule modifier-of-oblique: -0.1
      rule oblique: 0.02
      sentence ends with .: 0.12
      sentence ends with ?: -0.15
      sentence less sure than 0.5: -0.03
      sentence less sure than 0.6: -0.04
      sentence less sure than 0.7: -0.01
      sentence less sure than 0.8: -0.06
      sentence less sure than 0.9: -0.03
      sentence less sure than 0.98: -0.07
      sentence starts small: -0.08
      sentence words 13+: -0.03
      sentence words 34+: -0.08
      sentence words 55+: 0.09
      sentence words 8+: 0.08
      subject across ADJ: 0.06
      subject across ADP: -0.12
      subject across ADV: -0.08
      subject across AUX: 0.08
      subject across NOUN: -0.12
      subject across PART: 0.14
      subject across PRON: -0.07
      subject across PROPN: -0.12
      subject across VERB: -0.07
      subject after word ": 0.13
      'subject after word :': -0.28
      subject after word if: 0.23
      subject after word none: -0.09
      subject after word that: 0.09
      subject agreement Plur with none: 0.1
      subject agreement Sing with Sing3: -0.07
      subject agreement Sing with none: -0.08
      subject before word has: 0.1
      subject before word have: -0.11
      subject before word is: -0.04
      subject before word said: 0.13
      subject before word would: -0.1
      subject ends NOUN before ADV: 0.1
      subject ends NOUN before AUX: 0.07
      subject ends NOUN before PUNCT: -0.17
      subject ends NOUN before VERB: 0.1
      subject ends PRON: 0.06
      subject ends PRON before ADV: -0.1
      subject ends PRON before AUX: -0.13
      subject ends PRON before VERB: -0.06
      subject ends PROPN: 0.14
      subject ends PROPN before AUX: -0.08
      subject ends PROPN before PUNCT: 0.07
      subject ends PROPN before VERB: 0.08
      subject head PRON <nsubj- NOUN: 0.14
      subject head PRON <nsubj- VERB: 0.09
      subject head xpos DT: 0.08
      subject head xpos PRP: 0.09
      subject holds ADJ <amod- NOUN: 0.06
      subject holds ADP <case- NOUN: 0.09
      subject holds DET <det- NOUN: 0.15
      subject holds DET <det- PROPN: 0.09
      subject holds NOUN -conj> NOUN: 0.11
      subject holds NOUN -nmod> PROPN: 0.1
      subject holds NOUN <compound- NOUN: 0.05
      subject holds PRON <nsubj- VERB: -0.01
      subject holds PRON <nsubj:pass- VERB: 0.11
      subject holds PROPN <compound- NOUN: 0.14
      subject holds PUNCT <punct- NOUN: -0.07
      subject lacks appos: 0.11
      subject lacks case: 0.11
      subject less sure than 0.6: -0.1
      subject less sure than 0.7: 0.05
      subject less sure than 0.9: -0.15
      subject less sure than 0.98: 0.12
      subject parts 1: -0.01
      subject path expl: 0.18
      subject path nsubj:pass: 0.14
      subject path up cop nsubj: 0.08
      subject path up xcomp nsubj: -0.07
      subject precedes by 1: 0.04
      subject precedes by 4: -0.05
      subject precedes by 5+: 0.01
      subject precedes by 8+: 0.08
      subject skips ADJ: 0.07
      subject skips ADP: 0.2
      subject skips AUX: -0.14
      subject skips CCONJ: -0.15
      subject skips NOUN: -0.1
      subject skips PART: -0.16
      subject skips PRON: 0.12
      subject skips PROPN: -0.13
      subject skips PUNCT: -0.05
      subject skips VERB: -0.22
      subject starts DET after ADV: 0.18
      subject starts NOUN: 0.04
      subject starts PRON: 0.06
      subject starts PRON after VERB: 0.13
      subject starts PRON after none: 0.06
      subject starts PROPN: 0.08
      subject starts PROPN after none: 0.09
      subject words 1: -0.05
      subject words 3: 0.09
      subject words 5+: 0.07
    spacy/de_*:
      all words surer than 0.1: 0.08
      all words surer than 0.3: 0.03
      all words surer than 0.4: 0.06
      arguments 2: 0.1
      clause under root: -0.12
      heads less sure than 0.7: -0.06
      heads less sure than 0.8: -0.08
      heads less sure than 0.98: -0.04
      left-out less sure than 0.6: -0.15
      left-out less sure than 0.8: -0.04
      left-out less sure than 0.98: -0.07
      object across ADJ: -0.02
      object across ADP: -0.02
      object across DET: -0.05
      object after word ,: 0.17
      object agreement Sing with Sing3: 0.07
      object agreement Sing with none: -0.17
      object ends NOUN: 0.15
      object follows by 3: 0.11
      object head NOUN <obl- VERB: 0.07
      object head VERB -obj> NOUN: 0.09
      object head xpos NN: 0.01
      object holds NOUN <obj- VERB: 0.07
      object less sure than 0.6: 0.08
      object less sure than 0.7: -0.04
      object less sure than 0.9: 0.11
      object parts 1: 0.03
      object path obj: 0.09
      object path obl: 0.05
      object starts ADP: 0.05
      object starts ADV: 0.05
      object words 3: 0.09
      relation head none -root> VERB: 0.03
      relation head xpos VVFIN: 0.09
      relation holds AUX <aux- VERB: 0.06
      relation lacks cc: 0.04
      relation lacks conj: -0.05
      relation lacks mark: 0.13
      relation lacks obj: -0.19
      relation lacks obl: -0.05
      relation lacks punct: 0.1
      relation less sure than 0.98: -0.13
      relation parts 2: 0.06
      relation starts AUX: 0.12
      relation starts VERB: -0.08
      relation words 2: 0.1
      relation words 3: 0.13
      root VERB has advmod: 0.11
      root VERB has conj: -0.14
      root VERB has nsubj: 0.08
      root VERB has punct: 0.05
      sentence ends with .: -0.05
      sentence less sure than 0.4: -0.11
      sentence less sure than 0.6: -0.07
      sentence less sure than 0.7: -0.08
      sentence less sure than 0.8: -0.02
      sentence words 34+: 0.14
      subject across DET: 0.01
      subject after word none: -0.12
      subject agreement Plur with Plur3: 0.11
      subject agreement Sing with Sing3: 0.14
      subject agreement Sing with none: 0.07
      subject ends NOUN: 0.08
      subject ends NOUN before VERB: -0.12
      subject head xpos NN: 0.13
      subject head xpos PPER: 0.04
      subject less sure than 0.98: -0.11
      subject path nsubj: 0.01
      subject precedes by 1: 0.05
      subject skips ADJ: -0.07
      subject skips PUNCT: 0.11
      subject starts PRON after none: -0.14
      subject starts PROPN: 0.12
      subject words 1: 0.16
      subject words 5+: -0.08
    spacy/es_*:
      all words surer than 0.1: 0.04
      all words surer than 0.2: 0.06
      all words surer than 0.3: 0.08
      arguments 2: -0.12
      clause under acl:relcl: 0.12
      clause under nmod: -0.09
      clause under obl: -0.15
      clause under root: -0.05
      heads less sure than 0.6: -0.11
      heads less sure than 0.9: -0.1
      heads less sure than 0.98: -0.01
      left-out less sure than 0.5: -0.1
      left-out less sure than 0.6: 0.02
      left-out less sure than 0.8: 0.07
      object across ADP: 0.08
      object across ADV: 0.07
      object across DET: 0.08
      object across NOUN: 0.06
      object agreement Plur with Sing3: 0.15
      object agreement Sing with none: 0.13
      object before word y: 0.1
      object ends ADJ before PUNCT: -0.04
      object ends NOUN: -0.05
      object follows by 2: 0.11
      object head has several nmod: -0.07
      object head xpos PROPN: 0.18
      object holds DET <det- NOUN: 0.01
      object holds VERB -obj> NOUN: -0.07
      object lacks punct: 0.13
      object less sure than 0.4: 0.14
      object less sure than 0.7: -0.04
      object less sure than 0.8: 0.05
      object parts 1: 0.01
      object path obj: -0.01
      object path obl: 0.05
      object skips PUNCT: -0.07
      object starts DET: 0.06
      object starts NOUN: 0.09
      object starts NOUN after ADP: 0.06
      object words 13+: 0.1
      object words 3: -0.06
      object words 5+: -0.11
      relation after word ,: 0.14
      relation after word que: 0.08
      relation before word la: 0.06
      relation before word los: 0.11
      relation ends ADP: 0.03
      relation ends ADP before DET: -0.05
      relation ends ADP before NOUN: 0.12
      relation ends AUX: 0.09
      relation head VERB -advcl> VERB: -0.08
      relation head VERB -xcomp> VERB: -0.15
      relation head has several obl: -0.03
      relation head xpos VERB: 0.1
      relation holds ADP <case- NOUN: -0.02
      relation holds ADP <mark- VERB: -0.1
      relation holds NOUN -acl:relcl> VERB: 0.05
      relation holds NOUN -acl> VERB: -0.07
      relation holds NOUN -amod> ADJ: 0.09
      relation holds VERB -xcomp> ADJ: -0.24
      relation holds none -root> VERB: 0.05
      relation lacks advcl: -0.1
      relation lacks conj: 0.09
      relation less sure than 0.98: -0.02
      relation parts 1: 0.08
      relation parts 2: -0.08
      relation starts AUX: -0.08
      relation starts PRON: 0.06
      relation starts VERB after NOUN: -0.03
      relation starts VERB after PROPN: -0.1
      relation words 2: -0.05
      root ADJ has advmod: -0.16
      root ADJ has nsubj: -0.1
      root ADJ has punct: 0.09
      root VERB has advmod: 0.12
      root VERB has ccomp: 0.12
      root VERB has expl:pass: -0.2
      root VERB has iobj: -0.18
      root VERB has obj: -0.07
      root VERB has punct: 0.08
      rule complement: -0.01
      sentence ends with .: -0.08
      sentence less sure than 0.4: 0.06
      sentence less sure than 0.5: -0.08
      sentence less sure than 0.6: 0.04
      sentence less sure than 0.7: 0.04
      sentence less sure than 0.8: 0.05
      sentence words 13+: 0.05
      subject across ADP: 0.05
      subject after word ,: 0.09
      subject after word none: 0.09
      subject after word que: 0.13
      subject agreement Sing with Sing: 0.12
      subject agreement Sing with Sing3: 0.07
      subject ends NOUN: -0.04
      subject ends PROPN before PUNCT: -0.06
      subject ends PROPN before VERB: 0.13
      subject head NOUN <nsubj- VERB: 0.06
      subject head xpos NOUN: -0.07
      subject holds ADP <case- NOUN: -0.03
      subject holds DET <det- NOUN: -0.08
      subject lacks case: -0.23
      subject less sure than 0.6: 0.12
      subject less sure than 0.9: 0.04
      subject less sure than 0.98: -0.08
      subject path nsubj: -0.1
      subject precedes by 1: -0.06
      subject precedes by 2: -0.13
      subject precedes by 4: 0.12
      subject precedes by 8+: 0.06
      subject skips ADP: -0.18
      subject skips ADV: -0.11
      subject skips CCONJ: 0.13
      subject skips DET: -0.13
      subject skips PRON: -0.09
      subject starts DET: 0.1
      subject starts DET after ADP: -0.15
      subject starts DET after PUNCT: -0.09
      subject starts DET after none: 0.03
      subject starts NOUN: -0.12
      subject starts PROPN after PUNCT: -0.12
      subject words 1: -0.07
      subject words 2: 0.07
    spacy/fr_*:
      all words surer than 0.2: -0.05
      all words surer than 0.3: -0.04
      all words surer than 0.4: -0.05
      all words surer than 0.5: 0.01
      all words surer than 0.7: 0.05
      all words surer than 0.8: 0.08
      all words surer than 0.9: -0.07
      all words surer than 0.98: 0.05
      clause under nmod: -0.15
      clause under root: -0.01
      heads less sure than 0.7: 0.04
      heads less sure than 0.8: 0.09
      heads less sure than 0.98: -0.06
      left-out less sure than 0.9: -0.07
      left-out less sure than 0.98: -0.13
      object across ADP: -0.06
      object across DET: -0.16
      object across SCONJ: 0.13
      object after word de: -0.18
      object agreement Sing with Sing: -0.08
      object ends ADJ: 0.09
      object ends NOUN: 0.04
      object ends PROPN before PUNCT: 0.06
      object follows by 2: 0.08
      object follows by 8+: -0.06
      object head xpos NOUN: 0.07
      object head xpos PROPN: -0.1
      object holds DET <det- NOUN: -0.12
      object holds VERB -obj> NOUN: -0.08
      object less sure than 0.6: 0.05
      object less sure than 0.9: -0.09
      object path obl:mod: 0.07
      object skips DET: -0.04
      object skips PUNCT: -0.09
      object skips VERB: -0.08
      object starts DET: 0.2
      object starts NOUN: -0.1
      object words 8+: -0.14
      relation before word le: 0.07
      relation ends ADP: 0.17
      relation ends ADP before NOUN: -0.08
      relation ends VERB: 0.03
      relation head xpos VERB: -0.08
      relation holds ADP <case- NOUN: 0.01
      relation holds ADP <mark- VERB: 0.14
      relation holds AUX <aux:pass- VERB: 0.02
      relation holds AUX <aux:tense- VERB: -0.08
      relation holds NOUN -nmod> NOUN: -0.14
      relation holds none -root> VERB: 0.16
      relation lacks advmod: 0.15
      relation lacks punct: -0.08
      relation less sure than 0.8: 0.08
      relation less sure than 0.98: 0.03
      relation starts AUX: 0.06
      relation starts PRON: 0.09
      relation starts VERB: -0.1
      relation starts VERB after NOUN: 0.12
      relation starts VERB after PRON: 0.11
      relation starts VERB after PROPN: -0.05
      relation words 5+: 0.09
      root NOUN has cop: 0.03
      root VERB has advcl: 0.01
      root VERB has advmod: -0.17
      root VERB has aux:tense: 0.12
      root VERB has mark: -0.2
      root VERB has nsubj: -0.11
      root VERB has obl:arg: -0.09
      rule complement: -0.02
      rule oblique: -0.07
      sentence less sure than 0.6: -0.03
      sentence less sure than 0.7: -0.08
      sentence less sure than 0.8: 0.06
      sentence words 21+: 0.04
      sentence words 34+: -0.04
      subject across ADP: 0.07
      subject across DET: -0.19
      subject after word ,: 0.13
      subject after word none: 0.12
      subject agreement Sing with none: -0.09
      subject agreement Sing3 with Sing3: 0.13
      subject before word a: -0.05
      subject before word se: 0.16
      subject ends NOUN before VERB: 0.06
      subject ends PRON before PRON: -0.12
      subject ends PRON before VERB: 0.12
      subject ends PROPN: -0.07
      subject head NOUN <nsubj- VERB: 0.05
      subject head xpos NOUN: 0.09
      subject head xpos PRON: -0.06
      subject head xpos PROPN: 0.12
      subject less sure than 0.8: 0.11
      subject less sure than 0.9: 0.07
      subject parts 1: 0.1
      subject path nsubj: 0.04
      subject path up cop nsubj: -0.09
      subject precedes by 1: -0.06
      subject precedes by 8+: -0.08
      subject skips CCONJ: -0.07
      subject skips DET: 0.12
      subject skips PUNCT: -0.14
      subject starts DET after none: -0.08
      subject starts PRON: -0.08
      subject starts PRON after PUNCT: -0.11
      subject starts PRON after none: 0.13
      subject words 3: 0.13
      subject words 5+: -0.07
    spacy/*_trf:
      all words surer than 0.1: -0.1
      all words surer than 0.2: -0.12
      all words surer than 0.3: -0.03
      all words surer than 0.4: -0.1
      all words surer than 0.5: 0.1
      all words surer than 0.9: -0.09
      all words surer than 0.98: 0.02
      always: 0.14
      clause under conj: -0.09
      clause under root: 0.05
      heads less sure than 0.8: -0.07
      heads less sure than 0.98: -0.18
      left-out less sure than 0.6: -0.09
      left-out less sure than 0.8: -0.06
      no probabilities: 0.1
      object across ADP: 0.15
      object across PRON: 0.05
      object ends NOUN: -0.06
      object ends NOUN before PUNCT: -0.12
      object follows by 3: -0.12
      object head VERB -obj> NOUN: 0.06
      object holds ADJ <amod- NOUN: 0.09
      object holds ADP <case- NOUN: -0.06
      object holds DET <det- NOUN: -0.03
      object holds VERB -obj> NOUN: 0.08
      object parts 1: 0.03
      object skips PUNCT: 0.09
      object words 2: 0.04
      object words 3: -0.06
      relation before word a: 0.1
      relation ends ADP: -0.08
      relation ends ADP before DET: 0.1
      relation ends AUX: 0.12
      relation ends VERB: 0.06
      relation head NOUN -acl> VERB: -0.12
      relation head VERB -ccomp> VERB: 0.12
      relation head has several punct: 0.1
      relation head xpos VB: -0.07
      relation head xpos VBD: 0.09
      relation head xpos VBP: -0.08
      relation holds ADP <case- NOUN: 0.11
      relation holds AUX <aux- VERB: 0.11
      relation holds AUX <aux:pass- VERB: -0.09
      relation holds AUX <cop- NOUN: 0.18
      relation holds NOUN -acl:relcl> VERB: 0.12
      relation holds PART <mark- VERB: 0.12
      relation holds VERB -ccomp> VERB: 0.18
      relation holds VERB -obj> NOUN: -0.03
      relation holds none -root> VERB: -0.06
      relation lacks mark: -0.11
      relation lacks obl: -0.09
      relation lacks punct: 0.12
      relation less sure than 0.8: -0.05
      relation less sure than 0.98: -0.08
      relation parts 1: 0.08
      relation starts AUX: -0.05
      relation starts AUX after PRON: -0.14
      relation starts VERB after PRON: 0.07
      relation words 1: -0.08
      relation words 2: 0.06
      relation words 4: -0.08
      root ADJ has nsubj: 0.07
      root NOUN has advcl: -0.18
      root NOUN has det: 0.11
      root VERB has aux: 0.05
      root VERB has ccomp: 0.1
      root VERB has conj: 0.06
      root VERB has obj: -0.11
      root VERB has punct: -0.02
      rule complement: 0.05
      sentence ends with .: 0.09
      sentence ends with ?: -0.15
      sentence less sure than 0.7: 0.1
      sentence less sure than 0.8: 0.04
      sentence less sure than 0.9: -0.04
      sentence less sure than 0.98: -0.09
      sentence words 13+: 0.07
      sentence words 34+: -0.06
      subject across ADV: -0.1
      subject across AUX: 0.09
      subject across PART: 0.04
      subject across PROPN: -0.13
      subject across VERB: 0.07
      subject after word none: 0.18
      subject agreement Sing with Sing3: -0.09
      subject agreement Sing with none: 0.07
      subject before word have: -0.15
      subject ends PRON: -0.09
      subject ends PRON before VERB: -0.07
      subject ends PROPN: 0.01
      subject head NOUN <nsubj- VERB: 0.12
      subject head xpos PRP: -0.09
      subject holds DET <det- NOUN: -0.05
      subject holds NOUN -nmod> NOUN: 0.14
      subject holds NOUN <nsubj- VERB: 0.12
      subject less sure than 0.8: 0.15
      subject less sure than 0.98: -0.03
      subject path nsubj: 0.04
      subject path up cop nsubj: 0.16
      subject skips ADP: 0.11
      subject skips ADV: -0.14
      subject skips DET: 0.16
      subject skips VERB: -0.08
      subject starts ADJ: 0.13
      subject starts DET: -0.14
      subject starts PROPN: 0.03
      subject words 1: 0.07
      subject words 2: -0.09
      subject words 5+: 0.07
