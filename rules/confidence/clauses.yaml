# Fitted by `oie-rules calibrate`. Weights are in log-odds: above 0 means more often right.
version: 1
confidence:
  threshold: 0.5
  floor: 0.8
  intercept: 1.101
  rules:
    adjective-and-complement: -0.077
    apposition: 0.016
    gapping: 0.141
    name-in-apposition: -0.648
    place-of-name: 0.071
    possessive: -0.367
    title: 0.116
    town-and-region: -0.021
    verb-and-complement: 0.194
    verb-and-infinitive: 0.207
    verb-without-complement: 0.438
  features:
    log-object-distance: 0.036
    log-object-words: -0.042
    log-relation-parts: 0.175
    log-relation-words: 0.707
    log-sentence-words: -0.569
    log-subject-distance: -0.154
    log-subject-words: 0.374
    negative-object-distance: 0.175
    negative-subject-distance: -0.272
    no-object-distance: 0.109
    no-subject-distance: -0.109
    object-has-gap: -0.364
    object-label=acl: 0.158
    object-label=advcl: -0.345
    object-label=advmod: -0.131
    object-label=amod: -0.106
    object-label=appos: -0.305
    object-label=ccomp: 0.604
    object-label=conj: -0.009
    object-label=cop: 0.339
    object-label=csubj: -0.036
    object-label=iobj: -0.031
    object-label=nmod: 0.014
    object-label=none: -1.103
    object-label=nsubj: 0.058
    object-label=obj: 0.399
    object-label=obl: 0.217
    object-label=orphan: 0.141
    object-label=parataxis: 0.159
    object-label=root: 0.07
    object-label=xcomp: -0.093
    object-words: -0.024
    relation-parts: -0.263
    relation-words: -0.131
    sentence-words: 0.011
    subject-label=amod: -0.014
    subject-label=appos: -0.362
    subject-label=ccomp: -0.041
    subject-label=conj: -0.074
    subject-label=cop: -0.024
    subject-label=csubj: -0.205
    subject-label=expl: -0.449
    subject-label=flat: -0.073
    subject-label=iobj: 0.043
    subject-label=nmod: -0.13
    subject-label=none: 0.513
    subject-label=nsubj: 0.498
    subject-label=obj: 0.051
    subject-label=obl: -0.038
    subject-label=parataxis: -0.02
    subject-label=root: 0.307
    subject-label=xcomp: 0.019
    subject-words: -0.06
    tag-after-object=ADJ: -0.023
    tag-after-object=ADP: 0.082
    tag-after-object=ADV: 0.091
    tag-after-object=AUX: 0.003
    tag-after-object=CCONJ: 0.525
    tag-after-object=DET: 0.071
    tag-after-object=NOUN: 0.179
    tag-after-object=NUM: 0.06
    tag-after-object=PART: -0.187
    tag-after-object=PRON: -0.456
    tag-after-object=PROPN: -0.032
    tag-after-object=PUNCT: 0.31
    tag-after-object=SCONJ: -0.177
    tag-after-object=SYM: -0.108
    tag-after-object=VERB: -0.053
    tag-after-object=none: -0.284
    unasserted: -0.623
  parsers:
    spacy/*:
      all words surer than 0.1: 0.09
      all words surer than 0.2: 0.06
      all words surer than 0.3: 0.12
      all words surer than 0.4: 0.08
      all words surer than 0.5: 0.07
      all words surer than 0.6: 0.03
      all words surer than 0.7: 0.02
      all words surer than 0.8: 0.18
      all words surer than 0.98: 0.12
      always: 0.01
      arguments 1: -0.04
      arguments 2: 0.27
      arguments 3: 0.01
      arguments 4: -0.19
      arguments 5+: -0.18
      clause under advcl: -0.12
      clause under ccomp: -0.01
      clause under conj: -0.07
      clause under nmod: -0.12
      clause under nsubj: 0.12
      clause under obj: -0.08
      clause under obl: -0.04
      clause under xcomp: 0.05
      heads less sure than 0.4: -0.07
      heads less sure than 0.5: -0.08
      heads less sure than 0.7: -0.06
      heads less sure than 0.8: -0.09
      heads less sure than 0.9: -0.1
      heads less sure than 0.98: -0.09
      left-out less sure than 0.5: -0.06
      left-out less sure than 0.7: 0.06
      left-out less sure than 0.8: -0.11
      left-out less sure than 0.9: -0.03
      no probabilities: -0.26
      object across AUX: -0.01
      object across CCONJ: -0.13
      object across DET: 0.07
      object across PART: 0.09
      object across PROPN: 0.07
      object across PUNCT: -0.04
      object after word is: 0.07
      object after word none: 0.03
      object agreement Plur with Plur3: -0.12
      object agreement Plur with Sing3: -0.04
      object agreement Sing with Sing: 0.03
      object agreement Sing with Sing3: -0.04
      object agreement Sing with none: 0.06
      object agreement Sing3 with none: 0.08
      object agreement none with Plur3: -0.1
      object agreement none with Sing: 0.01
      object agreement none with Sing3: -0.01
      object agreement none with none: 0.01
      object before word ": 0.17
      object before word ): -0.19
      object before word ,: 0.07
      object before word -: -0.13
      object before word .: 0.08
      'object before word :': 0.08
      object before word ?: 0.21
      object before word en: 0.14
      object before word for: -0.11
      object before word in: -0.12
      object before word y: 0.12
      object ends ADJ before ADP: -0.13
      object ends ADJ before CCONJ: 0.17
      object ends ADJ before PUNCT: 0.09
      object ends ADJ before VERB: -0.15
      object ends ADV: -0.13
      object ends ADV before ADP: -0.13
      object ends ADV before PUNCT: 0.07
      object ends NOUN: -0.1
      object ends NOUN before ADV: 0.13
      object ends NOUN before CCONJ: 0.13
      object ends NOUN before DET: 0.08
      object ends NOUN before PUNCT: 0.09
      object ends NOUN before SCONJ: -0.06
      object ends PRON: -0.06
      object ends PRON before ADP: -0.05
      object ends VERB: -0.07
      object ends VERB before PUNCT: 0.07
      object follows by 1: 0.04
      object follows by 13+: -0.25
      object follows by 21+: -0.2
      object follows by 4: -0.06
      object follows by 5+: -0.05
      object follows by 8+: -0.09
      object head ADV <advmod- VERB: 0.11
      object head NOUN -conj> NOUN: 0.1
      object head NOUN -nmod> NOUN: 0.12
      object head VERB -ccomp> VERB: 0.07
      object head VERB -obj> PROPN: -0.15
      object head VERB -obl:agent> NOUN: 0.1
      object head VERB -obl:arg> NOUN: 0.09
      object head VERB -obl> PROPN: -0.05
      object head VERB <ccomp- VERB: 0.16
      object head has several nmod: -0.21
      object head has several nsubj: -0.38
      object head none -root> ADJ: 0.06
      object head none -root> NOUN: 0.09
      object head xpos ADJ: -0.12
      object head xpos AUX: -0.15
      object head xpos NN: -0.05
      object head xpos NNP: 0.08
      object head xpos NOUN: 0.05
      object head xpos NUM: -0.03
      object head xpos VB: 0.04
      object head xpos VERB: 0.08
      object holds ADJ -conj> ADJ: 0.14
      object holds ADJ -csubj> VERB: 0.19
      object holds ADP <case- NOUN: -0.09
      object holds ADP <case- NUM: 0.11
      object holds ADP <case- PROPN: -0.07
      object holds ADP <case- VERB: -0.12
      object holds ADP <mark- VERB: -0.05
      object holds ADV <advmod- NUM: 0.11
      object holds ADV <advmod- VERB: 0.04
      object holds AUX <aux- VERB: 0.08
      object holds CCONJ <cc- NOUN: 0.06
      object holds DET <det- NOUN: 0.02
      object holds DET <det- PROPN: -0.04
      object holds NOUN -acl:relcl> VERB: 0.16
      object holds NOUN -acl> VERB: -0.09
      object holds NOUN -amod> ADJ: -0.06
      object holds NOUN -conj> NOUN: 0.01
      object holds NOUN -nmod> NOUN: -0.03
      object holds NOUN -nmod> PRON: -0.17
      object holds NOUN -nmod> PROPN: -0.07
      object holds NOUN <compound- NOUN: 0.06
      object holds NOUN <nsubj- ADJ: 0.09
      object holds NOUN <nsubj- VERB: 0.05
      object holds NOUN <obl- ADJ: 0.17
      object holds NOUN <obl- VERB: 0.09
      object holds NUM <nummod- NOUN: 0.01
      object holds PRON <nsubj- ADJ: 0.12
      object holds PROPN -conj> PROPN: 0.09
      object holds PROPN -nmod> NOUN: -0.09
      object holds PROPN -nummod> NUM: -0.18
      object holds PROPN <compound- PROPN: 0.06
      object holds PUNCT <punct- ADJ: 0.1
      object holds SCONJ <mark- NOUN: -0.16
      object holds SCONJ <mark- VERB: 0.06
      object holds VERB -ccomp> VERB: -0.05
      object holds VERB -obj> NOUN: 0.02
      object holds VERB -obj> PROPN: 0.07
      object holds VERB -obl:mod> NOUN: 0.05
      object holds VERB -obl> NUM: 0.14
      object holds VERB -obl> PRON: 0.05
      object holds VERB -xcomp> NOUN: -0.1
      object holds VERB <advcl- VERB: 0.12
      object holds none -root> ADJ: 0.1
      object holds none -root> NOUN: 0.12
      object lacks advcl: -0.22
      object lacks case: -0.11
      object lacks cc: 0.05
      object lacks conj: 0.09
      object lacks mark: 0.17
      object lacks nsubj: -0.15
      object lacks punct: 0.04
      object less sure than 0.4: 0.11
      object less sure than 0.6: 0.03
      object less sure than 0.7: 0.01
      object less sure than 0.8: -0.04
      object less sure than 0.9: 0.02
      object less sure than 0.98: -0.03
      object parts 1: 0.02
      object parts 2: -0.18
      object path ccomp: -0.07
      object path ccomp cop: 0.1
      object path nsubj: -0.14
      object path obj: 0.06
      object path obj conj: 0.27
      object path obl:agent: 0.22
      object path obl:arg: 0.12
      object path up acl:relcl: 0.14
      object path up appos: 0.08
      object path up cop advcl: 0.1
      object path up cop obl: -0.2
      object precedes by 1: 0.11
      object precedes by 13+: 0.15
      object precedes by 3: -0.11
      object precedes by 4: -0.05
      object skips ADV: -0.11
      object skips CCONJ: -0.09
      object skips DET: -0.22
      object skips NOUN: -0.15
      object skips PRON: -0.07
      object skips PUNCT: -0.13
      object skips SCONJ: -0.23
      object skips VERB: -0.21
      object starts ADP: 0.1
      object starts ADP after ADV: -0.12
      object starts ADP after NOUN: -0.21
      object starts ADP after PUNCT: -0.09
      object starts ADP after VERB: -0.09
      object starts ADP after none: 0.26
      object starts ADV: -0.09
      object starts ADV after VERB: -0.06
      object starts AUX: -0.22
      object starts DET: 0.15
      object starts DET after VERB: -0.04
      object starts NOUN: -0.06
      object starts NUM: 0.05
      object starts NUM after ADP: 0.1
      object starts PRON after ADP: 0.08
      object starts PRON after AUX: 0.2
      object starts PROPN: -0.05
      object starts PROPN after ADP: 0.04
      object starts SCONJ: 0.1
      object starts SCONJ after PUNCT: 0.13
      object starts SCONJ after VERB: 0.13
      object starts SCONJ after none: 0.1
      object starts VERB: -0.17
      object words 1: 0.12
      object words 13+: -0.03
      object words 2: 0.01
      object words 21+: 0.07
      object words 3: 0.02
      object words 4: -0.06
      object words 5+: -0.07
      object words 8+: -0.15
      relation after word ,: 0.03
      relation after word i: 0.02
      relation after word none: 0.15
      relation after word que: 0.05
      relation before word ,: 0.11
      relation before word it: -0.07
      relation before word la: 0.06
      relation before word que: 0.12
      relation before word that: 0.07
      relation before word this: 0.13
      relation ends ADP: 0.11
      relation ends ADP before DET: -0.09
      relation ends ADP before PROPN: 0.18
      relation ends AUX: 0.09
      relation ends VERB: 0.09
      relation ends VERB before ADJ: -0.11
      relation ends VERB before ADP: -0.07
      relation ends VERB before CCONJ: 0.11
      relation ends VERB before DET: -0.03
      relation ends VERB before NUM: 0.15
      relation ends VERB before PROPN: -0.08
      relation ends VERB before PUNCT: 0.18
      relation ends VERB before SCONJ: 0.1
      relation head AUX <cop- ADJ: 0.14
      relation head NOUN -acl> VERB: 0.09
      relation head VERB -advcl> VERB: 0.06
      relation head VERB -ccomp> VERB: 0.06
      relation head VERB -conj> VERB: -0.08
      relation head VERB <advcl- VERB: 0.13
      relation head has several conj: -0.13
      relation head has several nsubj: -0.45
      relation head has several obj: -0.52
      relation head has several obl: 0.08
      relation head none -root> VERB: 0.11
      relation head xpos VB: -0.02
      relation head xpos VBD: 0.08
      relation head xpos VBN: -0.04
      relation head xpos VBZ: 0.05
      relation head xpos VVFIN: 0.09
      relation holds ADJ -xcomp> VERB: -0.17
      relation holds ADP <case- NOUN: -0.01
      relation holds ADP <case- PRON: 0.08
      relation holds ADP <case- PROPN: -0.13
      relation holds ADV <advmod- VERB: 0.07
      relation holds AUX <aux- ADJ: 0.14
      relation holds AUX <cop- VERB: -0.11
      relation holds NOUN -acl:relcl> VERB: 0.12
      relation holds NOUN -acl> VERB: 0.05
      relation holds PART <advmod- VERB: -0.09
      relation holds PART <mark- VERB: 0.03
      relation holds VERB -advcl> VERB: 0.02
      relation holds VERB -ccomp> VERB: 0.13
      relation holds VERB -conj> VERB: 0.12
      relation holds VERB -xcomp> ADJ: -0.24
      relation holds VERB -xcomp> VERB: -0.03
      relation holds VERB <advcl- VERB: 0.06
      relation holds none -root> VERB: 0.09
      relation lacks advcl: -0.19
      relation lacks advmod: 0.01
      relation lacks cc: 0.14
      relation lacks dep: -0.2
      relation lacks mark: 0.12
      relation lacks nsubj: -0.12
      relation lacks obj: -0.13
      relation lacks obl: -0.08
      relation lacks punct: -0.04
      relation lacks xcomp: -0.14
      relation less sure than 0.5: 0.04
      relation less sure than 0.6: -0.03
      relation less sure than 0.7: 0.02
      relation less sure than 0.8: 0.02
      relation less sure than 0.9: -0.09
      relation less sure than 0.98: -0.06
      relation parts 0: 0.18
      relation parts 1: 0.01
      relation parts 2: -0.11
      relation starts ADV after PRON: 0.07
      relation starts AUX: 0.13
      relation starts AUX after NOUN: -0.1
      relation starts AUX after PRON: -0.12
      relation starts AUX after PROPN: -0.08
      relation starts AUX after PUNCT: 0.1
      relation starts PRON: 0.1
      relation starts VERB after CCONJ: -0.06
      relation starts VERB after NOUN: -0.01
      relation starts VERB after PRON: 0.05
      relation starts VERB after PUNCT: 0.11
      relation starts VERB after SCONJ: 0.12
      relation words 0: 0.18
      relation words 1: -0.02
      relation words 3: 0.05
      relation words 4: 0.11
      relation words 5+: -0.1
      root ADJ has conj: 0.21
      root ADJ has cop: 0.08
      root ADJ has obl: -0.06
      root NOUN has case: -0.2
      root NOUN has compound: -0.13
      root NOUN has cop: 0.13
      root NOUN has nmod: -0.1
      root NOUN has nsubj: 0.11
      root NOUN has punct: -0.11
      root PROPN has appos: -0.2
      root PROPN has punct: -0.14
      root VERB has advmod: -0.04
      root VERB has aux: -0.03
      root VERB has aux:pass: 0.04
      root VERB has cc: 0.07
      root VERB has ccomp: 0.11
      root VERB has cop: -0.06
      root VERB has discourse: 0.09
      root VERB has expl: -0.14
      root VERB has iobj: -0.15
      root VERB has mark: -0.25
      root VERB has nsubj: -0.02
      root VERB has obj: -0.08
      root VERB has obl: 0.02
      root VERB has obl:unmarked: -0.12
      root VERB has punct: 0.04
      root VERB has xcomp: -0.03
      rule name-in-apposition: 0.06
      rule verb-and-complement: -0.03
      rule verb-without-complement: -0.08
      sentence ends with !: -0.08
      sentence ends with ?: -0.14
      sentence less sure than 0.4: -0.13
      sentence less sure than 0.5: -0.06
      sentence less sure than 0.6: -0.05
      sentence less sure than 0.7: -0.08
      sentence less sure than 0.9: -0.03
      sentence less sure than 0.98: -0.1
      sentence words 13+: -0.03
      sentence words 5+: 0.19
      sentence words 55+: -0.04
      subject across ADP: 0.03
      subject across ADV: -0.09
      subject across AUX: 0.11
      subject across CCONJ: -0.13
      subject across DET: -0.05
      subject across NOUN: -0.03
      subject across PART: 0.04
      subject across PRON: -0.02
      subject across PUNCT: 0.12
      subject across VERB: -0.05
      subject after word ": 0.07
      subject after word ,: 0.08
      'subject after word :': -0.3
      subject after word ;: 0.21
      subject after word but: 0.06
      subject after word if: 0.23
      subject agreement Plur with Plur: 0.1
      subject agreement Plur with Plur3: 0.2
      subject agreement Plur with none: 0.04
      subject agreement Sing with Sing3: 0.16
      subject agreement Sing with none: -0.08
      subject agreement Sing1 with none: -0.01
      subject agreement Sing3 with Sing3: 0.07
      subject agreement Sing3 with none: -0.01
      subject before word (: -0.07
      subject before word .: 0.13
      subject before word have: -0.08
      subject before word se: 0.03
      subject before word would: -0.13
      subject ends ADJ before VERB: -0.13
      subject ends NOUN before AUX: 0.08
      subject ends NOUN before PRON: 0.09
      subject ends NOUN before VERB: 0.16
      subject ends PRON: 0.1
      subject ends PRON before AUX: 0.01
      subject ends PROPN: 0.05
      subject ends PROPN before ADV: 0.16
      subject ends PROPN before AUX: 0.09
      subject ends PROPN before PUNCT: 0.06
      subject ends PROPN before VERB: 0.12
      subject follows by 3: 0.12
      subject follows by 8+: -0.15
      subject head NOUN <nsubj- NOUN: 0.07
      subject head NOUN <nsubj- VERB: 0.08
      subject head PRON <nsubj- VERB: 0.11
      subject head PROPN <nsubj- ADJ: -0.19
      subject head PROPN <nsubj- VERB: 0.02
      subject head VERB -obj> NOUN: -0.03
      subject head VERB -obl> NOUN: -0.1
      subject head xpos NN: 0.1
      subject head xpos NNP: -0.05
      subject head xpos PRP: 0.04
      subject holds ADJ <amod- NOUN: 0.04
      subject holds ADP <case- NOUN: -0.06
      subject holds ADP <case- PROPN: -0.04
      subject holds DET <det- PROPN: 0.05
      subject holds NOUN -acl> VERB: -0.12
      subject holds NOUN -amod> ADJ: 0.04
      subject holds NOUN -nmod> NOUN: 0.02
      subject holds NOUN <nsubj- ADJ: -0.09
      subject holds NOUN <nsubj- NOUN: 0.05
      subject holds PRON <nsubj- VERB: 0.05
      subject holds PRON <nsubj:pass- VERB: 0.07
      subject holds PROPN <compound- PROPN: -0.08
      subject holds PROPN <nsubj- ADJ: -0.16
      subject holds PROPN <nsubj- VERB: 0.04
      subject lacks case: -0.03
      subject less sure than 0.8: 0.07
      subject less sure than 0.9: 0.04
      subject less sure than 0.98: -0.06
      subject parts 0: -0.08
      subject parts 1: 0.1
      subject path expl: 0.13
      subject path nsubj: 0.01
      subject path nsubj:pass: 0.07
      subject path up acl:relcl: 0.07
      subject path up advcl nsubj: 0.04
      subject path up cop nsubj: 0.16
      subject path up xcomp nsubj: -0.11
      subject precedes by 1: -0.1
      subject precedes by 2: -0.04
      subject precedes by 3: 0.01
      subject precedes by 4: 0.06
      subject precedes by 8+: 0.03
      subject skips ADJ: -0.06
      subject skips ADP: -0.09
      subject skips ADV: 0.01
      subject skips AUX: -0.04
      subject skips DET: -0.02
      subject skips NOUN: -0.08
      subject skips PART: -0.02
      subject skips PUNCT: -0.12
      subject skips SCONJ: -0.2
      subject skips VERB: -0.16
      subject starts ADJ: 0.11
      subject starts DET: 0.07
      subject starts DET after CCONJ: 0.09
      subject starts DET after PRON: -0.14
      subject starts DET after PUNCT: -0.04
      subject starts DET after SCONJ: 0.1
      subject starts DET after VERB: -0.07
      subject starts DET after none: 0.14
      subject starts NUM: -0.13
      subject starts PRON after AUX: 0.1
      subject starts PRON after CCONJ: 0.06
      subject starts PRON after NOUN: -0.1
      subject starts PRON after PRON: -0.15
      subject starts PRON after PUNCT: 0.07
      subject starts PRON after SCONJ: 0.18
      subject starts PRON after none: 0.07
      subject starts PROPN: 0.19
      subject starts PROPN after NOUN: 0.11
      subject starts PROPN after PUNCT: -0.09
      subject starts PROPN after none: 0.15
      subject words 0: -0.08
      subject words 1: 0.02
      subject words 2: 0.06
    spacy/en_*:
      all words surer than 0.1: 0.08
      all words surer than 0.2: 0.02
      all words surer than 0.3: 0.02
      all words surer than 0.4: 0.01
      all words surer than 0.5: 0.03
      all words surer than 0.6: -0.01
      all words surer than 0.7: 0.03
      all words surer than 0.8: 0.01
      all words surer than 0.9: 0.04
      all words surer than 0.98: 0.06
      always: 0.02
      arguments 1: 0.05
      arguments 2: 0.08
      arguments 3: 0.07
      arguments 4: -0.06
      clause under acl:relcl: -0.1
      clause under advcl: 0.11
      clause under ccomp: -0.06
      clause under conj: -0.07
      clause under obj: -0.03
      clause under root: 0.06
      heads less sure than 0.7: -0.07
      heads less sure than 0.8: -0.05
      heads less sure than 0.98: -0.12
      left-out less sure than 0.5: 0.07
      left-out less sure than 0.6: -0.05
      left-out less sure than 0.8: -0.07
      left-out less sure than 0.9: -0.04
      no probabilities: -0.21
      object across ADV: -0.05
      object across AUX: 0.11
      object across DET: -0.05
      object across PART: 0.06
      object across PRON: 0.13
      object across PROPN: -0.07
      object across PUNCT: -0.09
      object across VERB: -0.06
      object after word ": 0.21
      object after word ,: -0.09
      object after word in: 0.03
      object after word is: 0.08
      object after word none: -0.1
      object agreement Plur with Sing3: -0.11
      object agreement Plur with none: 0.09
      object agreement Sing with Sing3: -0.05
      object agreement Sing with none: 0.1
      object agreement Sing3 with none: 0.03
      object agreement none with Sing3: -0.11
      object before word ,: 0.02
      object before word .: 0.09
      object before word ?: 0.17
      object before word for: -0.1
      object ends ADJ: -0.07
      object ends ADV: 0.16
      object ends ADV before PUNCT: 0.12
      object ends NOUN: -0.08
      object ends NOUN before ADV: 0.14
      object ends NOUN before CCONJ: 0.08
      object ends NOUN before PROPN: -0.2
      object ends NOUN before PUNCT: 0.07
      object ends PRON: -0.09
      object ends PROPN: -0.02
      object ends PROPN before PUNCT: 0.06
      object ends PUNCT: -0.16
      object follows by 13+: -0.08
      object follows by 3: -0.05
      object follows by 4: -0.04
      object follows by 5+: 0.05
      object head VERB -ccomp> VERB: 0.11
      object head VERB -obj> NOUN: -0.07
      object head VERB -obj> PROPN: -0.17
      object head VERB -obl> NOUN: -0.04
      object head xpos NNP: 0.08
      object head xpos VB: 0.04
      object holds ADJ -obl> NOUN: 0.11
      object holds ADJ <amod- NOUN: 0.09
      object holds ADP <case- NOUN: -0.06
      object holds ADV <advmod- ADJ: 0.13
      object holds ADV <advmod- NUM: 0.14
      object holds CCONJ <cc- NOUN: 0.16
      object holds DET <det- NOUN: 0.06
      object holds NOUN -acl> VERB: 0.11
      object holds NOUN -nmod> NOUN: -0.02
      object holds NOUN <compound- NOUN: 0.05
      object holds PRON <nmod:poss- NOUN: -0.05
      object holds PRON <nsubj- VERB: -0.08
      object holds PROPN -nmod> NOUN: -0.18
      object holds PROPN <compound- PROPN: 0.05
      object holds PUNCT <punct- NOUN: 0.08
      object holds SCONJ <mark- VERB: 0.07
      object holds VERB -obj> NOUN: 0.02
      object lacks punct: -0.1
      object less sure than 0.5: 0.06
      object less sure than 0.6: -0.05
      object less sure than 0.8: -0.01
      object less sure than 0.9: 0.02
      object less sure than 0.98: -0.09
      object parts 1: 0.06
      object parts 2: -0.15
      object path ccomp: -0.13
      object path obj: -0.07
      object path obl: -0.01
      object path up acl:relcl: 0.09
      object precedes by 4: -0.12
      object skips ADJ: 0.07
      object skips CCONJ: -0.19
      object skips PUNCT: 0.01
      object starts ADJ: 0.08
      object starts ADP: 0.05
      object starts ADP after NOUN: 0.07
      object starts ADP after VERB: -0.1
      object starts ADP after none: 0.11
      object starts ADV: -0.04
      object starts DET: 0.03
      object starts DET after ADP: 0.1
      object starts NOUN: -0.06
      object starts PRON after VERB: 0.14
      object starts PROPN: 0.09
      object starts SCONJ: 0.14
      object starts SCONJ after NOUN: 0.13
      object starts SCONJ after none: 0.14
      object words 13+: -0.12
      object words 2: 0.06
      object words 5+: -0.05
      object words 8+: 0.03
      relation after word ,: -0.08
      relation before word .: 0.08
      relation before word it: -0.07
      relation before word that: 0.08
      relation before word this: 0.13
      relation ends ADP: -0.02
      relation ends VERB: 0.07
      relation ends VERB before DET: -0.05
      relation ends VERB before NOUN: 0.15
      relation ends VERB before PROPN: -0.08
      relation ends VERB before PUNCT: 0.23
      relation head AUX <cop- NOUN: 0.06
      relation head VERB -advcl> VERB: 0.08
      relation head VERB -conj> VERB: -0.07
      relation head VERB <advcl- VERB: 0.07
      relation head has several conj: -0.14
      relation head has several obj: -0.13
      relation head xpos VB: -0.02
      relation head xpos VBD: 0.08
      relation head xpos VBN: -0.04
      relation head xpos VBZ: 0.05
      relation holds ADP <case- NOUN: 0.07
      relation holds ADP <case- PROPN: -0.05
      relation holds ADV <advmod- VERB: 0.18
      relation holds AUX <aux- VERB: 0.08
      relation holds NOUN -acl:relcl> VERB: -0.07
      relation holds PART <advmod- VERB: -0.07
      relation holds VERB -advcl> VERB: 0.13
      relation holds VERB -advmod> ADV: -0.05
      relation holds VERB -xcomp> VERB: -0.02
      relation holds VERB <advcl- VERB: 0.05
      relation holds VERB <ccomp- VERB: -0.15
      relation holds none -root> ADJ: -0.1
      relation lacks advcl: -0.06
      relation lacks advmod: -0.07
      relation lacks cc: 0.04
      relation lacks dep: -0.15
      relation lacks mark: -0.04
      relation lacks punct: -0.08
      relation less sure than 0.6: -0.05
      relation less sure than 0.8: 0.07
      relation less sure than 0.98: 0.05
      relation parts 2: 0.04
      relation starts ADV after PRON: 0.11
      relation starts AUX: 0.07
      relation starts AUX after PRON: -0.03
      relation starts AUX after PROPN: -0.05
      relation starts VERB: 0.1
      relation starts VERB after PRON: 0.02
      relation starts VERB after PROPN: -0.11
      relation words 1: 0.04
      relation words 2: 0.04
      relation words 3: -0.05
      root ADJ has advcl: 0.13
      root ADJ has cop: -0.06
      root ADJ has obl: -0.05
      root ADJ has punct: -0.11
      root ADJ has xcomp: -0.16
      root NOUN has acl:relcl: -0.09
      root NOUN has compound: -0.12
      root NOUN has conj: 0.11
      root NOUN has nmod: -0.06
      root NOUN has punct: -0.17
      root VERB has advcl: -0.09
      root VERB has advmod: -0.04
      root VERB has ccomp: -0.08
      root VERB has compound:prt: -0.14
      root VERB has conj: 0.13
      root VERB has expl: -0.08
      root VERB has iobj: 0.1
      root VERB has nsubj: 0.06
      root VERB has nsubj:pass: 0.06
      root VERB has obj: 0.07
      root VERB has obl: -0.05
      root VERB has obl:unmarked: -0.12
      rule verb-and-complement: -0.05
      sentence ends with .: 0.09
      sentence ends with ?: -0.13
      sentence less sure than 0.5: -0.04
      sentence less sure than 0.7: -0.03
      sentence less sure than 0.8: -0.06
      sentence less sure than 0.9: -0.02
      sentence less sure than 0.98: -0.07
      sentence starts small: -0.12
      sentence words 34+: -0.11
      sentence words 8+: 0.07
      subject across ADJ: 0.08
      subject across ADV: -0.07
      subject across AUX: 0.03
      subject across NOUN: -0.09
      subject across PART: 0.03
      subject across PROPN: 0.04
      subject after word ": 0.1
      subject after word ,: 0.06
      'subject after word :': -0.22
      subject after word but: 0.06
      subject after word if: 0.23
      subject agreement Plur with none: 0.08
      subject agreement Sing with Sing3: -0.02
      subject agreement Sing with none: -0.04
      subject agreement Sing3 with none: -0.14
      subject before word have: -0.08
      subject before word would: -0.13
      subject ends NOUN: 0.06
      subject ends NOUN before ADV: 0.13
      subject ends NOUN before AUX: 0.11
      subject ends NOUN before PUNCT: -0.1
      subject ends NOUN before VERB: 0.04
      subject ends PRON: 0.04
      subject ends PRON before AUX: -0.05
      subject ends PRON before VERB: 0.02
      subject ends PROPN: 0.14
      subject ends PROPN before AUX: -0.09
      subject ends PROPN before PUNCT: 0.1
      subject ends PROPN before VERB: 0.05
      subject head PRON <nsubj- ADJ: 0.11
      subject head PRON <nsubj- VERB: 0.04
      subject head PROPN <nsubj- VERB: 0.03
      subject head xpos NN: 0.02
      subject head xpos NNP: -0.05
      subject head xpos PRP: 0.04
      subject holds ADP <case- NOUN: 0.11
      subject holds ADP <case- PROPN: -0.13
      subject holds DET <det- NOUN: 0.03
      subject holds DET <det- PROPN: 0.08
      subject holds NOUN <compound- NOUN: 0.09
      subject holds PRON <nsubj- ADJ: 0.1
      subject holds PRON <nsubj- VERB: 0.04
      subject holds PROPN <compound- PROPN: -0.07
      subject holds PROPN <nsubj- VERB: 0.06
      subject lacks case: 0.12
      subject less sure than 0.6: -0.11
      subject less sure than 0.8: 0.05
      subject less sure than 0.9: -0.16
      subject less sure than 0.98: 0.13
      subject parts 1: -0.01
      subject path expl: 0.07
      subject path nsubj: -0.02
      subject path nsubj:pass: 0.08
      subject path up acl:relcl: 0.09
      subject path up advcl nsubj: 0.14
      subject path up cop nsubj: 0.07
      subject precedes by 1: 0.08
      subject precedes by 2: 0.08
      subject precedes by 3: 0.06
      subject precedes by 4: -0.1
      subject precedes by 5+: 0.04
      subject skips ADJ: 0.07
      subject skips ADP: 0.09
      subject skips AUX: -0.13
      subject skips CCONJ: -0.08
      subject skips PART: -0.08
      subject skips PRON: 0.04
      subject skips PROPN: -0.09
      subject skips PUNCT: -0.1
      subject skips VERB: -0.13
      subject starts DET: 0.01
      subject starts DET after ADV: 0.18
      subject starts DET after VERB: -0.09
      subject starts NOUN: 0.09
      subject starts NOUN after none: -0.12
      subject starts PRON: 0.03
      subject starts PRON after CCONJ: 0.14
      subject starts PRON after NOUN: -0.03
      subject starts PRON after SCONJ: -0.07
      subject starts PRON after VERB: 0.23
      subject starts PRON after none: 0.09
      subject starts PROPN: 0.07
      subject starts PROPN after none: 0.06
      subject words 1: -0.06
      subject words 2: -0.07
      subject words 3: 0.06
      subject words 5+: 0.08
    spacy/de_*:
      all words surer than 0.1: 0.07
      all words surer than 0.3: 0.06
      all words surer than 0.6: -0.03
      always: -0.14
      arguments 2: 0.14
      clause under root: -0.08
      heads less sure than 0.6: 0.04
      left-out less sure than 0.6: -0.07
      left-out less sure than 0.98: -0.08
      object across ADP: -0.06
      object across ADV: -0.08
      object across CCONJ: -0.11
      object across DET: -0.1
      object across NOUN: 0.08
      object after word ,: 0.26
      object agreement Sing with none: -0.11
      object ends ADV: -0.11
      object ends PROPN: -0.16
      object follows by 2: -0.09
      object holds ADP <case- NOUN: -0.06
      object holds ADV <advmod- VERB: 0.16
      object holds DET <det- NOUN: 0.08
      object holds NOUN <nsubj- VERB: 0.14
      object less sure than 0.6: 0.07
      object less sure than 0.8: 0.06
      object less sure than 0.98: 0.06
      object parts 1: 0.05
      object path advmod: -0.13
      object precedes by 4: 0.1
      object starts ADP: 0.1
      object starts ADP after NOUN: -0.21
      object starts ADV: -0.11
      object words 1: 0.14
      object words 5+: -0.16
      relation before word .: -0.09
      relation ends ADP: 0.11
      relation head none -root> VERB: 0.09
      relation head xpos VVFIN: 0.09
      relation holds ADP <case- NOUN: 0.13
      relation lacks punct: 0.1
      relation less sure than 0.6: 0.07
      relation parts 1: -0.09
      relation starts AUX: 0.13
      relation starts VERB: -0.07
      relation words 1: -0.07
      relation words 4: 0.11
      root VERB has advmod: 0.08
      root VERB has conj: -0.08
      root VERB has nsubj: 0.04
      root VERB has obj: -0.04
      root VERB has obl: 0.05
      root VERB has punct: 0.06
      rule verb-and-complement: 0.04
      sentence ends with .: -0.04
      sentence less sure than 0.4: -0.12
      sentence less sure than 0.6: -0.06
      sentence less sure than 0.7: -0.06
      sentence words 21+: -0.03
      subject across ADJ: -0.04
      subject across NOUN: 0.11
      subject after word none: -0.1
      subject agreement Sing with Sing3: 0.07
      subject ends NOUN: 0.11
      subject head xpos NN: 0.07
      subject less sure than 0.7: -0.1
      subject precedes by 2: 0.14
      subject skips PUNCT: 0.13
      subject words 1: 0.15
      subject words 5+: -0.16
    spacy/es_*:
      all words surer than 0.1: 0.05
      all words surer than 0.3: 0.03
      all words surer than 0.8: 0.04
      arguments 2: 0.05
      clause under ccomp: -0.12
      clause under obl: -0.08
      heads less sure than 0.6: -0.05
      heads less sure than 0.7: -0.03
      heads less sure than 0.8: -0.01
      heads less sure than 0.9: -0.12
      left-out less sure than 0.5: -0.12
      left-out less sure than 0.7: 0.07
      left-out less sure than 0.8: 0.04
      left-out less sure than 0.9: -0.07
      no probabilities: -0.06
      object across ADP: -0.06
      object across ADV: 0.1
      object across AUX: 0.1
      object across NOUN: 0.05
      object across SCONJ: -0.14
      object after word ,: -0.11
      object after word en: 0.19
      object agreement Plur with Sing3: 0.06
      object agreement Plur with none: -0.14
      object agreement Sing with Sing3: 0.03
      object agreement Sing with none: 0.08
      object before word y: 0.12
      object ends NOUN: -0.04
      object ends NOUN before PUNCT: 0.03
      object ends PROPN: 0.12
      object follows by 2: 0.04
      object follows by 4: -0.1
      object follows by 5+: -0.05
      object head xpos ADJ: -0.14
      object head xpos NOUN: -0.07
      object holds ADP <case- NOUN: 0.06
      object holds NOUN -amod> ADJ: 0.04
      object holds NOUN -nmod> PROPN: -0.07
      object holds PROPN -flat> PROPN: 0.14
      object holds VERB -obl:arg> NOUN: 0.15
      object holds VERB -obl> NOUN: 0.08
      object lacks punct: 0.08
      object less sure than 0.6: 0.07
      object less sure than 0.8: 0.06
      object less sure than 0.98: -0.03
      object parts 1: -0.14
      object path obj: -0.01
      object path obl: 0.13
      object skips PUNCT: -0.12
      object words 2: 0.1
      object words 3: -0.07
      object words 8+: -0.1
      relation after word ,: 0.1
      relation after word que: 0.11
      relation ends ADP: 0.04
      relation ends ADP before DET: -0.05
      relation lacks advmod: 0.13
      relation less sure than 0.6: -0.06
      relation less sure than 0.7: 0.06
      relation less sure than 0.8: 0.06
      relation starts AUX: -0.08
      relation starts PRON: 0.1
      relation words 1: 0.13
      relation words 3: 0.09
      relation words 5+: -0.15
      root ADJ has advmod: -0.16
      root ADJ has nsubj: -0.05
      root NOUN has det: -0.07
      root VERB has advcl: 0.09
      root VERB has advmod: 0.17
      root VERB has ccomp: 0.11
      root VERB has obj: -0.04
      root VERB has obl: -0.12
      rule verb-and-complement: 0.09
      sentence less sure than 0.6: -0.05
      sentence less sure than 0.7: 0.03
      sentence less sure than 0.8: 0.13
      sentence less sure than 0.9: 0.02
      sentence less sure than 0.98: 0.02
      sentence words 21+: 0.06
      subject after word ,: 0.06
      subject ends NOUN: -0.07
      subject head NOUN <nsubj- VERB: 0.09
      subject head xpos NOUN: -0.11
      subject holds ADP <case- NOUN: -0.08
      subject holds DET <det- NOUN: -0.03
      subject lacks case: -0.21
      subject less sure than 0.6: 0.12
      subject less sure than 0.8: -0.04
      subject less sure than 0.9: 0.07
      subject less sure than 0.98: -0.08
      subject path nsubj: -0.06
      subject path up cop nsubj: 0.06
      subject precedes by 2: -0.1
      subject precedes by 4: 0.12
      subject precedes by 5+: 0.05
      subject skips ADP: -0.2
      subject starts DET: 0.1
      subject starts DET after ADP: -0.13
      subject starts DET after CCONJ: 0.11
      subject words 1: -0.09
      subject words 2: 0.03
    spacy/fr_*:
      all words surer than 0.1: -0.01
      all words surer than 0.2: 0.03
      all words surer than 0.3: 0.03
      all words surer than 0.4: -0.04
      all words surer than 0.6: 0.05
      all words surer than 0.9: -0.05
      always: 0.05
      clause under conj: 0.12
      clause under nmod: -0.15
      heads less sure than 0.6: 0.05
      heads less sure than 0.8: 0.07
      left-out less sure than 0.7: -0.06
      left-out less sure than 0.8: -0.04
      left-out less sure than 0.98: -0.06
      no probabilities: 0.08
      object across ADJ: -0.06
      object across DET: 0.01
      object across NOUN: -0.04
      object across PRON: -0.07
      object before word .: 0.09
      object ends ADJ before PUNCT: 0.1
      object ends NOUN: 0.03
      object ends PROPN: 0.1
      object follows by 3: -0.08
      object head has several nmod: -0.14
      object head xpos NOUN: 0.02
      object holds DET <det- NOUN: 0.04
      object holds NOUN -amod> ADJ: -0.06
      object holds VERB -obj> NOUN: -0.07
      object holds VERB -obl:arg> NOUN: -0.15
      object holds VERB -obl:mod> NOUN: 0.05
      object lacks punct: 0.08
      object less sure than 0.6: 0.06
      object less sure than 0.98: -0.11
      object parts 1: -0.04
      object skips PUNCT: -0.07
      object starts ADP: 0.11
      object starts DET: 0.07
      object words 5+: 0.04
      object words 8+: -0.11
      relation ends ADP before DET: 0.15
      relation head has several punct: -0.07
      relation head xpos VERB: -0.04
      relation holds AUX <aux:pass- VERB: 0.03
      relation holds none -root> VERB: 0.1
      relation lacks advmod: 0.12
      relation lacks punct: -0.1
      relation starts AUX after PRON: -0.14
      relation words 1: -0.11
      root VERB has advmod: -0.08
      root VERB has nsubj: -0.03
      root VERB has obl:arg: -0.11
      sentence ends with .: -0.04
      sentence less sure than 0.6: -0.05
      sentence less sure than 0.7: -0.05
      sentence less sure than 0.8: 0.1
      sentence less sure than 0.9: 0.06
      sentence less sure than 0.98: -0.12
      sentence words 13+: 0.06
      subject across AUX: -0.04
      subject across DET: -0.07
      subject after word none: 0.09
      subject before word se: 0.2
      subject ends NOUN: -0.04
      subject head NOUN <nsubj- VERB: 0.09
      subject head xpos NOUN: 0.02
      subject less sure than 0.8: 0.12
      subject less sure than 0.9: 0.09
      subject less sure than 0.98: -0.05
      subject path up acl: -0.15
      subject path up cop nsubj: -0.14
      subject precedes by 5+: -0.1
      subject precedes by 8+: -0.09
      subject skips ADV: 0.14
      subject skips PUNCT: -0.04
      subject starts PRON after none: 0.11
      subject words 3: 0.13
    spacy/pt_*:
      all words surer than 0.2: 0.03
      all words surer than 0.6: 0.04
      all words surer than 0.7: 0.07
      always: 0.13
      arguments 2: 0.08
      heads less sure than 0.8: -0.04
      heads less sure than 0.9: -0.07
      left-out less sure than 0.6: 0.07
      left-out less sure than 0.8: -0.06
      left-out less sure than 0.98: 0.08
      object across ADJ: 0.06
      object across ADP: 0.18
      object across ADV: 0.11
      object across DET: 0.1
      object across PROPN: -0.1
      object after word none: 0.1
      object before word .: -0.1
      object ends ADJ before PUNCT: 0.09
      object ends NOUN: 0.12
      object ends PROPN before PUNCT: 0.03
      object head VERB -advcl> VERB: -0.14
      object head xpos NOUN: 0.1
      object holds DET <det- NOUN: -0.09
      object holds NOUN -acl:relcl> VERB: 0.15
      object holds NOUN -nmod> PROPN: 0.09
      object holds NOUN <nsubj- VERB: -0.15
      object holds NUM <nummod- NOUN: 0.16
      object holds PROPN -flat:name> PROPN: 0.1
      object holds SCONJ <mark- VERB: -0.1
      object holds VERB -advcl> VERB: -0.14
      object lacks punct: -0.04
      object less sure than 0.6: -0.12
      object less sure than 0.98: 0.08
      object path advcl: -0.16
      object path obl: -0.09
      object starts DET: -0.14
      object starts DET after ADP: -0.13
      object words 5+: 0.11
      relation head VERB -advcl> VERB: -0.11
      relation head VERB -xcomp> VERB: 0.12
      relation holds ADP <case- NOUN: -0.08
      relation holds VERB -advcl> VERB: -0.1
      relation holds VERB -xcomp> VERB: 0.12
      relation holds none -root> VERB: 0.08
      relation less sure than 0.9: 0.1
      relation less sure than 0.98: -0.08
      relation parts 1: 0.15
      root VERB has advmod: -0.05
      root VERB has aux:pass: -0.1
      root VERB has ccomp: 0.11
      root VERB has nsubj: -0.07
      root VERB has obj: 0.03
      root VERB has punct: 0.03
      rule verb-and-complement: -0.09
      sentence ends with .: -0.11
      sentence less sure than 0.6: 0.04
      sentence words 13+: -0.08
      sentence words 21+: -0.11
      sentence words 34+: 0.05
      subject across NOUN: -0.15
      subject after word ,: -0.16
      subject agreement Sing with Sing3: 0.1
      subject before word ,: -0.1
      subject ends NOUN: -0.06
      subject less sure than 0.7: 0.1
      subject parts 1: -0.02
      subject precedes by 1: -0.07
      subject precedes by 2: 0.13
      subject starts DET: 0.04
      subject words 1: -0.12
    spacy/nl_*:
      arguments 2: 0.09
      heads less sure than 0.9: 0.09
      object less sure than 0.8: -0.07
      object parts 1: 0.05
      object starts ADP after NOUN: -0.18
      relation lacks punct: 0.06
      root VERB has obl: 0.06
      rule verb-and-complement: -0.1
      sentence less sure than 0.6: 0.09
      sentence less sure than 0.9: -0.08
      sentence words 13+: -0.12
      subject parts 1: 0.19
      subject path nsubj: 0.13
      subject words 1: 0.12
    spacy/*_trf:
      all words surer than 0.1: -0.06
      all words surer than 0.2: -0.07
      all words surer than 0.4: -0.17
      all words surer than 0.5: 0.06
      all words surer than 0.6: -0.1
      all words surer than 0.8: -0.05
      all words surer than 0.9: -0.08
      always: 0.13
      arguments 2: 0.02
      clause under conj: -0.08
      clause under root: 0.07
      heads less sure than 0.98: -0.1
      left-out less sure than 0.6: -0.16
      left-out less sure than 0.98: -0.06
      object across ADV: -0.06
      object across DET: 0.09
      object before word ,: -0.05
      object ends NOUN: -0.11
      object ends PROPN before PUNCT: -0.08
      object follows by 5+: -0.12
      object head VERB -obl> NOUN: 0.13
      object holds ADJ <amod- NOUN: 0.06
      object holds ADP <case- NOUN: -0.13
      object holds DET <det- NOUN: 0.06
      object holds NOUN -nmod> NOUN: 0.13
      object holds PART <mark- VERB: -0.13
      object less sure than 0.6: -0.09
      object less sure than 0.9: 0.08
      object less sure than 0.98: -0.04
      object parts 1: 0.05
      object path obj: 0.07
      object starts DET after VERB: -0.09
      object words 13+: -0.08
      object words 3: -0.07
      object words 8+: 0.08
      relation ends ADP: -0.06
      relation head xpos VB: -0.03
      relation holds ADP <case- NOUN: 0.07
      relation holds AUX <aux- VERB: 0.04
      relation lacks punct: 0.1
      relation less sure than 0.8: -0.14
      relation less sure than 0.98: -0.08
      relation parts 1: 0.13
      relation starts AUX after PRON: -0.12
      relation starts VERB: 0.09
      relation starts VERB after PRON: 0.06
      relation words 1: -0.09
      root ADJ has nsubj: 0.11
      root ADJ has obl: 0.17
      root NOUN has cop: 0.1
      root NOUN has det: 0.13
      root NOUN has nsubj: 0.1
      root VERB has advcl: -0.09
      root VERB has aux: 0.18
      root VERB has nsubj: 0.05
      root VERB has obl: 0.07
      root VERB has obl:unmarked: -0.19
      root VERB has punct: -0.02
      rule verb-without-complement: -0.08
      sentence less sure than 0.5: -0.1
      sentence less sure than 0.7: 0.08
      sentence less sure than 0.8: 0.08
      sentence less sure than 0.9: -0.01
      sentence less sure than 0.98: -0.11
      sentence words 13+: 0.07
      sentence words 21+: -0.02
      sentence words 34+: -0.08
      sentence words 8+: 0.07
      subject across AUX: 0.11
      subject across NOUN: -0.1
      subject across VERB: 0.11
      subject after word none: 0.08
      subject agreement Sing3 with none: -0.13
      subject ends PRON: -0.09
      subject ends PRON before AUX: -0.04
      subject head NOUN <nsubj- VERB: 0.09
      subject head PRON <nsubj- VERB: 0.06
      subject holds NOUN -nmod> NOUN: 0.11
      subject holds NOUN <nsubj- VERB: 0.08
      subject less sure than 0.8: 0.13
      subject path up cop nsubj: 0.11
      subject precedes by 8+: 0.09
      subject skips ADP: 0.12
      subject skips DET: 0.11
      subject skips VERB: -0.08
      subject starts DET: -0.16
      subject starts PROPN: 0.17
      subject words 1: 0.05
      subject words 2: -0.1
