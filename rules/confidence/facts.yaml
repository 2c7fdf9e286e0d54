# Fitted by `oie-rules calibrate`. Weights are in log-odds: above 0 means more often right.
version: 1
confidence:
  threshold: 0.5
  floor: 0.8
  intercept: 2.972
  rules:
    adverbial-clause: -0.17
    clause-on-complement: 0.025
    complement: 0.231
    complement-clause: 0.599
    continuing-clause: -0.651
    gapping: -0.087
    infinitive-as-object: 0.029
    intransitive: -0.01
    modifier-of-complement: 0.054
    modifier-of-modifier: 0.449
    modifier-of-oblique: -0.548
    oblique: 0.078
    oblique-of-report: -0.117
    relative-oblique: 0.372
    whole-clause: -0.202
  features:
    log-object-distance: -0.341
    log-object-words: 0.097
    log-relation-parts: -0.141
    log-relation-words: -0.011
    log-sentence-words: -0.029
    log-subject-distance: -0.266
    log-subject-words: 0.154
    negative-object-distance: -0.28
    negative-subject-distance: -0.052
    no-object-distance: 0.04
    no-subject-distance: 0.205
    object-has-gap: -0.497
    object-label=acl: -0.246
    object-label=advcl: -0.249
    object-label=advmod: -0.001
    object-label=appos: 0.342
    object-label=case: 0.372
    object-label=ccomp: 0.107
    object-label=conj: -0.1
    object-label=cop: 0.216
    object-label=csubj: 0.033
    object-label=nmod: -0.568
    object-label=nsubj: 0.233
    object-label=obj: -0.112
    object-label=obl: 0.305
    object-label=orphan: -0.087
    object-label=root: -0.392
    object-label=xcomp: 0.148
    object-words: -0.162
    relation-parts: -0.448
    relation-words: -0.056
    sentence-words: -0.023
    subject-label=appos: 0.046
    subject-label=conj: 0.059
    subject-label=csubj: 0.017
    subject-label=expl: -0.349
    subject-label=nmod: 0.074
    subject-label=nsubj: 0.214
    subject-label=obj: -0.376
    subject-label=obl: 0.068
    subject-label=parataxis: 0.029
    subject-label=root: 0.217
    subject-words: -0.123
    tag-after-object=ADJ: 0.288
    tag-after-object=ADP: 0.031
    tag-after-object=ADV: -0.515
    tag-after-object=AUX: 0.167
    tag-after-object=CCONJ: 0.104
    tag-after-object=DET: 0.121
    tag-after-object=NOUN: 0.059
    tag-after-object=NUM: -0.213
    tag-after-object=PART: -0.238
    tag-after-object=PRON: 0.015
    tag-after-object=PROPN: 0.25
    tag-after-object=PUNCT: 0.094
    tag-after-object=SCONJ: -0.182
    tag-after-object=VERB: 0.02
    unasserted: -0.462
  parsers:
    spacy/*:
      all words surer than 0.1: 0.09
      all words surer than 0.2: 0.06
      all words surer than 0.3: 0.09
      all words surer than 0.4: 0.04
      all words surer than 0.5: 0.09
      all words surer than 0.7: 0.05
      all words surer than 0.8: 0.1
      all words surer than 0.98: 0.1
      always: -0.02
      arguments 2: 0.01
      clause under acl:relcl: 0.07
      clause under advcl: -0.04
      clause under appos: 0.14
      clause under conj: -0.03
      clause under nmod: -0.24
      clause under nsubj: 0.06
      clause under obj: -0.08
      clause under obl: -0.04
      heads less sure than 0.5: -0.09
      heads less sure than 0.6: -0.07
      heads less sure than 0.7: -0.09
      heads less sure than 0.8: -0.04
      heads less sure than 0.9: -0.1
      heads less sure than 0.98: -0.12
      left-out less sure than 0.5: -0.08
      left-out less sure than 0.6: -0.05
      left-out less sure than 0.7: -0.01
      left-out less sure than 0.8: -0.09
      left-out less sure than 0.9: -0.03
      left-out less sure than 0.98: -0.09
      no probabilities: -0.32
      object across ADJ: 0.04
      object across ADV: 0.02
      object across AUX: 0.05
      object across NOUN: 0.06
      object across PART: 0.1
      object across PRON: 0.01
      object across PROPN: -0.02
      object across PUNCT: -0.05
      object across SCONJ: -0.05
      object across VERB: -0.13
      object after word de: -0.2
      object after word is: 0.05
      object after word none: -0.09
      object after word on: -0.07
      object agreement Plur with Plur3: -0.16
      object agreement Plur with none: 0.05
      object agreement Sing with Sing: 0.07
      object agreement Sing3 with none: 0.04
      object agreement none with Plur3: -0.18
      object before word ,: 0.09
      object before word .: 0.06
      object before word ?: 0.21
      object before word en: 0.15
      object before word for: -0.12
      object before word in: 0.08
      object before word y: 0.12
      object ends ADJ: 0.1
      object ends ADJ before ADP: 0.09
      object ends ADJ before CCONJ: 0.24
      object ends ADV before PUNCT: 0.07
      object ends NOUN: 0.05
      object ends NOUN before ADP: 0.04
      object ends NOUN before ADV: 0.08
      object ends NOUN before AUX: -0.25
      object ends NOUN before CCONJ: 0.09
      object ends NOUN before PUNCT: 0.05
      object ends NUM: 0.12
      object ends NUM before PUNCT: 0.11
      object ends PRON before PUNCT: 0.02
      object ends PROPN: 0.06
      object ends PROPN before ADP: 0.15
      object ends PROPN before CCONJ: 0.15
      object ends PROPN before PUNCT: 0.08
      object ends VERB: -0.1
      object follows by 1: 0.08
      object follows by 13+: -0.13
      object follows by 2: 0.1
      object follows by 21+: -0.26
      object follows by 3: 0.07
      object follows by 5+: -0.07
      object follows by 8+: -0.12
      object head NOUN -conj> NOUN: 0.19
      object head NOUN -nmod> PROPN: 0.07
      object head NOUN <nsubj- VERB: -0.14
      object head NOUN <obl- VERB: 0.06
      object head PROPN -conj> PROPN: 0.19
      object head VERB -obj> NOUN: 0.02
      object head VERB -obj> PROPN: -0.12
      object head VERB -obl:agent> NOUN: 0.16
      object head VERB -obl:agent> PROPN: 0.07
      object head VERB -obl> NOUN: -0.03
      object head VERB <ccomp- VERB: 0.17
      object head has several nmod: -0.15
      object head has several nsubj: -0.4
      object head none -root> ADJ: 0.11
      object head none -root> NOUN: 0.08
      object head xpos NN: 0.03
      object head xpos NOUN: 0.12
      object holds ADJ -conj> ADJ: 0.17
      object holds ADJ <amod- PROPN: 0.08
      object holds ADP <case- PROPN: -0.02
      object holds ADP <mark- VERB: -0.14
      object holds ADV <advmod- ADV: -0.14
      object holds AUX <aux- VERB: 0.23
      object holds CCONJ <cc- NOUN: -0.08
      object holds CCONJ <cc- PROPN: -0.13
      object holds DET <det- NOUN: -0.01
      object holds DET <det- PROPN: 0.04
      object holds NOUN -acl> VERB: -0.1
      object holds NOUN -amod> ADJ: 0.04
      object holds NOUN -conj> NOUN: -0.06
      object holds NOUN -nmod> NOUN: 0.07
      object holds NOUN <compound- NOUN: 0.07
      object holds NUM -nmod> NOUN: 0.15
      object holds PRON <nmod:poss- NOUN: -0.08
      object holds PRON <nsubj- VERB: -0.07
      object holds PROPN -conj> PROPN: 0.08
      object holds PROPN <compound- PROPN: 0.06
      object holds PUNCT <punct- PROPN: -0.07
      object holds SCONJ <mark- VERB: 0.2
      object holds VERB -advmod> ADV: -0.04
      object holds VERB -ccomp> ADJ: 0.16
      object holds VERB -ccomp> VERB: 0.15
      object holds VERB -conj> VERB: 0.08
      object holds VERB -obl:agent> NOUN: 0.08
      object holds VERB -obl> NOUN: -0.02
      object holds VERB -obl> NUM: 0.01
      object holds VERB <amod- NOUN: 0.05
      object holds none -root> ADJ: 0.14
      object holds none -root> NOUN: 0.16
      object lacks advcl: -0.14
      object lacks appos: -0.05
      object lacks case: -0.09
      object lacks conj: 0.03
      object lacks mark: 0.12
      object lacks nmod: 0.06
      object lacks nsubj: -0.23
      object lacks obl: -0.17
      object lacks punct: 0.17
      object less sure than 0.4: 0.04
      object less sure than 0.5: 0.06
      object less sure than 0.7: 0.03
      object less sure than 0.98: -0.03
      object parts 1: 0.13
      object parts 2: -0.08
      object path appos: 0.11
      object path ccomp: -0.15
      object path obj: 0.16
      object path obl: 0.08
      object path obl conj: -0.16
      object path obl:agent: 0.12
      object path obl:arg: 0.1
      object path up acl:relcl: 0.13
      object path up appos: 0.08
      object precedes by 1: 0.1
      object precedes by 13+: 0.17
      object precedes by 2: 0.13
      object precedes by 4: -0.13
      object precedes by 8+: 0.09
      object skips ADJ: -0.06
      object skips ADV: -0.04
      object skips CCONJ: -0.07
      object skips DET: -0.11
      object skips NOUN: -0.07
      object skips NUM: -0.19
      object skips PRON: -0.2
      object skips PROPN: -0.18
      object skips PUNCT: -0.16
      object skips SCONJ: -0.25
      object skips VERB: -0.28
      object starts ADJ: 0.03
      object starts ADJ after ADP: 0.06
      object starts ADJ after VERB: 0.08
      object starts ADP: 0.1
      object starts ADP after none: 0.13
      object starts AUX: -0.27
      object starts DET: 0.11
      object starts NOUN: -0.04
      object starts NOUN after ADP: 0.07
      object starts NOUN after VERB: 0.16
      object starts NUM: 0.11
      object starts NUM after ADP: 0.11
      object starts NUM after VERB: 0.17
      object starts PRON after ADP: 0.12
      object starts PRON after VERB: 0.09
      object starts PROPN after ADP: 0.16
      object starts SCONJ: 0.08
      object starts SCONJ after VERB: 0.24
      object starts VERB: -0.21
      object words 2: -0.02
      object words 4: 0.01
      object words 5+: -0.02
      object words 8+: -0.04
      relation after word ": 0.1
      relation after word ): 0.11
      relation after word ,: 0.11
      relation after word and: 0.18
      relation after word attached: -0.4
      relation after word i: 0.03
      relation after word it: -0.08
      relation after word none: 0.12
      relation after word that: -0.19
      relation before word ,: 0.09
      relation before word a: 0.07
      relation before word la: 0.07
      relation before word our: -0.19
      relation ends ADJ: -0.08
      relation ends ADP: 0.14
      relation ends ADP before DET: 0.05
      relation ends ADP before NOUN: 0.06
      relation ends ADP before NUM: 0.12
      relation ends ADP before PROPN: 0.14
      relation ends AUX: 0.07
      relation ends NOUN: -0.24
      relation ends PROPN: -0.21
      relation ends SCONJ: 0.14
      relation ends VERB: 0.03
      relation ends VERB before ADJ: -0.13
      relation ends VERB before ADP: -0.2
      relation ends VERB before ADV: -0.06
      relation ends VERB before CCONJ: 0.16
      relation ends VERB before NUM: 0.11
      relation ends VERB before PRON: -0.08
      relation ends VERB before PUNCT: 0.28
      relation ends VERB before SCONJ: 0.19
      relation head AUX <cop- ADJ: 0.13
      relation head AUX <cop- NOUN: -0.04
      relation head NOUN -acl:relcl> VERB: 0.14
      relation head NOUN -acl> VERB: 0.18
      relation head PROPN -acl:relcl> VERB: 0.09
      relation head VERB -advcl> VERB: -0.1
      relation head has several advcl: -0.21
      relation head has several conj: -0.17
      relation head has several nsubj: -0.57
      relation head has several nsubj:pass: -0.3
      relation head has several obj: -0.56
      relation head none -root> VERB: 0.03
      relation head xpos V: 0.06
      relation head xpos VB: -0.07
      relation head xpos VBD: 0.09
      relation head xpos VBG: -0.05
      relation head xpos VBN: -0.04
      relation head xpos VBP: 0.03
      relation head xpos VBZ: 0.03
      relation head xpos VERB: -0.04
      relation head xpos VVFIN: 0.09
      relation holds ADJ <amod- NOUN: -0.08
      relation holds ADP <case- NOUN: 0.06
      relation holds AUX <aux- VERB: -0.06
      relation holds AUX <aux:pass- VERB: -0.08
      relation holds AUX <aux:tense- VERB: -0.05
      relation holds AUX <cop- NOUN: -0.08
      relation holds NOUN -acl:relcl> VERB: 0.07
      relation holds NOUN -acl> VERB: -0.1
      relation holds NOUN -amod> ADJ: 0.09
      relation holds NOUN -conj> NOUN: -0.12
      relation holds NOUN -nmod> NOUN: -0.03
      relation holds PART <advmod- VERB: -0.12
      relation holds PRON <nmod:poss- NOUN: -0.1
      relation holds PROPN -acl:relcl> VERB: 0.07
      relation holds PROPN <compound- PROPN: 0.07
      relation holds SCONJ <mark- VERB: 0.12
      relation holds VERB -advmod> ADV: 0.07
      relation holds VERB -ccomp> VERB: 0.08
      relation holds VERB -conj> VERB: 0.07
      relation holds VERB -xcomp> ADJ: -0.38
      relation holds none -root> VERB: 0.16
      relation lacks advmod: -0.01
      relation lacks cc: 0.13
      relation lacks dep: -0.22
      relation lacks mark: 0.13
      relation lacks nsubj: -0.02
      relation lacks obj: -0.07
      relation lacks obl: -0.02
      relation lacks parataxis: -0.15
      relation lacks punct: 0.05
      relation lacks xcomp: -0.21
      relation less sure than 0.6: -0.07
      relation less sure than 0.7: 0.06
      relation less sure than 0.9: -0.08
      relation less sure than 0.98: -0.11
      relation parts 0: 0.21
      relation parts 1: 0.06
      relation parts 3: -0.12
      relation parts 4: -0.17
      relation starts AUX: 0.11
      relation starts AUX after CCONJ: 0.08
      relation starts AUX after NOUN: -0.09
      relation starts AUX after PRON: -0.08
      relation starts AUX after PROPN: -0.14
      relation starts AUX after none: 0.13
      relation starts PRON: 0.17
      relation starts PRON after NOUN: -0.16
      relation starts PRON after PRON: 0.15
      relation starts VERB: -0.08
      relation starts VERB after ADV: 0.18
      relation starts VERB after NOUN: 0.01
      relation starts VERB after PRON: 0.16
      relation starts VERB after PROPN: -0.08
      relation starts VERB after PUNCT: 0.1
      relation starts VERB after SCONJ: 0.18
      relation starts VERB after none: 0.21
      relation words 0: 0.21
      relation words 13+: -0.19
      relation words 2: 0.04
      relation words 3: 0.03
      relation words 5+: -0.06
      relation words 8+: -0.04
      root ADJ has advcl: 0.13
      root ADJ has advmod: -0.08
      root ADJ has conj: 0.18
      root ADJ has cop: -0.04
      root NOUN has acl: -0.07
      root NOUN has advcl: -0.05
      root NOUN has advmod: 0.09
      root NOUN has amod: 0.08
      root NOUN has case: -0.16
      root NOUN has compound: -0.13
      root NOUN has cop: 0.2
      root NOUN has det: 0.05
      root NOUN has nmod: -0.09
      root NOUN has nsubj: 0.11
      root NOUN has obl: -0.11
      root NOUN has punct: -0.17
      root PROPN has appos: -0.2
      root VERB has advcl: -0.01
      root VERB has aux: -0.1
      root VERB has aux:pass: 0.05
      root VERB has aux:tense: 0.12
      root VERB has ccomp: 0.05
      root VERB has compound:prt: -0.09
      root VERB has dep: -0.12
      root VERB has expl: -0.14
      root VERB has expl:pv: -0.08
      root VERB has iobj: -0.13
      root VERB has mark: -0.33
      root VERB has nsubj: -0.01
      root VERB has nsubj:pass: 0.01
      root VERB has obl: 0.04
      root VERB has obl:arg: 0.01
      root VERB has obl:unmarked: -0.16
      root VERB has parataxis: 0.08
      root VERB has punct: 0.06
      root VERB has xcomp: -0.11
      rule adverbial-clause: 0.15
      rule apposition: -0.18
      rule clause-on-complement: -0.26
      rule continuing-clause: -0.16
      rule intransitive: -0.22
      rule modifier-of-complement: 0.11
      rule modifier-of-oblique: -0.09
      rule name-in-apposition: 0.11
      rule oblique: 0.06
      rule whole-clause: 0.03
      sentence ends with .: 0.03
      sentence ends with ?: -0.14
      sentence less sure than 0.4: -0.13
      sentence less sure than 0.5: -0.07
      sentence less sure than 0.6: -0.06
      sentence less sure than 0.7: -0.08
      sentence words 13+: -0.01
      sentence words 5+: 0.13
      sentence words 8+: 0.11
      subject across ADV: -0.09
      subject across AUX: 0.11
      subject across DET: -0.07
      subject across NOUN: -0.14
      subject across PART: 0.06
      subject across PRON: -0.14
      subject across PROPN: -0.08
      subject across PUNCT: 0.14
      subject after word (: -0.22
      subject after word ,: 0.19
      'subject after word :': -0.49
      subject after word ;: 0.23
      subject after word de: -0.22
      subject after word if: 0.17
      subject after word none: 0.01
      subject after word que: 0.06
      subject after word that: 0.07
      subject agreement Plur with Plur: 0.14
      subject agreement Plur with Plur3: 0.29
      subject agreement Plur with Sing3: -0.22
      subject agreement Plur with none: 0.06
      subject agreement Plur1 with none: -0.13
      subject agreement Sing with Sing3: 0.1
      subject agreement Sing with none: -0.14
      subject agreement Sing1 with none: -0.1
      subject agreement Sing3 with Sing3: 0.12
      subject agreement Sing3 with none: 0.02
      subject before word (: -0.07
      subject before word has: 0.12
      subject before word have: -0.11
      subject before word is: -0.07
      subject before word se: 0.12
      subject before word that: 0.06
      subject before word would: -0.09
      subject ends ADJ before VERB: -0.07
      subject ends NOUN before ADP: -0.3
      subject ends NOUN before ADV: 0.06
      subject ends NOUN before AUX: 0.11
      subject ends NOUN before PRON: 0.12
      subject ends NOUN before PUNCT: 0.13
      subject ends NOUN before VERB: 0.08
      subject ends PRON: 0.12
      subject ends PRON before AUX: 0.03
      subject ends PROPN: 0.12
      subject ends PROPN before AUX: 0.13
      subject ends PROPN before VERB: 0.1
      subject head NOUN -appos> PROPN: -0.19
      subject head NOUN -nmod> NOUN: -0.11
      subject head NOUN -nmod> PROPN: -0.11
      subject head NOUN <nsubj- NOUN: 0.14
      subject head NOUN <nsubj- VERB: 0.09
      subject head PRON <nsubj- ADJ: 0.06
      subject head PRON <nsubj- NOUN: 0.13
      subject head PRON <nsubj- VERB: 0.16
      subject head PROPN <nsubj- NOUN: 0.13
      subject head PROPN <nsubj- VERB: 0.08
      subject head VERB -obj> NOUN: -0.09
      subject head has several compound: 0.13
      subject head xpos NN: 0.14
      subject head xpos NOUN: 0.05
      subject head xpos PROPN: 0.07
      subject head xpos PRP: 0.09
      subject holds ADJ <amod- NOUN: 0.04
      subject holds ADP <case- NOUN: -0.04
      subject holds NOUN -amod> ADJ: 0.08
      subject holds NOUN -nmod> NOUN: 0.13
      subject holds NOUN <nsubj- NOUN: 0.08
      subject holds PRON <nsubj- ADJ: 0.05
      subject holds PRON <nsubj- VERB: 0.05
      subject holds PRON <nsubj:pass- VERB: 0.02
      subject holds PROPN -nmod> PROPN: 0.08
      subject holds PROPN <compound- PROPN: -0.05
      subject holds PROPN <nsubj- NOUN: 0.09
      subject holds PROPN <nsubj- VERB: 0.1
      subject holds PUNCT <punct- NOUN: -0.17
      subject holds VERB -obj> NOUN: 0.09
      subject holds VERB <amod- NOUN: 0.09
      subject lacks acl:relcl: 0.19
      subject lacks appos: -0.06
      subject lacks cc: -0.12
      subject lacks cop: -0.16
      subject lacks punct: -0.12
      subject less sure than 0.6: 0.07
      subject less sure than 0.8: 0.03
      subject less sure than 0.9: -0.06
      subject parts 1: 0.09
      subject parts 2: -0.17
      subject path expl: 0.14
      subject path nsubj: 0.12
      subject path nsubj:pass: 0.16
      subject path up acl: -0.15
      subject path up advcl nsubj: -0.16
      subject path up cop nsubj: 0.09
      subject path up xcomp nsubj: -0.02
      subject precedes by 1: -0.1
      subject precedes by 2: 0.02
      subject precedes by 3: 0.03
      subject precedes by 4: 0.12
      subject precedes by 8+: 0.1
      subject skips ADP: 0.02
      subject skips AUX: -0.14
      subject skips CCONJ: -0.05
      subject skips DET: -0.07
      subject skips NOUN: -0.11
      subject skips NUM: 0.08
      subject skips PART: -0.13
      subject skips PRON: -0.04
      subject skips PROPN: 0.12
      subject skips PUNCT: -0.2
      subject skips SCONJ: -0.3
      subject skips VERB: -0.23
      subject starts DET: 0.13
      subject starts DET after CCONJ: 0.17
      subject starts DET after PUNCT: -0.02
      subject starts DET after SCONJ: 0.1
      subject starts DET after none: 0.1
      subject starts NOUN: 0.13
      subject starts PRON: 0.08
      subject starts PRON after AUX: 0.13
      subject starts PRON after CCONJ: 0.18
      subject starts PRON after NOUN: -0.05
      subject starts PRON after PUNCT: 0.06
      subject starts PRON after SCONJ: 0.11
      subject starts PRON after none: 0.04
      subject starts PROPN: 0.18
      subject starts PROPN after PUNCT: -0.19
      subject starts PROPN after none: 0.15
      subject words 3: 0.02
    spacy/en_*:
      all words surer than 0.1: 0.02
      all words surer than 0.2: 0.01
      all words surer than 0.3: 0.06
      all words surer than 0.4: 0.02
      all words surer than 0.5: 0.08
      all words surer than 0.7: -0.06
      all words surer than 0.9: 0.07
      all words surer than 0.98: 0.11
      always: 0.02
      arguments 1: 0.06
      clause under acl:relcl: -0.09
      clause under ccomp: -0.1
      clause under conj: -0.15
      clause under nmod: 0.06
      clause under obj: -0.09
      clause under obl: 0.06
      clause under parataxis: -0.11
      clause under root: 0.05
      heads less sure than 0.6: 0.05
      heads less sure than 0.7: -0.04
      heads less sure than 0.8: -0.13
      heads less sure than 0.9: -0.03
      heads less sure than 0.98: -0.06
      left-out less sure than 0.6: 0.03
      left-out less sure than 0.7: -0.04
      left-out less sure than 0.8: -0.05
      left-out less sure than 0.9: -0.03
      left-out less sure than 0.98: 0.05
      no probabilities: -0.17
      object across ADJ: 0.07
      object across ADP: -0.02
      object across ADV: -0.04
      object across NOUN: -0.03
      object across NUM: -0.01
      object across PART: 0.13
      object across PROPN: 0.02
      object across VERB: 0.04
      object after word ": 0.18
      object after word ,: -0.1
      object after word in: 0.09
      object after word is: 0.11
      object after word none: -0.22
      object after word on: -0.06
      object agreement Plur with Sing3: -0.08
      object agreement Plur with none: 0.19
      object agreement Sing with Sing: 0.05
      object agreement Sing with Sing3: -0.07
      object agreement Sing with none: 0.11
      object agreement none with Sing3: -0.07
      object before word ,: 0.05
      object before word ?: 0.21
      object before word for: -0.11
      object before word in: 0.07
      object ends ADJ: -0.09
      object ends ADJ before PUNCT: 0.19
      object ends ADV: 0.16
      object ends NOUN: -0.06
      object ends NOUN before ADP: 0.07
      object follows by 21+: -0.12
      object follows by 3: -0.05
      object follows by 5+: 0.06
      object follows by 8+: 0.07
      object head NOUN -conj> NOUN: 0.13
      object head NOUN -nmod> NOUN: -0.05
      object head VERB -obj> NOUN: -0.06
      object head VERB -obj> PROPN: -0.14
      object head VERB -obl> NOUN: -0.03
      object head VERB -obl> PROPN: 0.03
      object head none -root> NOUN: -0.14
      object holds ADJ <amod- NOUN: 0.03
      object holds ADP <case- NOUN: -0.11
      object holds DET <det- NOUN: 0.04
      object holds DET <det- PROPN: 0.16
      object holds NOUN -conj> NOUN: 0.05
      object holds NOUN -nmod> PROPN: -0.09
      object holds NOUN <compound- NOUN: 0.04
      object holds PRON <nmod:poss- NOUN: -0.04
      object holds PRON <nsubj- VERB: -0.09
      object holds PROPN -appos> NOUN: -0.17
      object holds PROPN <compound- NOUN: -0.09
      object holds PROPN <compound- PROPN: 0.05
      object holds PUNCT <punct- NOUN: 0.05
      object holds VERB -advmod> ADV: -0.06
      object holds VERB -ccomp> ADJ: 0.12
      object holds VERB -obj> NOUN: 0.05
      object holds VERB -obl> PRON: -0.11
      object holds VERB -obl> PROPN: -0.06
      object holds VERB <amod- NOUN: 0.09
      object lacks acl: -0.09
      object lacks cc: 0.05
      object lacks punct: -0.09
      object less sure than 0.5: 0.05
      object less sure than 0.9: 0.03
      object less sure than 0.98: -0.07
      object parts 1: 0.1
      object parts 2: -0.09
      object path ccomp: -0.17
      object path obj: -0.14
      object path obl:agent: -0.18
      object path up cop: 0.08
      object path up cop obl: 0.09
      object precedes by 2: 0.23
      object skips CCONJ: -0.07
      object skips NOUN: -0.06
      object skips PROPN: -0.04
      object skips PUNCT: -0.09
      object skips VERB: -0.12
      object starts ADJ: 0.02
      object starts ADJ after AUX: -0.07
      object starts ADV: -0.08
      object starts DET after AUX: -0.14
      object starts NOUN: -0.1
      object starts PRON after ADP: 0.09
      object starts PRON after VERB: 0.2
      object starts PROPN: 0.07
      object starts PROPN after ADP: -0.02
      object words 1: -0.08
      object words 3: -0.08
      relation after word also: 0.16
      relation after word and: 0.18
      relation after word attached: -0.4
      relation after word it: -0.09
      relation after word none: 0.12
      relation after word that: -0.19
      relation before word a: 0.02
      relation before word our: -0.19
      relation ends ADP: -0.11
      relation ends ADP before DET: -0.05
      relation ends ADP before NOUN: 0.04
      relation ends ADP before PRON: 0.07
      relation ends AUX before ADJ: -0.06
      relation ends VERB: 0.03
      relation ends VERB before PUNCT: 0.12
      relation ends VERB before SCONJ: 0.17
      relation head AUX <cop- NOUN: 0.08
      relation head NOUN -acl:relcl> VERB: 0.03
      relation head VERB -ccomp> VERB: 0.06
      relation head VERB <advcl- VERB: 0.11
      relation head has several advcl: -0.13
      relation head has several obl: 0.05
      relation head xpos VB: -0.07
      relation head xpos VBD: 0.09
      relation head xpos VBG: -0.05
      relation head xpos VBN: -0.04
      relation head xpos VBP: 0.03
      relation head xpos VBZ: 0.03
      relation holds ADJ <amod- NOUN: 0.07
      relation holds ADP <case- NOUN: 0.07
      relation holds ADP <case- NUM: 0.1
      relation holds ADV <advmod- NOUN: -0.11
      relation holds ADV <advmod- VERB: 0.19
      relation holds AUX <cop- ADJ: -0.15
      relation holds DET <det- PROPN: -0.12
      relation holds NOUN -acl:relcl> VERB: -0.08
      relation holds NOUN -acl> VERB: 0.11
      relation holds NOUN -conj> NOUN: -0.09
      relation holds PART <advmod- VERB: -0.12
      relation holds PART <mark- VERB: -0.03
      relation holds PROPN <compound- PROPN: 0.07
      relation holds VERB -advcl> VERB: 0.25
      relation holds VERB -ccomp> VERB: 0.13
      relation holds VERB -obl> NOUN: -0.08
      relation holds VERB <advcl- VERB: 0.12
      relation holds VERB <ccomp- VERB: -0.28
      relation holds none -root> ADJ: -0.06
      relation holds none -root> VERB: 0.08
      relation lacks advcl: 0.04
      relation lacks cc: 0.06
      relation lacks obj: 0.14
      relation lacks punct: -0.11
      relation less sure than 0.5: 0.07
      relation less sure than 0.6: -0.09
      relation less sure than 0.9: 0.03
      relation less sure than 0.98: 0.08
      relation parts 0: 0.11
      relation parts 1: 0.04
      relation starts AUX: 0.08
      relation starts AUX after NOUN: 0.05
      relation starts AUX after PRON: 0.01
      relation starts AUX after PROPN: -0.05
      relation starts VERB after ADV: 0.13
      relation starts VERB after NOUN: 0.14
      relation starts VERB after PRON: -0.04
      relation starts VERB after PROPN: -0.05
      relation starts VERB after PUNCT: 0.11
      relation words 0: 0.11
      relation words 5+: 0.06
      root ADJ has advcl: 0.17
      root ADJ has nsubj: 0.08
      root ADJ has punct: -0.08
      root NOUN has acl:relcl: -0.16
      root NOUN has case: 0.13
      root NOUN has compound: -0.11
      root NOUN has cop: 0.03
      root NOUN has det: -0.12
      root NOUN has nmod: 0.06
      root NOUN has nsubj: 0.11
      root NOUN has punct: -0.09
      root VERB has advcl: -0.05
      root VERB has advmod: -0.05
      root VERB has aux:pass: 0.07
      root VERB has ccomp: -0.12
      root VERB has compound:prt: -0.06
      root VERB has conj: 0.05
      root VERB has expl: -0.12
      root VERB has iobj: 0.18
      root VERB has nsubj: 0.06
      root VERB has nsubj:pass: 0.09
      root VERB has obj: 0.06
      root VERB has obl:unmarked: -0.16
      root VERB has xcomp: 0.1
      rule apposition: -0.24
      rule complement: 0.07
      rule complement-clause: 0.08
      rule modifier-of-complement: -0.06
      sentence ends with .: 0.19
      sentence ends with ?: -0.14
      sentence less sure than 0.4: -0.03
      sentence less sure than 0.5: -0.1
      sentence less sure than 0.6: -0.03
      sentence less sure than 0.7: -0.04
      sentence less sure than 0.8: -0.07
      sentence less sure than 0.9: -0.03
      sentence less sure than 0.98: -0.06
      sentence starts small: -0.15
      sentence words 13+: 0.04
      sentence words 34+: -0.06
      subject across AUX: 0.04
      subject across PART: 0.1
      subject across PROPN: -0.09
      subject across VERB: 0.01
      subject after word ": 0.11
      'subject after word :': -0.33
      subject after word if: 0.17
      subject after word none: -0.03
      subject after word that: 0.07
      subject agreement Plur with none: 0.18
      subject agreement Sing with Sing3: -0.03
      subject agreement Sing with none: 0.01
      subject agreement Sing3 with none: 0.11
      subject agreement none with none: 0.07
      subject before word ": -0.22
      subject before word (: -0.09
      subject before word has: 0.12
      subject before word have: -0.11
      subject before word is: -0.01
      subject before word that: 0.06
      subject before word would: -0.09
      subject ends NOUN: -0.04
      subject ends NOUN before ADV: 0.13
      subject ends NOUN before AUX: 0.16
      subject ends NOUN before PRON: 0.12
      subject ends NOUN before PUNCT: -0.16
      subject ends NOUN before VERB: 0.12
      subject ends PRON: 0.06
      subject ends PRON before ADV: -0.04
      subject ends PRON before AUX: -0.05
      subject ends PROPN: 0.18
      subject ends PROPN before PUNCT: 0.14
      subject ends PROPN before VERB: 0.14
      subject head PRON <nsubj- NOUN: 0.11
      subject head PRON <nsubj- VERB: 0.05
      subject head PROPN <nsubj- NOUN: 0.1
      subject head PROPN <nsubj- VERB: -0.02
      subject head has several compound: 0.13
      subject head has several punct: 0.21
      subject head xpos NN: 0.01
      subject head xpos PRP: 0.09
      subject holds ADJ <amod- NOUN: 0.02
      subject holds ADP <case- NOUN: 0.04
      subject holds DET <det- NOUN: 0.13
      subject holds NOUN -appos> PROPN: 0.08
      subject holds PRON <nsubj- NOUN: 0.1
      subject holds PRON <nsubj:pass- VERB: 0.09
      subject holds PROPN <nsubj- NOUN: 0.11
      subject holds PROPN <nsubj- VERB: -0.02
      subject holds VERB <amod- NOUN: 0.12
      subject lacks appos: -0.07
      subject lacks case: 0.05
      subject lacks cc: -0.15
      subject lacks punct: -0.02
      subject less sure than 0.6: -0.09
      subject less sure than 0.7: 0.07
      subject less sure than 0.9: -0.1
      subject less sure than 0.98: 0.09
      subject parts 1: 0.02
      subject path expl: 0.14
      subject path nsubj: -0.09
      subject path nsubj:pass: 0.04
      subject path up acl: -0.12
      subject path up advcl nsubj: 0.14
      subject path up conj nsubj: -0.04
      subject path up xcomp nsubj: -0.11
      subject precedes by 1: 0.16
      subject precedes by 13+: 0.07
      subject precedes by 3: -0.04
      subject precedes by 4: -0.08
      subject precedes by 8+: -0.05
      subject skips ADJ: 0.14
      subject skips ADP: 0.25
      subject skips AUX: -0.09
      subject skips CCONJ: -0.15
      subject skips PART: -0.2
      subject skips VERB: -0.19
      subject starts NOUN: 0.1
      subject starts PRON: 0.06
      subject starts PRON after none: -0.02
      subject starts PROPN: 0.06
      subject starts PROPN after PUNCT: -0.01
      subject starts PROPN after none: 0.08
      subject words 1: -0.06
      subject words 3: 0.11
    spacy/de_*:
      all words surer than 0.1: 0.06
      all words surer than 0.3: 0.1
      always: -0.13
      arguments 2: 0.09
      clause under root: -0.09
      heads less sure than 0.6: 0.06
      heads less sure than 0.98: -0.07
      left-out less sure than 0.6: -0.17
      left-out less sure than 0.98: -0.06
      object across ADJ: -0.05
      object across DET: -0.06
      object after word ,: 0.17
      object agreement Sing with Sing3: 0.1
      object agreement Sing with none: -0.16
      object ends NOUN: 0.17
      object head NOUN <obl- VERB: 0.09
      object holds NOUN <obj- VERB: 0.09
      object less sure than 0.6: 0.05
      object less sure than 0.9: 0.07
      object path obj: 0.15
      object path obl: 0.09
      relation head none -root> VERB: 0.04
      relation head xpos VVFIN: 0.09
      relation holds AUX <aux- VERB: 0.08
      relation lacks punct: 0.05
      relation less sure than 0.98: -0.11
      relation parts 2: 0.08
      relation starts AUX: 0.16
      relation words 2: 0.1
      relation words 3: 0.13
      root VERB has advmod: 0.08
      root VERB has conj: -0.15
      root VERB has nsubj: 0.1
      root VERB has obj: -0.06
      root VERB has punct: 0.03
      sentence ends with .: -0.07
      sentence less sure than 0.4: -0.14
      sentence less sure than 0.6: -0.06
      sentence less sure than 0.7: -0.11
      sentence words 34+: 0.16
      subject across NOUN: 0.06
      subject after word none: -0.08
      subject agreement Sing with Sing3: 0.11
      subject agreement Sing with none: 0.12
      subject ends NOUN: 0.06
      subject head xpos NN: 0.12
      subject less sure than 0.98: -0.12
      subject skips PUNCT: 0.14
      subject words 1: 0.23
    spacy/es_*:
      all words surer than 0.3: 0.15
      all words surer than 0.6: -0.04
      arguments 2: -0.15
      clause under obl: -0.13
      clause under root: -0.05
      heads less sure than 0.6: -0.04
      heads less sure than 0.9: -0.07
      left-out less sure than 0.8: 0.12
      object across ADJ: 0.03
      object across ADP: 0.03
      object across DET: 0.06
      object across NOUN: 0.05
      object agreement Plur with Sing3: 0.11
      object agreement Sing with none: 0.16
      object before word y: 0.12
      object ends NOUN: -0.02
      object head xpos PROPN: 0.19
      object holds ADP <case- NOUN: 0.02
      object holds DET <det- NOUN: 0.01
      object holds VERB -obj> NOUN: -0.11
      object path obl: 0.09
      object skips PUNCT: -0.1
      object starts DET: 0.08
      object starts NOUN: 0.09
      object words 2: 0.1
      object words 5+: -0.11
      relation after word ,: 0.17
      relation after word que: 0.07
      relation before word la: 0.05
      relation ends ADP before NOUN: 0.12
      relation ends VERB: 0.15
      relation head VERB -xcomp> VERB: -0.15
      relation holds none -root> VERB: 0.08
      relation lacks advcl: -0.09
      relation lacks conj: 0.09
      relation lacks punct: -0.09
      relation parts 1: 0.08
      relation words 2: -0.1
      root ADJ has advmod: -0.2
      root VERB has advmod: 0.12
      root VERB has expl:pass: -0.21
      root VERB has obj: -0.02
      rule complement: -0.06
      rule oblique: -0.09
      sentence less sure than 0.4: 0.08
      sentence less sure than 0.5: -0.09
      sentence less sure than 0.8: 0.1
      sentence words 13+: 0.11
      sentence words 55+: -0.12
      subject after word none: 0.14
      subject after word que: 0.1
      subject before word ,: -0.18
      subject ends NOUN before PRON: -0.16
      subject ends PROPN before VERB: 0.15
      subject head NOUN <nsubj- VERB: 0.13
      subject head xpos NOUN: -0.06
      subject head xpos PROPN: 0.02
      subject holds ADP <case- NOUN: -0.03
      subject holds DET <det- NOUN: -0.06
      subject lacks case: -0.26
      subject less sure than 0.6: 0.11
      subject less sure than 0.9: 0.07
      subject less sure than 0.98: -0.03
      subject path nsubj: -0.17
      subject precedes by 2: -0.08
      subject precedes by 4: 0.12
      subject skips ADP: -0.15
      subject skips DET: -0.04
      subject starts DET: 0.08
      subject starts DET after PUNCT: -0.05
      subject starts DET after none: 0.1
      subject starts NOUN: -0.15
    spacy/fr_*:
      all words surer than 0.2: -0.1
      all words surer than 0.5: 0.02
      all words surer than 0.8: 0.06
      all words surer than 0.9: -0.07
      all words surer than 0.98: 0.1
      always: 0.09
      heads less sure than 0.7: 0.11
      heads less sure than 0.8: 0.08
      heads less sure than 0.98: -0.05
      left-out less sure than 0.9: -0.02
      left-out less sure than 0.98: -0.11
      object across DET: -0.14
      object across NOUN: -0.08
      object after word à: -0.14
      object follows by 2: 0.04
      object follows by 3: -0.08
      object head xpos NOUN: 0.1
      object head xpos PROPN: -0.06
      object holds ADP <case- NOUN: -0.09
      object holds DET <det- NOUN: -0.08
      object holds VERB -obj> NOUN: -0.05
      object less sure than 0.6: 0.11
      object less sure than 0.9: -0.08
      object skips PUNCT: -0.15
      object starts DET: 0.19
      object starts NOUN: -0.1
      object words 2: 0.06
      object words 8+: -0.17
      relation ends ADP: 0.11
      relation ends ADP before DET: 0.07
      relation ends ADP before NOUN: -0.18
      relation ends VERB: 0.1
      relation head none -root> VERB: 0.04
      relation head xpos VERB: -0.13
      relation holds ADP <mark- VERB: 0.21
      relation holds AUX <aux:pass- VERB: 0.06
      relation holds AUX <aux:tense- VERB: -0.05
      relation holds NOUN -nmod> NOUN: -0.14
      relation holds none -root> VERB: 0.17
      relation lacks advmod: 0.19
      relation lacks punct: -0.16
      relation less sure than 0.8: 0.1
      relation less sure than 0.98: 0.07
      relation parts 1: -0.1
      relation starts VERB after NOUN: 0.12
      relation words 5+: 0.13
      root VERB has advmod: -0.17
      root VERB has aux:tense: 0.12
      root VERB has expl:comp: -0.14
      root VERB has nsubj: -0.15
      rule complement: -0.01
      rule oblique: -0.06
      sentence less sure than 0.7: -0.12
      sentence less sure than 0.8: 0.01
      sentence words 21+: 0.05
      sentence words 34+: -0.12
      subject across ADJ: 0.1
      subject across ADP: 0.02
      subject across DET: -0.21
      subject after word ,: 0.12
      subject after word none: 0.18
      subject agreement Sing3 with Sing3: 0.09
      subject before word se: 0.17
      subject ends NOUN before VERB: 0.11
      subject ends PRON before VERB: 0.18
      subject head NOUN <nsubj- VERB: 0.06
      subject head xpos NOUN: 0.04
      subject holds DET <det- NOUN: -0.1
      subject less sure than 0.8: 0.15
      subject less sure than 0.9: 0.1
      subject parts 1: 0.07
      subject path nsubj: 0.01
      subject path up cop nsubj: -0.12
      subject precedes by 8+: -0.13
      subject skips DET: 0.13
      subject skips PUNCT: -0.1
      subject starts PRON: -0.14
      subject starts PRON after PUNCT: -0.12
      subject starts PRON after none: 0.13
      subject words 1: 0.06
    spacy/it_*:
      all words surer than 0.1: 0.05
      heads less sure than 0.9: -0.09
      left-out less sure than 0.98: 0.13
      object follows by 2: 0.07
      object holds DET <det- NOUN: -0.1
      object holds VERB -obj> NOUN: -0.12
      object lacks punct: 0.17
      object path obj: 0.08
      relation head xpos V: 0.06
      relation holds ADP <mark- VERB: -0.32
      relation holds VERB -advcl> VERB: -0.2
      relation lacks mark: 0.15
      relation less sure than 0.98: -0.04
      relation parts 1: 0.04
      relation words 5+: -0.14
      root VERB has advcl: -0.17
      root VERB has aux: -0.1
      root VERB has nsubj: -0.17
      root VERB has punct: 0.16
      rule complement: 0.06
      rule oblique: 0.09
      sentence ends with .: -0.08
      sentence less sure than 0.6: -0.12
      sentence less sure than 0.7: 0.04
      sentence less sure than 0.8: 0.03
      subject after word none: -0.11
      subject ends NOUN: 0.08
      subject path nsubj: 0.21
      subject starts DET: 0.11
      subject starts DET after none: -0.14
      subject words 1: -0.11
    spacy/pt_*:
      all words surer than 0.1: 0.01
      all words surer than 0.2: 0.1
      all words surer than 0.3: -0.05
      all words surer than 0.4: 0.02
      all words surer than 0.7: 0.15
      all words surer than 0.8: 0.08
      clause under root: 0.09
      heads less sure than 0.6: -0.07
      heads less sure than 0.98: 0.07
      left-out less sure than 0.6: 0.08
      left-out less sure than 0.8: -0.15
      left-out less sure than 0.9: 0.04
      object across ADJ: -0.12
      object across ADP: 0.08
      object across DET: 0.03
      object across NOUN: 0.09
      object across SCONJ: -0.1
      object agreement Sing with Sing3: -0.07
      object before word .: -0.08
      object ends ADJ: 0.14
      object ends NOUN: 0.06
      object ends PROPN: -0.15
      object holds DET <det- NOUN: -0.05
      object lacks punct: -0.02
      object less sure than 0.8: -0.06
      object less sure than 0.98: -0.05
      object parts 1: -0.02
      object skips PUNCT: 0.1
      relation ends ADP: 0.05
      relation ends ADP before NOUN: -0.16
      relation ends VERB: -0.08
      relation head none -root> VERB: -0.07
      relation holds ADP <case- NOUN: -0.08
      relation holds AUX <aux:pass- VERB: -0.05
      relation holds VERB -advcl> VERB: -0.27
      relation holds none -root> VERB: 0.09
      relation lacks obl: -0.09
      relation lacks punct: 0.18
      relation parts 1: 0.07
      relation parts 2: -0.11
      relation starts VERB after PUNCT: -0.13
      root VERB has advcl: 0.04
      root VERB has punct: 0.08
      sentence ends with .: -0.14
      sentence less sure than 0.6: 0.06
      sentence less sure than 0.7: -0.02
      sentence less sure than 0.98: 0.08
      sentence words 13+: -0.09
      sentence words 21+: -0.16
      sentence words 34+: 0.06
      subject across ADJ: -0.13
      subject across ADP: -0.13
      subject across AUX: 0.11
      subject across NOUN: -0.14
      subject agreement Sing with Sing3: 0.15
      subject head NOUN <nsubj- VERB: -0.07
      subject head PROPN <nsubj- VERB: 0.09
      subject head xpos NOUN: 0.06
      subject holds DET <det- NOUN: 0.12
      subject holds NOUN <nsubj- VERB: -0.07
      subject holds PROPN <nsubj- VERB: 0.06
      subject less sure than 0.9: 0.12
      subject path nsubj: 0.06
      subject precedes by 1: -0.11
      subject precedes by 2: 0.15
      subject skips CCONJ: 0.13
      subject skips DET: -0.11
      subject skips PUNCT: -0.11
      subject starts DET: 0.1
    spacy/nl_*:
      all words surer than 0.3: 0.13
      always: 0.31
      arguments 2: 0.17
      object before word .: 0.16
      object parts 1: 0.03
      relation parts 2: 0.18
      relation starts AUX: 0.1
      sentence words 13+: -0.16
      sentence words 21+: 0.09
    spacy/*_trf:
      all words surer than 0.1: -0.09
      all words surer than 0.2: -0.12
      all words surer than 0.3: -0.06
      all words surer than 0.4: -0.13
      all words surer than 0.5: 0.09
      all words surer than 0.8: -0.08
      all words surer than 0.9: -0.08
      all words surer than 0.98: 0.03
      clause under root: 0.08
      heads less sure than 0.98: -0.19
      no probabilities: 0.12
      object across ADP: 0.21
      object across DET: 0.04
      object ends NOUN: -0.09
      object ends NOUN before PUNCT: -0.08
      object head VERB -obj> NOUN: 0.04
      object head xpos NN: 0.07
      object holds ADP <case- NOUN: -0.08
      object holds NOUN -nmod> NOUN: 0.12
      object holds VERB -obj> NOUN: 0.09
      object skips PUNCT: 0.11
      object words 2: 0.03
      object words 3: -0.08
      relation before word a: 0.12
      relation ends ADP: -0.1
      relation ends AUX: 0.14
      relation ends VERB: 0.08
      relation head has several punct: 0.1
      relation head xpos VBD: 0.09
      relation holds ADV <advmod- VERB: 0.09
      relation holds AUX <aux- VERB: 0.16
      relation holds NOUN -acl:relcl> VERB: 0.21
      relation holds PART <mark- VERB: 0.1
      relation holds VERB -ccomp> VERB: 0.19
      relation holds none -root> VERB: -0.09
      relation lacks mark: -0.13
      relation lacks punct: 0.07
      relation less sure than 0.9: -0.15
      relation parts 1: 0.07
      relation starts AUX after PRON: -0.11
      relation starts VERB after PRON: 0.11
      relation words 1: -0.06
      root VERB has advmod: -0.08
      root VERB has aux: 0.12
      root VERB has ccomp: 0.15
      root VERB has nsubj: 0.01
      root VERB has obj: -0.09
      root VERB has punct: -0.05
      rule complement: 0.03
      sentence ends with .: 0.07
      sentence ends with ?: -0.16
      sentence less sure than 0.7: 0.12
      sentence less sure than 0.8: 0.04
      sentence less sure than 0.9: -0.03
      sentence less sure than 0.98: -0.11
      sentence words 34+: -0.09
      subject across AUX: 0.09
      subject across PROPN: -0.14
      subject after word none: 0.17
      subject agreement Sing with none: 0.1
      subject before word have: -0.13
      subject ends PRON: -0.09
      subject head NOUN <nsubj- VERB: 0.1
      subject head xpos PRP: -0.12
      subject holds NOUN -nmod> NOUN: 0.15
      subject holds NOUN <nsubj- VERB: 0.1
      subject less sure than 0.8: 0.18
      subject path nsubj: 0.05
      subject path up cop nsubj: 0.15
      subject skips ADV: -0.19
      subject skips VERB: -0.12
      subject starts DET: -0.17
      subject starts PRON after none: 0.1
      subject words 1: 0.06
      subject words 2: -0.09
      subject words 5+: 0.08
