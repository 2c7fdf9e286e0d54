# Fitted by `oie-rules calibrate`. Weights are in log-odds: above 0 means more often right.
version: 1
confidence:
  threshold: 0.5
  floor: 0.8
  intercept: 1.022
  rules:
    adjective-and-complement: -0.18
    apposition: -0.296
    gapping: 0.117
    name-in-apposition: -0.417
    place-of-name: 0.238
    possessive: -0.205
    title: 0.171
    town-and-region: -0.034
    verb-and-complement: 0.133
    verb-and-infinitive: 0.288
    verb-without-complement: 0.278
  features:
    log-object-distance: 0.051
    log-object-words: 0.111
    log-relation-parts: 0.164
    log-relation-words: 0.676
    log-sentence-words: -0.481
    log-subject-distance: -0.158
    log-subject-words: 0.298
    negative-object-distance: 0.123
    negative-subject-distance: -0.252
    no-object-distance: 0.063
    no-subject-distance: -0.145
    object-has-gap: -0.396
    object-label=acl: 0.073
    object-label=advcl: -0.351
    object-label=advmod: -0.131
    object-label=amod: -0.118
    object-label=appos: -0.132
    object-label=ccomp: 0.287
    object-label=conj: 0.003
    object-label=cop: 0.41
    object-label=csubj: -0.135
    object-label=iobj: -0.097
    object-label=nmod: -0.006
    object-label=none: -0.625
    object-label=nsubj: 0.185
    object-label=obj: 0.262
    object-label=obl: 0.185
    object-label=orphan: 0.116
    object-label=parataxis: 0.15
    object-label=root: 0.03
    object-label=xcomp: -0.105
    object-words: -0.05
    relation-parts: -0.216
    relation-words: -0.117
    sentence-words: 0.007
    subject-label=amod: -0.024
    subject-label=appos: -0.382
    subject-label=ccomp: -0.045
    subject-label=conj: -0.082
    subject-label=cop: -0.028
    subject-label=csubj: -0.225
    subject-label=expl: -0.334
    subject-label=flat: -0.083
    subject-label=iobj: 0.037
    subject-label=nmod: 0.059
    subject-label=none: 0.489
    subject-label=nsubj: 0.45
    subject-label=obj: -0.083
    subject-label=obl: 0.034
    subject-label=parataxis: -0.027
    subject-label=root: 0.233
    subject-label=xcomp: 0.011
    subject-words: -0.048
    tag-after-object=ADJ: 0.015
    tag-after-object=ADP: 0.199
    tag-after-object=ADV: -0.217
    tag-after-object=AUX: 0.002
    tag-after-object=CCONJ: 0.356
    tag-after-object=DET: 0.173
    tag-after-object=NOUN: 0.218
    tag-after-object=PART: 0.025
    tag-after-object=PRON: -0.349
    tag-after-object=PROPN: -0.035
    tag-after-object=PUNCT: 0.36
    tag-after-object=SCONJ: -0.185
    tag-after-object=VERB: -0.1
    tag-after-object=none: -0.462
    unasserted: -0.578
  parsers:
    spacy/*:
      all words surer than 0.1: 0.11
      all words surer than 0.2: 0.08
      all words surer than 0.3: 0.06
      all words surer than 0.4: 0.06
      all words surer than 0.5: 0.06
      all words surer than 0.7: 0.02
      all words surer than 0.8: 0.14
      all words surer than 0.9: -0.03
      all words surer than 0.98: 0.1
      always: 0.01
      arguments 1: -0.05
      arguments 2: 0.22
      arguments 3: 0.05
      arguments 4: -0.13
      arguments 5+: -0.19
      clause under advcl: -0.14
      clause under conj: -0.05
      clause under nmod: -0.19
      clause under nsubj: 0.07
      clause under obj: -0.1
      heads less sure than 0.5: -0.11
      heads less sure than 0.7: -0.11
      heads less sure than 0.8: -0.04
      heads less sure than 0.9: -0.12
      heads less sure than 0.98: -0.13
      left-out less sure than 0.5: -0.1
      left-out less sure than 0.7: 0.03
      left-out less sure than 0.8: -0.1
      left-out less sure than 0.9: -0.03
      left-out less sure than 0.98: -0.07
      no probabilities: -0.31
      object across ADP: 0.02
      object across CCONJ: -0.14
      object across DET: 0.04
      object across PART: 0.04
      object across PROPN: -0.03
      object across SCONJ: 0.01
      object across VERB: 0.02
      object after word ,: -0.06
      object after word in: 0.02
      object after word on: -0.13
      object after word with: 0.08
      object agreement Plur with Plur3: -0.16
      object agreement Plur with none: -0.04
      object agreement Sing with Plur3: 0.08
      object agreement Sing with Sing: 0.04
      object agreement Sing with Sing3: -0.03
      object agreement Sing3 with none: 0.04
      object agreement none with Plur3: -0.19
      object agreement none with Sing3: -0.03
      object agreement none with none: -0.04
      object before word ): -0.19
      object before word ,: 0.04
      object before word .: 0.07
      object before word ?: 0.19
      object before word y: 0.08
      object ends ADJ: -0.01
      object ends ADJ before CCONJ: 0.18
      object ends ADJ before PUNCT: 0.1
      object ends ADJ before VERB: -0.2
      object ends ADV: -0.13
      object ends ADV before PUNCT: 0.04
      object ends NOUN before ADP: 0.16
      object ends NOUN before ADV: 0.09
      object ends NOUN before AUX: -0.17
      object ends NOUN before CCONJ: 0.07
      object ends NOUN before PUNCT: 0.07
      object ends NUM: 0.1
      object ends NUM before PUNCT: 0.03
      object ends PRON: -0.08
      object ends PRON before PUNCT: 0.06
      object ends PRON before VERB: -0.16
      object ends PROPN: 0.02
      object ends PROPN before ADP: 0.09
      object ends PROPN before PUNCT: 0.05
      object ends VERB before PUNCT: 0.08
      object follows by 13+: -0.19
      object follows by 21+: -0.19
      object follows by 5+: -0.05
      object follows by 8+: -0.06
      object head NOUN -conj> NOUN: 0.14
      object head NOUN <nsubj- VERB: -0.11
      object head PROPN -conj> PROPN: 0.17
      object head VERB -advcl> VERB: -0.05
      object head VERB -ccomp> VERB: 0.07
      object head VERB -obj> NOUN: 0.05
      object head VERB -obj> PRON: -0.04
      object head VERB -obl:agent> NOUN: 0.17
      object head VERB -obl:agent> PROPN: 0.07
      object head VERB -obl:arg> NOUN: 0.05
      object head VERB -obl> NOUN: 0.01
      object head VERB <advcl- VERB: 0.12
      object head VERB <ccomp- VERB: 0.14
      object head has several nmod: -0.09
      object head has several nsubj: -0.4
      object head has several obl: -0.08
      object head has several punct: 0.06
      object head none -root> ADJ: 0.08
      object head none -root> NOUN: 0.08
      object head xpos ADV: -0.12
      object head xpos AUX: -0.2
      object head xpos NN: -0.04
      object head xpos NNP: 0.02
      object head xpos NOUN: 0.05
      object head xpos RB: 0.04
      object holds ADJ -conj> ADJ: 0.2
      object holds ADJ <amod- PROPN: 0.07
      object holds ADP <case- NOUN: -0.04
      object holds ADP <case- NUM: 0.11
      object holds ADV <advmod- ADJ: 0.06
      object holds ADV <advmod- NUM: 0.13
      object holds ADV <advmod- VERB: 0.08
      object holds AUX <aux- VERB: 0.14
      object holds AUX <aux:pass- VERB: -0.1
      object holds CCONJ <cc- PROPN: -0.13
      object holds CCONJ <cc- VERB: -0.02
      object holds DET <det- ADJ: 0.11
      object holds DET <det- PROPN: 0.03
      object holds NOUN -acl:relcl> VERB: 0.08
      object holds NOUN -acl> VERB: -0.08
      object holds NOUN -nmod> NOUN: 0.06
      object holds NOUN <compound- NOUN: 0.07
      object holds NOUN <compound- PROPN: -0.15
      object holds NOUN <obl- ADJ: 0.11
      object holds PRON <nmod:poss- NOUN: -0.04
      object holds PRON <nsubj- ADJ: 0.09
      object holds PRON <nsubj- VERB: -0.06
      object holds PROPN -conj> NOUN: -0.07
      object holds PROPN -conj> PROPN: 0.18
      object holds PROPN -flat:name> PROPN: 0.12
      object holds PROPN -nummod> NUM: -0.07
      object holds PROPN <compound- NOUN: -0.06
      object holds PROPN <compound- PROPN: 0.08
      object holds PUNCT <punct- PROPN: -0.12
      object holds SCONJ <mark- VERB: 0.2
      object holds VERB -advmod> ADV: 0.03
      object holds VERB -ccomp> ADJ: 0.15
      object holds VERB -obj> NOUN: 0.02
      object holds VERB -obl:agent> PROPN: 0.1
      object holds VERB -obl:mod> NOUN: 0.05
      object holds VERB -obl> NOUN: 0.02
      object holds VERB -obl> NUM: 0.1
      object holds VERB -obl> PRON: 0.05
      object holds VERB <advcl- VERB: 0.13
      object holds none -root> ADJ: 0.12
      object holds none -root> NOUN: 0.12
      object lacks acl:relcl: -0.1
      object lacks appos: -0.1
      object lacks case: -0.09
      object lacks cc: 0.11
      object lacks conj: 0.03
      object lacks mark: 0.13
      object lacks nsubj: -0.2
      object lacks punct: 0.13
      object less sure than 0.3: -0.12
      object less sure than 0.4: 0.08
      object less sure than 0.7: 0.03
      object less sure than 0.9: 0.03
      object less sure than 0.98: -0.06
      object parts 1: 0.09
      object parts 2: -0.21
      object path advcl: 0.04
      object path ccomp: -0.13
      object path ccomp cop: 0.11
      object path nsubj: -0.13
      object path obj: 0.11
      object path obj conj: 0.13
      object path obl:agent: 0.13
      object path obl:arg: 0.11
      object path obl:unmarked: -0.12
      object path up acl:relcl: 0.15
      object path up cop obl: -0.08
      object precedes by 1: 0.05
      object precedes by 13+: 0.15
      object precedes by 2: 0.07
      object precedes by 3: -0.15
      object precedes by 4: -0.05
      object precedes by 5+: -0.07
      object skips ADJ: -0.08
      object skips ADP: -0.08
      object skips ADV: -0.07
      object skips CCONJ: -0.13
      object skips DET: -0.14
      object skips NOUN: -0.21
      object skips NUM: -0.14
      object skips PROPN: -0.07
      object skips PUNCT: -0.23
      object skips SCONJ: -0.29
      object skips VERB: -0.16
      object starts ADJ: 0.06
      object starts ADJ after ADP: 0.08
      object starts ADP: 0.07
      object starts ADP after NOUN: -0.2
      object starts ADP after PUNCT: 0.05
      object starts ADP after VERB: -0.11
      object starts ADP after none: 0.33
      object starts ADV after AUX: -0.08
      object starts ADV after PRON: 0.17
      object starts AUX: -0.23
      object starts DET: 0.11
      object starts NOUN: -0.02
      object starts NOUN after ADP: 0.11
      object starts NUM: 0.06
      object starts NUM after ADP: 0.07
      object starts NUM after VERB: 0.12
      object starts PART: -0.08
      object starts PRON after ADP: 0.1
      object starts PRON after VERB: 0.07
      object starts PROPN after ADP: 0.06
      object starts SCONJ: 0.04
      object starts SCONJ after VERB: 0.14
      object starts SCONJ after none: 0.09
      object starts VERB: -0.18
      object words 3: -0.04
      object words 4: 0.03
      object words 5+: -0.03
      object words 8+: -0.07
      relation after word and: 0.12
      relation after word none: 0.12
      relation after word that: -0.1
      relation after word who: 0.09
      relation before word ,: 0.13
      relation before word la: 0.08
      relation ends ADJ: -0.08
      relation ends ADP: 0.07
      relation ends ADP before DET: -0.07
      relation ends ADP before NUM: 0.08
      relation ends ADP before PRON: 0.1
      relation ends ADP before PROPN: 0.12
      relation ends ADV: 0.08
      relation ends AUX: 0.04
      relation ends VERB: 0.08
      relation ends VERB before ADJ: -0.06
      relation ends VERB before ADP: -0.08
      relation ends VERB before ADV: -0.12
      relation ends VERB before CCONJ: 0.12
      relation ends VERB before NUM: 0.11
      relation ends VERB before PRON: -0.04
      relation ends VERB before PUNCT: 0.21
      relation ends VERB before SCONJ: 0.16
      relation head AUX <cop- ADJ: 0.07
      relation head NOUN -acl:relcl> VERB: 0.09
      relation head NOUN -acl> VERB: 0.13
      relation head VERB -conj> VERB: -0.06
      relation head VERB <advcl- VERB: 0.09
      relation head has several conj: -0.17
      relation head has several mark: 0.14
      relation head has several nsubj: -0.5
      relation head has several obj: -0.52
      relation head none -root> VERB: 0.1
      relation head xpos V: 0.05
      relation head xpos VB: -0.07
      relation head xpos VBD: 0.08
      relation head xpos VBG: -0.02
      relation head xpos VBN: -0.02
      relation head xpos VBP: 0.03
      relation head xpos VBZ: 0.02
      relation head xpos VERB: -0.08
      relation head xpos VVFIN: 0.08
      relation holds ADP <case- NOUN: 0.07
      relation holds ADP <case- PRON: 0.09
      relation holds ADP <case- PROPN: -0.03
      relation holds ADV <advmod- VERB: 0.03
      relation holds AUX <aux- ADJ: 0.14
      relation holds AUX <aux- VERB: 0.07
      relation holds AUX <cop- ADJ: -0.08
      relation holds AUX <cop- NOUN: -0.07
      relation holds AUX <cop- VERB: -0.12
      relation holds DET <det- NOUN: -0.15
      relation holds NOUN -acl> VERB: 0.07
      relation holds PART <advmod- VERB: -0.09
      relation holds PART <mark- VERB: 0.06
      relation holds PRON <obj- VERB: 0.1
      relation holds VERB -ccomp> VERB: 0.12
      relation holds VERB -conj> VERB: 0.12
      relation holds VERB -xcomp> ADJ: -0.24
      relation holds none -root> VERB: 0.12
      relation lacks advcl: -0.1
      relation lacks advmod: 0.05
      relation lacks cc: 0.17
      relation lacks conj: -0.01
      relation lacks dep: -0.22
      relation lacks mark: 0.17
      relation lacks nsubj: -0.04
      relation lacks obj: -0.2
      relation lacks parataxis: -0.12
      relation lacks punct: 0.01
      relation lacks xcomp: -0.14
      relation less sure than 0.5: 0.04
      relation less sure than 0.6: -0.09
      relation less sure than 0.7: 0.06
      relation less sure than 0.9: -0.15
      relation less sure than 0.98: -0.05
      relation parts 0: 0.27
      relation parts 1: 0.01
      relation parts 2: -0.14
      relation starts AUX: 0.06
      relation starts AUX after CCONJ: 0.09
      relation starts AUX after NOUN: -0.07
      relation starts AUX after PRON: -0.07
      relation starts AUX after PROPN: -0.15
      relation starts AUX after PUNCT: 0.03
      relation starts AUX after none: 0.09
      relation starts PRON: 0.12
      relation starts PRON after NOUN: -0.17
      relation starts PRON after PRON: 0.11
      relation starts VERB: -0.06
      relation starts VERB after CCONJ: -0.09
      relation starts VERB after NOUN: -0.09
      relation starts VERB after PRON: 0.04
      relation starts VERB after SCONJ: 0.22
      relation starts VERB after none: 0.11
      relation words 0: 0.27
      relation words 2: 0.06
      relation words 3: 0.03
      relation words 4: 0.06
      relation words 5+: -0.14
      root ADJ has advcl: 0.06
      root ADJ has cc: -0.17
      root ADJ has conj: 0.13
      root ADJ has cop: 0.02
      root ADJ has obl: -0.08
      root ADJ has punct: -0.03
      root ADJ has xcomp: -0.12
      root NOUN has acl: -0.05
      root NOUN has amod: 0.12
      root NOUN has case: -0.14
      root NOUN has compound: -0.13
      root NOUN has cop: 0.09
      root NOUN has det: -0.04
      root NOUN has nmod: -0.08
      root NOUN has nsubj: 0.14
      root NOUN has punct: -0.09
      root PROPN has appos: -0.2
      root VERB has advcl: -0.04
      root VERB has aux: -0.02
      root VERB has aux:tense: 0.09
      root VERB has ccomp: 0.09
      root VERB has conj: 0.02
      root VERB has cop: -0.13
      root VERB has dep: -0.12
      root VERB has discourse: 0.07
      root VERB has expl: -0.12
      root VERB has iobj: -0.13
      root VERB has mark: -0.25
      root VERB has nsubj:pass: 0.07
      root VERB has obj: -0.01
      root VERB has obl: 0.03
      root VERB has obl:arg: 0.04
      root VERB has obl:unmarked: -0.16
      root VERB has parataxis: 0.1
      root VERB has punct: 0.05
      root VERB has xcomp: -0.05
      rule apposition: -0.19
      rule name-in-apposition: 0.06
      rule verb-and-complement: 0.02
      rule verb-without-complement: -0.08
      sentence ends with !: -0.06
      sentence ends with ?: -0.14
      sentence less sure than 0.4: -0.13
      sentence less sure than 0.5: -0.05
      sentence less sure than 0.6: -0.04
      sentence less sure than 0.7: -0.08
      sentence less sure than 0.8: 0.06
      sentence words 5+: 0.12
      sentence words 8+: 0.04
      subject across ADP: 0.04
      subject across ADV: -0.08
      subject across AUX: 0.1
      subject across CCONJ: -0.12
      subject across DET: -0.03
      subject across NOUN: -0.09
      subject across PART: 0.02
      subject across PRON: -0.06
      subject across PUNCT: 0.14
      subject across SCONJ: -0.05
      subject after word ": 0.08
      subject after word (: -0.14
      subject after word ,: 0.14
      'subject after word :': -0.38
      subject after word ;: 0.22
      subject after word and: 0.08
      subject after word but: 0.08
      subject after word de: -0.19
      subject after word if: 0.21
      subject after word none: 0.03
      subject after word que: 0.1
      subject after word that: 0.09
      subject agreement Plur with Plur: 0.11
      subject agreement Plur with Plur3: 0.25
      subject agreement Plur with none: 0.09
      subject agreement Sing with Sing3: 0.19
      subject agreement Sing with none: -0.07
      subject agreement Sing3 with Sing3: 0.15
      subject before word ,: 0.09
      subject before word .: 0.16
      subject before word has: 0.1
      subject before word have: -0.05
      subject before word se: 0.08
      subject before word who: 0.12
      subject ends ADJ before VERB: -0.08
      subject ends NOUN: 0.03
      subject ends NOUN before ADP: -0.21
      subject ends NOUN before AUX: 0.1
      subject ends NOUN before PRON: 0.12
      subject ends NOUN before VERB: 0.07
      subject ends PRON: 0.1
      subject ends PROPN: 0.07
      subject ends PROPN before AUX: 0.13
      subject ends PROPN before PUNCT: 0.02
      subject ends PROPN before VERB: 0.07
      subject follows by 8+: -0.17
      subject head NOUN -appos> PROPN: -0.08
      subject head NOUN -nmod> PROPN: -0.11
      subject head NOUN <nsubj- NOUN: 0.09
      subject head NOUN <nsubj- VERB: 0.1
      subject head PRON <nsubj- ADJ: 0.08
      subject head PRON <nsubj- VERB: 0.18
      subject head PROPN <nsubj- NOUN: 0.07
      subject head PROPN <nsubj- VERB: 0.07
      subject head PROPN <nsubj:pass- VERB: 0.1
      subject head VERB -obj> NOUN: -0.08
      subject head VERB -obl> NOUN: -0.09
      subject head xpos DT: 0.07
      subject head xpos NN: 0.14
      subject head xpos NOUN: 0.04
      subject head xpos PROPN: 0.11
      subject head xpos PRP: 0.12
      subject holds ADP <case- NOUN: -0.08
      subject holds ADP <case- PROPN: -0.05
      subject holds ADV <advmod- ADJ: -0.12
      subject holds DET <det- PROPN: 0.05
      subject holds NOUN -acl:relcl> VERB: 0.16
      subject holds NOUN -amod> ADJ: 0.08
      subject holds NOUN -nmod> NOUN: 0.04
      subject holds NOUN <nsubj- NOUN: 0.03
      subject holds NOUN <nsubj- VERB: -0.03
      subject holds PRON <nsubj- ADJ: 0.09
      subject holds PRON <nsubj- VERB: 0.07
      subject holds PRON <nsubj:pass- VERB: 0.08
      subject holds PROPN -flat> PROPN: 0.05
      subject holds PROPN <compound- PROPN: -0.07
      subject holds PROPN <nsubj- NOUN: 0.05
      subject holds PROPN <nsubj- VERB: 0.07
      subject holds PROPN <nsubj:pass- VERB: 0.1
      subject holds VERB -obj> NOUN: 0.1
      subject holds VERB <amod- NOUN: 0.13
      subject lacks acl:relcl: 0.07
      subject lacks appos: -0.07
      subject lacks case: -0.01
      subject lacks conj: 0.07
      subject lacks cop: -0.12
      subject lacks punct: -0.08
      subject less sure than 0.6: 0.02
      subject less sure than 0.98: -0.07
      subject names PERSON by nsubj: 0.13
      subject parts 1: 0.08
      subject path expl: 0.19
      subject path nsubj: 0.05
      subject path nsubj conj: 0.12
      subject path nsubj:pass: 0.04
      subject path up acl: -0.11
      subject path up acl:relcl: 0.06
      subject path up advcl nsubj: -0.1
      subject path up cop nsubj: 0.13
      subject path up xcomp nsubj: -0.12
      subject precedes by 3: 0.06
      subject precedes by 4: 0.09
      subject precedes by 8+: 0.02
      subject skips ADJ: -0.08
      subject skips AUX: -0.12
      subject skips CCONJ: -0.04
      subject skips DET: -0.14
      subject skips NOUN: -0.06
      subject skips PART: -0.08
      subject skips PROPN: 0.06
      subject skips PUNCT: -0.17
      subject skips SCONJ: -0.16
      subject skips VERB: -0.21
      subject starts DET: 0.15
      subject starts DET after ADP: -0.08
      subject starts DET after CCONJ: 0.11
      subject starts DET after NOUN: -0.11
      subject starts DET after PUNCT: -0.03
      subject starts DET after SCONJ: 0.12
      subject starts DET after VERB: -0.1
      subject starts DET after none: 0.15
      subject starts PRON after AUX: 0.17
      subject starts PRON after CCONJ: 0.1
      subject starts PRON after NOUN: -0.05
      subject starts PRON after PRON: -0.12
      subject starts PRON after PUNCT: 0.05
      subject starts PRON after SCONJ: 0.12
      subject starts PRON after VERB: 0.09
      subject starts PRON after none: 0.1
      subject starts PROPN: 0.13
      subject starts PROPN after PUNCT: -0.12
      subject starts PROPN after none: 0.17
      subject words 1: -0.02
      subject words 3: 0.01
      subject words 4: 0.03
      subject words 8+: 0.01
    spacy/en_*:
      all words surer than 0.1: 0.04
      all words surer than 0.2: 0.03
      all words surer than 0.3: -0.02
      all words surer than 0.4: 0.09
      all words surer than 0.5: 0.05
      all words surer than 0.6: 0.03
      all words surer than 0.9: 0.06
      all words surer than 0.98: 0.15
      always: 0.04
      arguments 2: 0.04
      arguments 3: 0.09
      arguments 4: -0.05
      clause under advcl: 0.11
      clause under ccomp: -0.1
      clause under conj: -0.11
      clause under nmod: 0.03
      clause under nsubj: 0.07
      clause under obl: 0.01
      clause under obl:agent: -0.18
      clause under parataxis: -0.04
      clause under root: 0.04
      clause under xcomp: 0.05
      heads less sure than 0.7: -0.09
      heads less sure than 0.8: -0.07
      heads less sure than 0.98: -0.1
      left-out less sure than 0.7: -0.04
      left-out less sure than 0.8: -0.03
      left-out less sure than 0.9: -0.09
      no probabilities: -0.16
      object across ADJ: 0.04
      object across ADP: -0.07
      object across ADV: -0.06
      object across DET: -0.1
      object across NOUN: -0.02
      object across NUM: 0.11
      object across PART: 0.07
      object across PRON: 0.06
      object after word ": 0.19
      object after word ,: -0.03
      object after word is: 0.1
      object after word on: -0.12
      object after word with: 0.08
      object agreement Plur with Sing3: -0.07
      object agreement Plur with none: 0.07
      object agreement Sing with Sing: 0.03
      object agreement Sing with Sing3: -0.06
      object agreement Sing with none: 0.12
      object agreement Sing3 with none: 0.02
      object agreement none with Sing3: -0.03
      object before word ,: 0.09
      object before word .: 0.05
      object before word ?: 0.21
      object ends ADJ: -0.1
      object ends ADV: 0.15
      object ends ADV before PUNCT: 0.07
      object ends NOUN: -0.09
      object ends NOUN before ADV: 0.08
      object ends NOUN before PUNCT: 0.04
      object ends PROPN before PUNCT: 0.02
      object follows by 1: 0.1
      object follows by 2: 0.04
      object follows by 3: -0.06
      object follows by 4: -0.06
      object follows by 5+: 0.06
      object head NOUN -conj> NOUN: 0.07
      object head VERB -ccomp> VERB: 0.17
      object head VERB -obj> NOUN: -0.06
      object head VERB -obj> PROPN: -0.19
      object head VERB -obl> NOUN: -0.02
      object head VERB -obl> PROPN: 0.1
      object head has several punct: -0.09
      object head none -root> NOUN: -0.1
      object head xpos NNP: 0.02
      object head xpos RB: 0.04
      object holds ADJ <amod- NOUN: 0.08
      object holds ADP <case- NOUN: -0.1
      object holds ADP <case- PRON: -0.11
      object holds ADP <case- PROPN: -0.05
      object holds ADV <advmod- ADJ: 0.09
      object holds CCONJ <cc- PROPN: -0.06
      object holds DET <det- NOUN: 0.07
      object holds NOUN -conj> NOUN: 0.05
      object holds NOUN <compound- NOUN: 0.05
      object holds PRON <nsubj- VERB: -0.1
      object holds PROPN -nmod> PROPN: 0.05
      object holds PROPN <compound- NOUN: -0.05
      object holds PROPN <compound- PROPN: 0.07
      object holds PUNCT <punct- NOUN: 0.06
      object holds VERB -obj> NOUN: -0.06
      object holds VERB -obl:agent> NOUN: -0.11
      object holds VERB -obl> NOUN: 0.08
      object holds none -root> NOUN: -0.08
      object lacks acl: -0.16
      object lacks cc: 0.04
      object lacks punct: -0.11
      object less sure than 0.5: 0.08
      object less sure than 0.9: 0.03
      object less sure than 0.98: -0.05
      object parts 1: 0.04
      object path advcl: 0.11
      object path ccomp: -0.09
      object path obj: -0.05
      object path obl: -0.01
      object path obl:unmarked: -0.12
      object path up cop: 0.16
      object precedes by 1: -0.09
      object precedes by 2: 0.15
      object precedes by 4: -0.09
      object skips ADJ: 0.06
      object skips CCONJ: -0.08
      object skips NUM: -0.16
      object skips PROPN: -0.08
      object starts ADJ: 0.06
      object starts ADJ after ADP: 0.06
      object starts ADJ after AUX: -0.09
      object starts ADP after NOUN: 0.05
      object starts ADP after PROPN: -0.08
      object starts ADP after PUNCT: 0.12
      object starts ADP after none: 0.14
      object starts ADV: -0.08
      object starts DET: 0.16
      object starts DET after ADP: 0.15
      object starts DET after AUX: -0.1
      object starts DET after VERB: -0.03
      object starts NOUN: -0.08
      object starts PRON: -0.06
      object starts PRON after VERB: 0.15
      object starts PROPN: 0.09
      object starts PROPN after ADP: 0.09
      object starts SCONJ: 0.03
      object starts SCONJ after none: 0.1
      object words 2: 0.06
      object words 3: 0.08
      object words 5+: 0.02
      object words 8+: 0.03
      relation after word and: 0.12
      relation after word none: 0.11
      relation after word that: -0.1
      relation after word who: 0.09
      relation before word .: 0.08
      relation ends ADP: -0.06
      relation ends ADP before DET: -0.05
      relation ends ADP before NOUN: 0.1
      relation ends ADP before PROPN: 0.12
      relation ends AUX: 0.02
      relation ends AUX before DET: -0.07
      relation ends VERB: 0.03
      relation ends VERB before DET: -0.01
      relation ends VERB before NOUN: 0.17
      relation ends VERB before PUNCT: 0.19
      relation head AUX <cop- NOUN: 0.12
      relation head VERB -advcl> VERB: 0.1
      relation head VERB -conj> VERB: -0.1
      relation head VERB <advcl- VERB: 0.11
      relation head has several punct: 0.09
      relation head xpos VB: -0.07
      relation head xpos VBD: 0.08
      relation head xpos VBG: -0.02
      relation head xpos VBN: -0.02
      relation head xpos VBP: 0.03
      relation head xpos VBZ: 0.02
      relation holds ADP <case- PROPN: -0.1
      relation holds ADV <advmod- NOUN: -0.1
      relation holds ADV <advmod- VERB: 0.18
      relation holds AUX <aux- ADJ: 0.13
      relation holds NOUN -acl:relcl> VERB: -0.06
      relation holds VERB -advcl> VERB: 0.18
      relation holds VERB -xcomp> VERB: -0.01
      relation holds VERB <advcl- VERB: 0.09
      relation holds VERB <ccomp- VERB: -0.22
      relation holds none -root> VERB: 0.05
      relation lacks advcl: -0.07
      relation lacks cc: 0.09
      relation lacks mark: 0.04
      relation lacks nsubj: -0.04
      relation lacks punct: -0.05
      relation less sure than 0.5: 0.03
      relation less sure than 0.6: -0.05
      relation less sure than 0.8: 0.01
      relation less sure than 0.9: 0.09
      relation parts 0: 0.07
      relation parts 2: 0.03
      relation starts AUX: 0.07
      relation starts AUX after PRON: -0.02
      relation starts AUX after PROPN: -0.11
      relation starts VERB after NOUN: 0.07
      relation starts VERB after PRON: 0.03
      relation starts VERB after PROPN: -0.07
      relation starts VERB after PUNCT: 0.11
      relation words 0: 0.07
      relation words 1: 0.05
      relation words 2: 0.02
      root ADJ has advcl: 0.11
      root ADJ has cc: -0.19
      root ADJ has nsubj: 0.1
      root ADJ has punct: -0.07
      root ADJ has xcomp: -0.14
      root NOUN has acl:relcl: -0.09
      root NOUN has cop: 0.03
      root NOUN has nsubj: 0.08
      root NOUN has punct: -0.09
      root VERB has advcl: -0.06
      root VERB has advmod: -0.03
      root VERB has aux: -0.05
      root VERB has ccomp: -0.08
      root VERB has compound:prt: -0.11
      root VERB has conj: 0.06
      root VERB has discourse: 0.05
      root VERB has expl: -0.09
      root VERB has iobj: 0.13
      root VERB has mark: -0.05
      root VERB has nsubj: 0.07
      root VERB has nsubj:pass: 0.13
      root VERB has obj: 0.04
      root VERB has obl:unmarked: -0.16
      rule adjective-and-complement: 0.1
      rule apposition: -0.27
      rule verb-and-complement: -0.06
      sentence ends with .: 0.16
      sentence ends with ?: -0.15
      sentence less sure than 0.5: -0.08
      sentence less sure than 0.7: -0.08
      sentence less sure than 0.8: -0.05
      sentence less sure than 0.9: -0.03
      sentence less sure than 0.98: -0.05
      sentence starts small: -0.16
      sentence words 13+: 0.01
      sentence words 34+: -0.07
      sentence words 55+: 0.04
      subject across ADV: -0.06
      subject across AUX: 0.01
      subject across NOUN: -0.1
      subject after word ": 0.09
      subject after word ,: 0.05
      'subject after word :': -0.25
      subject after word and: 0.08
      subject after word but: 0.08
      subject after word if: 0.21
      subject after word that: 0.09
      subject agreement Plur with none: 0.11
      subject agreement Plur1 with none: 0.07
      subject agreement Sing with Sing3: -0.04
      subject agreement Sing with none: -0.07
      subject before word has: 0.1
      subject before word have: -0.05
      subject before word who: 0.12
      subject ends NOUN: 0.07
      subject ends NOUN before ADV: 0.15
      subject ends NOUN before AUX: 0.08
      subject ends NOUN before PRON: 0.15
      subject ends NOUN before PUNCT: -0.14
      subject ends NOUN before VERB: 0.07
      subject ends PRON: 0.03
      subject ends PRON before AUX: -0.04
      subject ends PROPN: 0.14
      subject ends PROPN before PUNCT: 0.18
      subject head NOUN <nsubj- NOUN: -0.14
      subject head NOUN <nsubj- VERB: 0.03
      subject head NOUN <nsubj:pass- VERB: 0.03
      subject head PRON <nsubj- ADJ: 0.02
      subject head PRON <nsubj- VERB: 0.01
      subject head PROPN <nsubj- NOUN: 0.08
      subject head xpos DT: 0.07
      subject head xpos NN: 0.05
      subject head xpos PRP: 0.12
      subject holds ADP <case- NOUN: 0.11
      subject holds ADP <case- PROPN: -0.12
      subject holds DET <det- PROPN: 0.04
      subject holds NOUN <nsubj- VERB: 0.02
      subject holds NOUN <nsubj:pass- VERB: 0.04
      subject holds PRON <nsubj- ADJ: 0.03
      subject holds PRON <nsubj:pass- VERB: 0.07
      subject holds PROPN <compound- PROPN: -0.05
      subject holds PROPN <nsubj- NOUN: 0.09
      subject holds VERB <amod- NOUN: 0.14
      subject lacks case: 0.06
      subject lacks cc: -0.14
      subject lacks punct: -0.05
      subject less sure than 0.6: -0.08
      subject less sure than 0.7: 0.05
      subject less sure than 0.8: 0.04
      subject less sure than 0.9: -0.11
      subject less sure than 0.98: 0.1
      subject parts 1: -0.02
      subject path expl: 0.16
      subject path nsubj: -0.11
      subject path up acl:relcl: 0.1
      subject path up advcl nsubj: 0.13
      subject path up conj nsubj: -0.06
      subject precedes by 1: 0.07
      subject precedes by 13+: 0.07
      subject precedes by 4: -0.12
      subject skips ADJ: 0.16
      subject skips ADP: 0.09
      subject skips AUX: -0.1
      subject skips CCONJ: -0.08
      subject skips DET: 0.05
      subject skips NOUN: -0.03
      subject skips PART: -0.13
      subject skips PRON: -0.09
      subject skips PUNCT: -0.02
      subject skips VERB: -0.04
      subject starts DET after ADV: 0.14
      subject starts DET after PUNCT: -0.12
      subject starts DET after VERB: -0.08
      subject starts NOUN: 0.14
      subject starts PRON after CCONJ: 0.11
      subject starts PRON after VERB: 0.17
      subject starts PRON after none: 0.09
      subject starts PROPN: 0.08
      subject starts PROPN after none: 0.13
      subject words 1: -0.1
      subject words 2: -0.05
      subject words 3: 0.07
      subject words 4: 0.05
      subject words 5+: 0.04
    spacy/de_*:
      all words surer than 0.1: 0.08
      all words surer than 0.4: 0.06
      always: -0.2
      arguments 2: 0.16
      clause under root: -0.1
      heads less sure than 0.6: 0.05
      left-out less sure than 0.98: -0.08
      object across ADP: -0.06
      object across CCONJ: -0.12
      object across NOUN: 0.08
      object after word ,: 0.19
      object agreement Sing with none: -0.13
      object ends ADV: -0.09
      object holds ADP <case- NOUN: 0.02
      object holds ADV <advmod- VERB: 0.15
      object holds SCONJ <mark- VERB: 0.13
      object less sure than 0.8: 0.05
      object less sure than 0.9: 0.06
      object less sure than 0.98: 0.09
      object parts 1: 0.06
      object starts ADP: 0.1
      object starts ADV: -0.11
      object words 1: 0.17
      object words 5+: -0.17
      relation ends ADP: 0.12
      relation head xpos VVFIN: 0.08
      relation holds ADP <case- NOUN: 0.14
      relation lacks punct: 0.1
      relation less sure than 0.9: -0.03
      relation parts 1: -0.09
      relation starts AUX: 0.19
      root VERB has advmod: 0.07
      root VERB has conj: -0.11
      root VERB has nsubj: -0.01
      root VERB has obj: -0.09
      rule verb-and-complement: 0.08
      sentence ends with .: -0.05
      sentence less sure than 0.4: -0.12
      sentence less sure than 0.6: -0.07
      sentence less sure than 0.7: -0.08
      sentence less sure than 0.9: -0.03
      sentence words 34+: 0.13
      subject across NOUN: 0.15
      subject after word none: -0.03
      subject agreement Sing with none: 0.1
      subject ends NOUN: 0.08
      subject head xpos NN: 0.09
      subject less sure than 0.98: -0.08
      subject path nsubj: 0.05
      subject skips PUNCT: 0.18
      subject words 1: 0.24
      subject words 2: -0.02
      subject words 5+: -0.15
    spacy/es_*:
      all words surer than 0.3: 0.08
      all words surer than 0.6: -0.01
      clause under obl: -0.13
      clause under root: -0.04
      heads less sure than 0.9: -0.1
      heads less sure than 0.98: 0.05
      object across NOUN: 0.08
      object across SCONJ: -0.15
      object after word ,: -0.15
      object after word en: 0.12
      object agreement Sing with Sing3: 0.08
      object agreement Sing with none: 0.15
      object agreement none with Sing3: 0.11
      object before word y: 0.08
      object follows by 5+: -0.05
      object head VERB -obj> NOUN: -0.06
      object head xpos NOUN: -0.04
      object holds ADP <case- NOUN: 0.08
      object holds DET <det- NOUN: 0.04
      object holds NOUN -amod> ADJ: 0.08
      object holds NOUN -nmod> PROPN: -0.08
      object holds PROPN -flat> PROPN: 0.12
      object holds VERB -obj> NOUN: -0.09
      object less sure than 0.6: 0.04
      object less sure than 0.8: 0.04
      object less sure than 0.98: -0.03
      object parts 1: -0.13
      object path obl: 0.08
      object skips PUNCT: -0.12
      object words 3: -0.06
      object words 8+: -0.09
      relation after word ,: 0.12
      relation after word que: 0.08
      relation ends VERB: 0.05
      relation head none -root> VERB: 0.11
      relation less sure than 0.6: -0.05
      relation starts AUX: -0.02
      relation words 1: 0.08
      relation words 3: 0.06
      relation words 5+: -0.16
      root ADJ has advmod: -0.15
      root VERB has advcl: 0.07
      root VERB has advmod: 0.11
      root VERB has nsubj: -0.06
      root VERB has obj: -0.1
      root VERB has obl: -0.07
      rule verb-and-complement: 0.08
      sentence less sure than 0.7: 0.02
      sentence less sure than 0.8: 0.11
      sentence words 21+: 0.05
      sentence words 34+: -0.06
      subject after word none: 0.09
      subject agreement Plur with Plur3: 0.08
      subject agreement Sing with Sing: 0.15
      subject head xpos NOUN: -0.08
      subject head xpos PROPN: -0.01
      subject holds ADP <case- NOUN: -0.11
      subject holds DET <det- NOUN: -0.05
      subject lacks case: -0.21
      subject less sure than 0.6: 0.1
      subject less sure than 0.9: 0.03
      subject path nsubj: -0.08
      subject precedes by 2: -0.05
      subject precedes by 4: 0.15
      subject precedes by 8+: 0.09
      subject skips ADP: -0.14
      subject starts DET: 0.06
      subject starts NOUN: -0.14
      subject starts PROPN: 0.05
    spacy/fr_*:
      all words surer than 0.1: -0.05
      all words surer than 0.2: -0.04
      all words surer than 0.6: 0.02
      all words surer than 0.9: -0.05
      all words surer than 0.98: 0.08
      always: 0.08
      arguments 2: 0.03
      clause under nmod: -0.08
      heads less sure than 0.6: 0.06
      heads less sure than 0.7: 0.1
      left-out less sure than 0.98: -0.08
      object across ADV: -0.1
      object across DET: 0.04
      object across NOUN: -0.12
      object across PRON: -0.11
      object agreement Sing with Sing3: -0.07
      object before word .: 0.06
      object ends NOUN before PUNCT: -0.02
      object ends PROPN: 0.08
      object follows by 2: 0.05
      object follows by 3: -0.05
      object head xpos NOUN: 0.07
      object holds ADP <case- PROPN: -0.1
      object holds VERB -obj> NOUN: -0.03
      object holds VERB -obl:arg> NOUN: -0.13
      object holds VERB -obl:mod> NOUN: 0.05
      object lacks punct: 0.07
      object less sure than 0.6: 0.09
      object less sure than 0.8: -0.08
      object skips PUNCT: -0.05
      object starts ADP: 0.1
      object words 8+: -0.19
      relation ends ADP before DET: 0.12
      relation ends ADP before NOUN: -0.11
      relation head xpos VERB: -0.03
      relation holds none -root> VERB: 0.17
      relation lacks punct: -0.12
      relation less sure than 0.8: 0.08
      relation words 2: -0.06
      root VERB has advmod: -0.07
      root VERB has aux:tense: 0.09
      root VERB has nsubj: -0.05
      root VERB has punct: -0.09
      sentence less sure than 0.6: -0.07
      sentence less sure than 0.7: -0.09
      sentence less sure than 0.8: 0.04
      sentence less sure than 0.98: -0.1
      subject across DET: -0.11
      subject across PROPN: -0.05
      subject after word none: 0.17
      subject ends NOUN before VERB: 0.12
      subject ends PRON before VERB: 0.11
      subject head NOUN <nsubj- VERB: 0.14
      subject head xpos NOUN: 0.02
      subject holds DET <det- NOUN: -0.08
      subject less sure than 0.8: 0.13
      subject less sure than 0.9: 0.07
      subject less sure than 0.98: -0.04
      subject parts 1: 0.06
      subject precedes by 5+: -0.08
      subject skips DET: 0.12
      subject skips PUNCT: -0.02
      subject starts DET: -0.07
      subject starts PRON after none: 0.1
      subject words 3: 0.13
    spacy/it_*:
      all words surer than 0.1: 0.13
      all words surer than 0.4: -0.09
      arguments 2: 0.05
      heads less sure than 0.9: -0.09
      heads less sure than 0.98: -0.08
      left-out less sure than 0.98: 0.06
      object across DET: 0.08
      object agreement Sing with none: -0.22
      object ends NOUN: 0.05
      object ends PROPN before PUNCT: 0.16
      object holds DET <det- NOUN: -0.11
      object lacks punct: 0.15
      object less sure than 0.6: -0.07
      object parts 1: 0.01
      relation head has several punct: -0.14
      relation head xpos V: 0.05
      relation parts 1: 0.09
      relation starts VERB: -0.08
      relation words 2: 0.1
      root NOUN has nsubj: -0.2
      root VERB has aux: -0.1
      root VERB has nsubj: -0.16
      root VERB has obj: 0.08
      sentence ends with .: -0.07
      sentence less sure than 0.6: -0.04
      sentence words 13+: 0.03
      sentence words 21+: -0.12
      subject after word none: -0.12
      subject agreement Sing with Sing3: 0.1
      subject holds DET <det- NOUN: 0.07
      subject less sure than 0.8: -0.06
      subject path nsubj: 0.17
      subject starts DET: 0.05
      subject words 1: -0.17
      subject words 5+: 0.13
    spacy/pt_*:
      all words surer than 0.1: -0.05
      all words surer than 0.2: 0.11
      all words surer than 0.7: 0.13
      always: 0.13
      arguments 2: 0.05
      clause under nsubj: -0.14
      heads less sure than 0.5: 0.08
      heads less sure than 0.8: -0.1
      heads less sure than 0.9: -0.01
      heads less sure than 0.98: 0.07
      left-out less sure than 0.6: 0.07
      left-out less sure than 0.8: -0.14
      left-out less sure than 0.9: 0.04
      left-out less sure than 0.98: 0.05
      object across ADP: 0.09
      object across ADV: 0.11
      object across DET: 0.12
      object across NOUN: 0.07
      object across PROPN: -0.12
      object before word .: -0.13
      object ends ADJ: 0.1
      object ends NOUN: 0.06
      object ends NOUN before PUNCT: 0.04
      object ends PROPN: -0.06
      object follows by 2: -0.05
      object head xpos NOUN: 0.01
      object holds ADP <case- NOUN: 0.07
      object holds DET <det- NOUN: -0.06
      object holds NOUN -nmod> PROPN: 0.1
      object holds VERB -obj> NOUN: 0.09
      object less sure than 0.6: -0.08
      object less sure than 0.8: -0.08
      object less sure than 0.9: -0.07
      object less sure than 0.98: -0.03
      object parts 1: 0.04
      object path obj: -0.09
      object path obl: -0.07
      object starts DET: -0.13
      object words 1: -0.05
      object words 2: -0.06
      relation ends ADP before NOUN: -0.12
      relation ends VERB: -0.04
      relation head VERB -advcl> VERB: -0.15
      relation holds none -root> VERB: 0.1
      relation lacks punct: 0.05
      relation less sure than 0.9: -0.02
      relation parts 1: 0.07
      relation starts AUX: -0.04
      root VERB has advmod: -0.04
      root VERB has punct: 0.06
      sentence ends with .: -0.1
      sentence less sure than 0.6: 0.07
      sentence less sure than 0.9: 0.06
      sentence words 21+: -0.05
      subject across ADJ: -0.06
      subject across NOUN: -0.16
      subject head xpos NOUN: 0.09
      subject less sure than 0.98: 0.07
      subject precedes by 1: -0.12
      subject precedes by 2: 0.14
      subject skips DET: -0.08
      subject starts DET: 0.05
      subject words 1: -0.06
      subject words 2: 0.05
      subject words 5+: -0.08
    spacy/nl_*:
      all words surer than 0.3: 0.04
      always: 0.53
      object parts 1: 0.08
      object precedes by 1: 0.19
      relation lacks punct: 0.07
      relation parts 1: -0.1
      relation parts 2: 0.07
      relation starts AUX: 0.06
      relation starts VERB: -0.09
      sentence words 13+: -0.14
      subject across ADP: 0.07
    spacy/*_trf:
      all words surer than 0.1: -0.07
      all words surer than 0.2: -0.07
      all words surer than 0.4: -0.16
      all words surer than 0.6: -0.07
      all words surer than 0.8: -0.08
      all words surer than 0.9: -0.07
      clause under conj: -0.1
      clause under root: 0.1
      heads less sure than 0.98: -0.1
      left-out less sure than 0.6: -0.11
      left-out less sure than 0.7: 0.07
      left-out less sure than 0.98: -0.03
      object across ADV: -0.07
      object across DET: 0.1
      object across PRON: 0.12
      object ends NOUN: -0.11
      object follows by 5+: -0.12
      object head VERB -obj> NOUN: 0.08
      object holds ADP <case- NOUN: -0.14
      object holds NOUN -nmod> NOUN: 0.1
      object parts 1: 0.1
      object skips PUNCT: 0.03
      object starts DET after VERB: -0.09
      object words 3: -0.08
      relation head xpos VBD: 0.05
      relation holds ADP <case- NOUN: 0.06
      relation holds AUX <aux- VERB: 0.08
      relation holds NOUN -acl:relcl> VERB: 0.15
      relation less sure than 0.8: -0.14
      relation parts 1: 0.11
      relation starts AUX after PRON: -0.1
      relation starts VERB: 0.1
      relation starts VERB after PRON: 0.09
      relation words 1: -0.07
      relation words 2: 0.02
      root NOUN has det: 0.13
      root VERB has advcl: -0.1
      root VERB has aux: 0.17
      root VERB has conj: 0.04
      root VERB has nsubj: 0.06
      root VERB has obj: -0.11
      root VERB has punct: -0.04
      rule verb-and-complement: 0.01
      sentence less sure than 0.7: 0.05
      sentence less sure than 0.8: 0.06
      sentence less sure than 0.9: -0.03
      sentence less sure than 0.98: -0.14
      sentence words 34+: -0.08
      sentence words 8+: 0.09
      subject across AUX: 0.08
      subject across VERB: 0.07
      subject after word none: 0.07
      subject agreement Sing3 with none: -0.17
      subject before word is: -0.09
      subject ends PRON: -0.07
      subject head NOUN <nsubj- VERB: 0.1
      subject head PRON <nsubj- VERB: 0.05
      subject head xpos PRP: -0.09
      subject holds NOUN -nmod> NOUN: 0.13
      subject holds NOUN <nsubj- VERB: 0.08
      subject less sure than 0.8: 0.14
      subject path nsubj: 0.04
      subject path up cop nsubj: 0.13
      subject precedes by 2: 0.11
      subject precedes by 8+: 0.09
      subject skips DET: 0.13
      subject skips VERB: -0.07
      subject starts DET: -0.14
      subject starts PROPN: 0.11
      subject words 1: 0.08
      subject words 2: -0.04
