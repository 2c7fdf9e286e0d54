# Fitted by `oie-rules calibrate`. Weights are in log-odds: above 0 means more often right.
version: 1
confidence:
  threshold: 0.5
  floor: 0.8
  parsers:
    spacy/*:
      all words surer than 0.1: 0.09
      all words surer than 0.2: 0.05
      all words surer than 0.3: 0.11
      all words surer than 0.4: 0.06
      all words surer than 0.5: 0.07
      all words surer than 0.6: 0.07
      all words surer than 0.7: 0.06
      all words surer than 0.8: 0.1
      all words surer than 0.98: 0.04
      always: 0.04
      arguments 1: -0.07
      arguments 2: 0.22
      arguments 4: -0.12
      arguments 5+: -0.2
      clause under acl:relcl: 0.05
      clause under conj: 0.02
      clause under csubj: -0.12
      clause under nmod: -0.16
      clause under nsubj: 0.19
      clause under obj: -0.06
      clause under obl: -0.04
      clause under root: 0.03
      clause under xcomp: 0.02
      heads less sure than 0.4: -0.08
      heads less sure than 0.5: -0.11
      heads less sure than 0.7: -0.06
      heads less sure than 0.8: -0.07
      heads less sure than 0.9: -0.09
      heads less sure than 0.98: -0.09
      left-out less sure than 0.5: -0.07
      left-out less sure than 0.6: -0.06
      left-out less sure than 0.7: 0.04
      left-out less sure than 0.8: -0.12
      left-out less sure than 0.98: -0.04
      no probabilities: -0.25
      object across ADJ: 0.06
      object across AUX: 0.04
      object across DET: 0.01
      object across PART: 0.03
      object across SCONJ: 0.08
      object across SYM: -0.14
      object across VERB: -0.12
      object after word a: -0.12
      object after word as: -0.11
      object after word de: -0.19
      object after word en: 0.1
      object after word in: -0.04
      object after word à: -0.08
      object agreement 2 with none: 0.08
      object agreement Plur with Plur3: -0.11
      object agreement Plur with Sing3: -0.06
      object agreement Plur with none: 0.01
      object agreement Sing with Sing3: -0.04
      object agreement Sing with none: 0.05
      object agreement Sing1 with none: -0.1
      object agreement none with Plur3: -0.1
      object agreement none with Sing: -0.07
      object agreement none with none: 0.03
      object before word ): -0.22
      object before word .: 0.06
      object before word ?: 0.19
      object before word and: 0.04
      object before word en: 0.11
      object before word for: -0.1
      object before word in: -0.06
      object before word »: 0.19
      object ends ADJ before CCONJ: 0.17
      object ends ADJ before PUNCT: 0.15
      object ends ADV: -0.1
      object ends ADV before PUNCT: 0.07
      object ends NOUN: -0.03
      object ends NOUN before ADP: -0.02
      object ends NOUN before CCONJ: 0.06
      object ends NOUN before DET: 0.15
      object ends NOUN before PUNCT: 0.06
      object ends NUM: 0.09
      object ends PRON: -0.06
      object ends PRON before ADP: -0.04
      object ends PRON before PUNCT: 0.05
      object ends PROPN before PUNCT: 0.09
      object ends VERB: -0.09
      object ends VERB before PUNCT: 0.14
      object follows by 13+: -0.21
      object follows by 2: -0.04
      object follows by 21+: -0.18
      object follows by 3: -0.04
      object follows by 4: -0.05
      object follows by 5+: -0.04
      object follows by 8+: -0.12
      object head ADV <advmod- VERB: 0.17
      object head NOUN -nmod> NOUN: 0.21
      object head NOUN -nmod> PROPN: 0.09
      object head NOUN <obl- VERB: -0.07
      object head VERB -advmod> ADV: -0.09
      object head VERB -obj> PROPN: -0.05
      object head VERB -obl:arg> NOUN: 0.09
      object head VERB -obl> PRON: -0.09
      object head VERB <ccomp- VERB: 0.15
      object head has several case: -0.23
      object head has several nmod: -0.15
      object head has several nsubj: -0.36
      object head none -root> ADJ: 0.08
      object head none -root> NOUN: 0.08
      object head xpos DT: 0.1
      object head xpos NN: -0.03
      object head xpos NNP: -0.09
      object head xpos NNS: 0.04
      object head xpos NUM: -0.03
      object head xpos VB: 0.07
      object head xpos VERB: 0.08
      object holds ADJ -conj> ADJ: 0.18
      object holds ADP <case- NOUN: -0.09
      object holds ADP <case- PROPN: -0.16
      object holds ADP <mark- VERB: -0.1
      object holds ADV <advmod- ADJ: 0.08
      object holds ADV <advmod- VERB: 0.06
      object holds AUX <aux- VERB: 0.08
      object holds AUX <aux:pass- VERB: -0.07
      object holds CCONJ <cc- NUM: -0.21
      object holds CCONJ <cc- PROPN: 0.08
      object holds CCONJ <cc- VERB: -0.09
      object holds DET <det- NOUN: 0.01
      object holds NOUN -acl:relcl> VERB: 0.17
      object holds NOUN -acl> VERB: -0.09
      object holds NOUN -advmod> ADV: -0.13
      object holds NOUN -amod> ADJ: -0.03
      object holds NOUN -appos> PROPN: 0.03
      object holds NOUN -nmod> PRON: -0.19
      object holds NOUN <compound- NOUN: 0.05
      object holds NOUN <nsubj- ADJ: 0.12
      object holds NOUN <nsubj- VERB: 0.05
      object holds NOUN <obl- VERB: 0.12
      object holds PRON <nmod:poss- NOUN: -0.1
      object holds PRON <nsubj- VERB: -0.04
      object holds PROPN -conj> PROPN: 0.04
      object holds PROPN <compound- NOUN: -0.08
      object holds PROPN <compound- PROPN: 0.08
      object holds VERB -advmod> ADV: -0.01
      object holds VERB -ccomp> ADJ: 0.07
      object holds VERB -obj> NOUN: 0.1
      object holds VERB -obl:arg> NOUN: 0.02
      object holds VERB -obl:mod> NOUN: 0.08
      object holds VERB -xcomp> VERB: 0.05
      object holds VERB <ccomp- VERB: 0.14
      object holds none -root> ADJ: 0.11
      object holds none -root> NOUN: 0.1
      object lacks acl:relcl: 0.12
      object lacks advmod: -0.13
      object lacks appos: -0.08
      object lacks case: 0.04
      object lacks conj: 0.07
      object lacks det: 0.08
      object lacks mark: 0.09
      object lacks nmod: -0.1
      object lacks nsubj: -0.15
      object lacks parataxis: -0.07
      object lacks punct: 0.04
      object less sure than 0.4: 0.07
      object less sure than 0.5: 0.1
      object less sure than 0.6: 0.04
      object less sure than 0.8: -0.08
      object less sure than 0.98: -0.03
      object parts 1: 0.09
      object parts 2: -0.13
      object path ccomp: -0.06
      object path nsubj: -0.11
      object path obj: 0.01
      object path obj conj: 0.12
      object path obj nmod: 0.08
      object path obl nmod: 0.09
      object path obl:arg: 0.09
      object path obl:unmarked: -0.12
      object path up acl: -0.14
      object path up acl:relcl: 0.12
      object path up appos: 0.15
      object path up conj conj: -0.29
      object path up cop: -0.02
      object path up cop obl: -0.09
      object path up nmod: 0.13
      object path xcomp: -0.06
      object precedes by 13+: 0.12
      object precedes by 3: -0.07
      object precedes by 4: -0.1
      object precedes by 5+: 0.04
      object skips ADJ: -0.11
      object skips ADV: -0.11
      object skips CCONJ: -0.1
      object skips DET: -0.12
      object skips NOUN: -0.07
      object skips PRON: -0.1
      object skips PROPN: -0.07
      object skips PUNCT: -0.19
      object skips SCONJ: -0.16
      object skips VERB: -0.17
      object starts ADJ: -0.06
      object starts ADV: -0.16
      object starts ADV after VERB: -0.1
      object starts ADV after none: 0.15
      object starts AUX: -0.27
      object starts DET: 0.01
      object starts DET after AUX: 0.11
      object starts DET after PUNCT: 0.06
      object starts DET after VERB: -0.03
      object starts DET after none: 0.14
      object starts NOUN: -0.04
      object starts PART: -0.1
      object starts PART after VERB: 0.07
      object starts PRON: -0.06
      object starts PRON after ADP: 0.04
      object starts PROPN: -0.13
      object starts PROPN after ADP: 0.07
      object starts PROPN after VERB: 0.14
      object starts SCONJ after VERB: 0.19
      object starts VERB: -0.11
      object starts VERB after SCONJ: 0.15
      object words 1: 0.07
      object words 2: 0.02
      object words 3: -0.04
      object words 4: -0.07
      object words 5+: -0.08
      object words 8+: -0.17
      relation after word it: -0.06
      relation after word para: 0.12
      relation after word to: 0.03
      relation after word you: -0.05
      relation before word ,: 0.18
      relation before word .: 0.05
      relation before word de: 0.13
      relation before word en: 0.14
      relation before word it: -0.09
      relation before word the: -0.05
      relation ends ADJ: -0.05
      relation ends ADJ before ADP: 0.1
      relation ends ADP: -0.1
      relation ends ADV: 0.07
      relation ends ADV before PUNCT: 0.14
      relation ends NOUN: 0.17
      relation ends NOUN before ADP: 0.12
      relation ends VERB: 0.03
      relation ends VERB before ADJ: -0.12
      relation ends VERB before ADP: -0.09
      relation ends VERB before ADV: -0.09
      relation ends VERB before DET: 0.07
      relation ends VERB before NOUN: 0.06
      relation ends VERB before PRON: 0.02
      relation ends VERB before PUNCT: 0.11
      relation ends VERB before SCONJ: 0.12
      relation ends VERB before VERB: -0.06
      relation head AUX <cop- ADJ: 0.04
      relation head NOUN -acl> VERB: 0.11
      relation head VERB -ccomp> VERB: 0.05
      relation head VERB -conj> VERB: -0.02
      relation head VERB <advcl- VERB: 0.11
      relation head has several conj: -0.15
      relation head has several nsubj: -0.5
      relation head has several obj: -0.43
      relation head has several obl: 0.03
      relation head has several punct: 0.07
      relation head none -root> VERB: 0.05
      relation head xpos AUX: 0.04
      relation head xpos VBD: 0.05
      relation head xpos VBN: -0.05
      relation head xpos VBP: 0.04
      relation head xpos VERB: -0.05
      relation holds ADP <case- NOUN: -0.09
      relation holds ADV <advmod- ADJ: -0.14
      relation holds ADV <advmod- VERB: 0.04
      relation holds AUX <aux- VERB: 0.04
      relation holds AUX <aux:pass- VERB: -0.01
      relation holds AUX <cop- ADJ: 0.04
      relation holds NOUN -acl> VERB: 0.11
      relation holds PART <advmod- VERB: -0.06
      relation holds VERB -advcl> VERB: -0.04
      relation holds VERB -ccomp> VERB: 0.07
      relation holds VERB -compound:prt> ADP: 0.15
      relation holds VERB -conj> VERB: 0.06
      relation holds VERB <advcl- VERB: 0.15
      relation holds none -root> VERB: 0.21
      relation lacks advcl: -0.11
      relation lacks cc: 0.11
      relation lacks dep: -0.15
      relation lacks mark: 0.15
      relation lacks nsubj: -0.12
      relation lacks punct: -0.01
      relation less sure than 0.5: 0.06
      relation less sure than 0.6: -0.04
      relation less sure than 0.7: 0.05
      relation less sure than 0.8: 0.04
      relation less sure than 0.9: -0.13
      relation less sure than 0.98: -0.02
      relation parts 0: 0.07
      relation parts 1: 0.03
      relation starts ADV: -0.07
      relation starts AUX: 0.04
      relation starts AUX after CCONJ: 0.08
      relation starts AUX after NOUN: -0.12
      relation starts AUX after PRON: -0.1
      relation starts AUX after PROPN: -0.13
      relation starts AUX after PUNCT: 0.16
      relation starts AUX after none: 0.09
      relation starts NOUN: 0.11
      relation starts PRON after NOUN: -0.15
      relation starts PRON after PRON: 0.14
      relation starts VERB: -0.01
      relation starts VERB after CCONJ: -0.04
      relation starts VERB after NOUN: -0.04
      relation starts VERB after PART: 0.13
      relation starts VERB after PRON: 0.08
      relation starts VERB after PUNCT: 0.05
      relation starts VERB after SCONJ: 0.15
      relation words 0: 0.07
      relation words 1: 0.03
      relation words 2: 0.08
      relation words 3: 0.06
      relation words 4: 0.1
      relation words 5+: -0.17
      root ADJ has advcl: 0.06
      root ADJ has advmod: -0.13
      root ADJ has cop: 0.13
      root NOUN has acl: 0.1
      root NOUN has advcl: -0.07
      root NOUN has amod: 0.14
      root NOUN has case: -0.13
      root NOUN has compound: -0.09
      root NOUN has cop: 0.14
      root NOUN has nmod: -0.16
      root NOUN has nsubj: 0.09
      root NOUN has punct: -0.11
      root PROPN has punct: -0.11
      root VERB has advcl: 0.06
      root VERB has aux: -0.02
      root VERB has aux:tense: 0.05
      root VERB has ccomp: 0.08
      root VERB has compound:prt: -0.08
      root VERB has csubj: 0.14
      root VERB has expl: -0.09
      root VERB has iobj: -0.12
      root VERB has mark: -0.21
      root VERB has nsubj: -0.06
      root VERB has obj: -0.04
      root VERB has obl:mod: -0.01
      root VERB has obl:unmarked: -0.11
      root VERB has parataxis: 0.05
      root VERB has xcomp: -0.03
      rule apposition-event: 0.25
      rule event: -0.06
      rule implied-event: -0.04
      rule noun-event: 0.14
      sentence ends with !: -0.08
      sentence ends with ?: -0.09
      sentence less sure than 0.3: -0.07
      sentence less sure than 0.4: -0.11
      sentence less sure than 0.5: -0.11
      sentence less sure than 0.6: -0.05
      sentence less sure than 0.7: -0.04
      sentence less sure than 0.8: -0.03
      sentence less sure than 0.9: -0.04
      sentence less sure than 0.98: -0.08
      sentence words 13+: -0.02
      sentence words 21+: 0.03
      sentence words 5+: 0.14
      subject across ADP: 0.07
      subject across ADV: 0.02
      subject across AUX: 0.1
      subject across NOUN: -0.08
      subject across NUM: 0.05
      subject across VERB: -0.1
      subject after word ,: 0.06
      'subject after word :': -0.26
      subject after word ;: 0.21
      subject after word but: 0.11
      subject after word by: -0.13
      subject after word if: 0.22
      subject after word none: 0.04
      subject after word que: 0.06
      subject agreement Plur with Plur3: 0.24
      subject agreement Plur with Sing: -0.11
      subject agreement Plur with none: 0.06
      subject agreement Plur1 with none: -0.03
      subject agreement Plur3 with Plur3: 0.16
      subject agreement Sing with Sing3: 0.24
      subject agreement Sing with none: -0.08
      subject agreement Sing3 with Sing3: 0.12
      subject agreement none with Sing3: 0.12
      subject before word 's: -0.07
      subject before word ,: -0.04
      subject before word .: 0.07
      subject before word have: -0.06
      subject before word is: -0.04
      subject before word se: 0.09
      subject before word would: -0.06
      subject ends ADJ: -0.02
      subject ends ADJ before VERB: -0.14
      subject ends NOUN: 0.03
      subject ends NOUN before ADP: -0.21
      subject ends NOUN before ADV: 0.05
      subject ends NOUN before AUX: 0.1
      subject ends NOUN before PRON: 0.13
      subject ends NOUN before VERB: 0.09
      subject ends PRON: 0.12
      subject ends PRON before AUX: -0.02
      subject ends PRON before VERB: -0.06
      subject ends PROPN: 0.06
      subject ends PROPN before PUNCT: 0.04
      subject ends PROPN before VERB: 0.03
      subject follows by 3: 0.1
      subject follows by 8+: -0.21
      subject head NOUN <nsubj- VERB: 0.06
      subject head PRON <nsubj- ADJ: 0.05
      subject head PRON <nsubj- VERB: 0.13
      subject head PRON <nsubj:pass- VERB: 0.1
      subject head PROPN <nsubj- VERB: 0.03
      subject head PROPN <nsubj:pass- VERB: 0.11
      subject head VERB -obj> NOUN: -0.08
      subject head VERB -obl> NOUN: -0.2
      subject head xpos NN: 0.09
      subject head xpos PRON: -0.02
      subject head xpos PRP: 0.06
      subject holds ADJ <amod- NOUN: 0.08
      subject holds ADP <case- NOUN: -0.14
      subject holds DET <det- NOUN: -0.05
      subject holds NOUN -acl:relcl> VERB: 0.14
      subject holds NOUN -amod> ADJ: 0.08
      subject holds NOUN -nmod> NOUN: 0.04
      subject holds NOUN -nmod> PROPN: -0.08
      subject holds NOUN <compound- NOUN: 0.09
      subject holds PRON <nsubj- ADJ: 0.07
      subject holds PRON <nsubj- NOUN: 0.06
      subject holds PRON <nsubj- VERB: 0.05
      subject holds PRON <nsubj:pass- VERB: 0.17
      subject holds PROPN <nsubj- VERB: 0.05
      subject holds PROPN <nsubj:pass- VERB: 0.11
      subject holds VERB -obl:agent> NOUN: -0.17
      subject lacks acl:relcl: 0.13
      subject lacks punct: -0.12
      subject less sure than 0.7: 0.04
      subject less sure than 0.8: 0.08
      subject less sure than 0.98: -0.02
      subject parts 0: -0.05
      subject parts 1: 0.05
      subject path expl: 0.09
      subject path nsubj:pass: 0.09
      subject path obl:agent: 0.03
      subject path up acl: -0.18
      subject path up acl:relcl: 0.15
      subject path up cop nsubj: 0.17
      subject precedes by 3: 0.09
      subject precedes by 4: 0.09
      subject precedes by 5+: 0.04
      subject skips ADP: -0.09
      subject skips CCONJ: -0.07
      subject skips DET: -0.13
      subject skips NOUN: -0.06
      subject skips PART: -0.07
      subject skips PUNCT: -0.14
      subject skips SCONJ: -0.16
      subject skips VERB: -0.1
      subject starts DET: 0.13
      subject starts DET after CCONJ: 0.11
      subject starts DET after PRON: -0.1
      subject starts DET after VERB: -0.15
      subject starts DET after none: 0.1
      subject starts PRON after AUX: 0.11
      subject starts PRON after NOUN: -0.12
      subject starts PRON after PRON: -0.23
      subject starts PRON after PUNCT: 0.05
      subject starts PRON after SCONJ: 0.13
      subject starts PRON after VERB: 0.03
      subject starts PRON after none: 0.07
      subject starts PROPN: 0.16
      subject starts PROPN after ADP: 0.07
      subject starts PROPN after CCONJ: 0.11
      subject starts PROPN after PUNCT: -0.1
      subject starts PROPN after none: 0.2
      subject words 0: -0.05
      subject words 1: -0.01
      subject words 13+: 0.11
      subject words 2: 0.03
      subject words 5+: -0.06
      subject words 8+: -0.11
    spacy/en_*:
      all words surer than 0.1: 0.1
      all words surer than 0.2: -0.01
      all words surer than 0.3: 0.1
      all words surer than 0.4: -0.05
      all words surer than 0.5: 0.09
      all words surer than 0.7: -0.11
      all words surer than 0.9: 0.03
      all words surer than 0.98: 0.03
      always: 0.04
      arguments 1: 0.06
      arguments 2: 0.03
      arguments 3: 0.06
      clause under acl:relcl: -0.11
      clause under advcl: 0.08
      clause under appos: 0.17
      clause under conj: -0.12
      clause under obj: -0.08
      clause under root: 0.13
      heads less sure than 0.6: -0.06
      heads less sure than 0.7: -0.05
      heads less sure than 0.8: -0.11
      heads less sure than 0.98: -0.1
      left-out less sure than 0.4: 0.11
      left-out less sure than 0.6: -0.03
      left-out less sure than 0.7: -0.04
      left-out less sure than 0.9: -0.08
      left-out less sure than 0.98: 0.05
      no probabilities: -0.23
      object across ADJ: 0.05
      object across ADP: -0.05
      object across PART: 0.1
      object across PRON: 0.1
      object across PROPN: 0.04
      object across SCONJ: 0.06
      object across VERB: -0.16
      object after word ": 0.2
      object after word ,: -0.06
      object after word as: -0.11
      object after word none: -0.19
      object after word was: -0.16
      object agreement 2 with none: 0.08
      object agreement Plur with Sing3: -0.11
      object agreement Sing with Sing: -0.16
      object agreement Sing with Sing3: -0.09
      object agreement Sing with none: 0.04
      object agreement Sing1 with none: -0.13
      object agreement none with Sing3: -0.09
      object before word !: 0.19
      object before word .: 0.16
      'object before word :': -0.13
      object before word ?: 0.14
      object before word and: 0.03
      object before word for: -0.09
      object before word in: -0.02
      object ends ADJ: -0.04
      object ends ADV: 0.18
      object ends ADV before PUNCT: 0.12
      object ends NOUN: -0.06
      object ends NOUN before ADP: 0.05
      object ends NOUN before ADV: 0.1
      object ends NOUN before CCONJ: 0.07
      object ends NOUN before PROPN: -0.12
      object ends NOUN before PUNCT: -0.01
      object ends NOUN before VERB: -0.11
      object ends NUM: 0.06
      object ends PRON: 0.05
      object ends PRON before ADV: 0.18
      object ends PRON before PUNCT: -0.1
      object ends PROPN: -0.02
      object ends PROPN before PUNCT: 0.09
      object ends PUNCT: -0.17
      object follows by 1: -0.15
      object follows by 2: -0.04
      object follows by 3: -0.01
      object follows by 4: -0.09
      object follows by 5+: -0.04
      object follows by 8+: -0.08
      object head VERB -obj> NOUN: -0.1
      object head VERB -obj> PROPN: -0.09
      object head VERB -xcomp> VERB: 0.03
      object head has several punct: 0.06
      object head xpos DT: 0.1
      object head xpos NNP: -0.09
      object head xpos NNS: 0.04
      object head xpos VB: 0.07
      object holds ADJ -obl> NOUN: 0.09
      object holds CCONJ <cc- NOUN: 0.11
      object holds DET <det- NOUN: 0.11
      object holds DET <det- PROPN: 0.11
      object holds NOUN -nmod> PROPN: 0.02
      object holds NOUN <compound- NOUN: 0.04
      object holds PRON <nmod:poss- NOUN: -0.04
      object holds PRON <nsubj- VERB: -0.11
      object holds PROPN <compound- NOUN: -0.07
      object holds PROPN <compound- PROPN: 0.07
      object holds SCONJ <mark- VERB: -0.02
      object holds VERB -advmod> ADV: -0.12
      object holds VERB -ccomp> ADJ: 0.1
      object holds VERB -conj> VERB: 0.14
      object holds VERB -obj> NOUN: -0.01
      object holds VERB -obl> NOUN: 0.05
      object holds VERB -obl> PROPN: 0.03
      object holds VERB -xcomp> VERB: 0.03
      object holds VERB <amod- NOUN: 0.14
      object lacks mark: 0.15
      object lacks punct: -0.09
      object less sure than 0.4: 0.05
      object less sure than 0.5: 0.02
      object less sure than 0.6: -0.05
      object less sure than 0.7: 0.06
      object less sure than 0.98: -0.09
      object parts 1: 0.01
      object parts 2: -0.13
      object path ccomp: -0.12
      object path obj: -0.03
      object path obl: -0.01
      object path obl:unmarked: -0.12
      object path up acl:relcl: 0.14
      object path up conj conj: -0.25
      object path up cop: 0.07
      object path up cop obl: 0.15
      object skips ADP: -0.09
      object skips CCONJ: -0.04
      object skips DET: -0.09
      object starts ADJ: 0.07
      object starts ADV: -0.04
      object starts DET: 0.04
      object starts DET after AUX: -0.08
      object starts NOUN: -0.06
      object starts NOUN after ADP: -0.11
      object starts PART: -0.05
      object starts PART after VERB: 0.06
      object starts PRON after ADP: 0.09
      object starts PRON after VERB: 0.11
      object starts PROPN after ADP: 0.13
      object starts SCONJ: 0.13
      object starts SCONJ after VERB: 0.08
      object starts VERB: -0.04
      object words 1: -0.06
      object words 13+: -0.13
      object words 21+: 0.1
      object words 3: -0.07
      object words 4: 0.01
      object words 5+: -0.1
      relation after word ,: -0.1
      relation after word it: -0.06
      relation after word to: 0.03
      relation after word you: -0.05
      relation before word .: 0.19
      relation before word it: -0.09
      relation before word the: -0.05
      relation ends ADJ: -0.07
      relation ends ADP: 0.07
      relation ends ADV: 0.09
      relation ends AUX: -0.02
      relation ends AUX before DET: -0.07
      relation ends VERB: 0.09
      relation ends VERB before DET: 0.04
      relation ends VERB before NUM: 0.12
      relation ends VERB before PRON: 0.05
      relation ends VERB before PUNCT: 0.06
      relation ends VERB before SCONJ: 0.03
      relation head AUX <cop- NOUN: 0.09
      relation head NOUN -acl> VERB: 0.14
      relation head VERB -advcl> VERB: 0.14
      relation head VERB -ccomp> VERB: 0.09
      relation head VERB -conj> VERB: -0.13
      relation head VERB -xcomp> VERB: 0.09
      relation head has several obj: -0.14
      relation head has several obl: 0.1
      relation head xpos VBD: 0.05
      relation head xpos VBN: -0.05
      relation head xpos VBP: 0.04
      relation holds AUX <aux- VERB: 0.07
      relation holds AUX <cop- NOUN: 0.08
      relation holds NOUN -acl:relcl> VERB: -0.04
      relation holds NOUN -acl> VERB: 0.16
      relation holds PART <advmod- VERB: -0.06
      relation holds VERB -advcl> VERB: 0.12
      relation holds VERB -ccomp> VERB: 0.11
      relation holds VERB -xcomp> VERB: 0.09
      relation holds none -root> VERB: 0.13
      relation lacks nsubj: 0.14
      relation lacks punct: -0.06
      relation less sure than 0.5: 0.1
      relation less sure than 0.6: -0.03
      relation less sure than 0.7: -0.04
      relation less sure than 0.8: 0.05
      relation less sure than 0.9: 0.06
      relation parts 1: 0.08
      relation starts AUX: 0.07
      relation starts AUX after PROPN: -0.13
      relation starts VERB: 0.05
      relation starts VERB after NOUN: 0.03
      relation starts VERB after PART: 0.08
      relation starts VERB after PUNCT: 0.1
      relation starts VERB after SCONJ: 0.09
      relation words 1: 0.06
      relation words 2: 0.05
      relation words 3: -0.03
      root ADJ has punct: -0.09
      root NOUN has acl: 0.12
      root NOUN has acl:relcl: -0.18
      root NOUN has advmod: 0.12
      root NOUN has compound: -0.09
      root NOUN has punct: -0.14
      root VERB has advcl: -0.12
      root VERB has advmod: -0.07
      root VERB has aux: 0.03
      root VERB has ccomp: -0.08
      root VERB has conj: 0.09
      root VERB has csubj: 0.12
      root VERB has dep: -0.17
      root VERB has iobj: 0.1
      root VERB has nsubj: 0.06
      root VERB has obj: 0.05
      root VERB has obl:unmarked: -0.11
      root VERB has punct: -0.04
      rule apposition-event: 0.1
      rule event: 0.02
      rule implied-event: -0.13
      sentence ends with .: 0.09
      sentence ends with ?: -0.1
      sentence less sure than 0.5: -0.04
      sentence less sure than 0.6: -0.04
      sentence less sure than 0.7: -0.07
      sentence less sure than 0.8: -0.08
      sentence less sure than 0.98: -0.03
      sentence starts small: -0.15
      sentence words 34+: -0.06
      sentence words 55+: 0.1
      sentence words 8+: 0.06
      subject across ADJ: 0.1
      subject across ADP: 0.06
      subject across ADV: 0.1
      subject across AUX: 0.03
      subject across NOUN: -0.08
      subject across PART: -0.05
      subject across PROPN: 0.04
      subject after word ": 0.12
      'subject after word :': -0.2
      subject after word but: 0.11
      subject after word by: -0.13
      subject after word if: 0.22
      subject after word none: -0.07
      subject agreement Plur with none: 0.07
      subject agreement Sing3 with Sing3: 0.08
      subject agreement Sing3 with none: -0.07
      subject before word 's: -0.07
      subject before word ,: -0.08
      subject before word have: -0.06
      subject before word would: -0.06
      subject ends NOUN: 0.07
      subject ends NOUN before AUX: 0.11
      subject ends NOUN before PRON: 0.06
      subject ends NOUN before PUNCT: -0.12
      subject ends NOUN before VERB: 0.09
      subject ends PRON: 0.06
      subject ends PRON before ADV: -0.09
      subject ends PROPN: 0.17
      subject ends PROPN before VERB: 0.06
      subject head PRON <nsubj- VERB: 0.06
      subject head PROPN -conj> PROPN: -0.12
      subject head xpos PRP: 0.06
      subject holds ADJ <amod- NOUN: 0.08
      subject holds ADP <case- NOUN: 0.07
      subject holds DET <det- NOUN: 0.09
      subject holds NOUN <compound- NOUN: 0.08
      subject holds PRON <nsubj- ADJ: 0.03
      subject holds PROPN -conj> PROPN: -0.24
      subject holds VERB -obl:agent> NOUN: -0.19
      subject less sure than 0.6: -0.09
      subject less sure than 0.7: 0.07
      subject less sure than 0.8: 0.02
      subject less sure than 0.9: -0.14
      subject less sure than 0.98: 0.06
      subject parts 1: -0.04
      subject path nsubj: -0.05
      subject path nsubj:pass: 0.05
      subject path up acl: -0.09
      subject path up cop nsubj: 0.03
      subject path up xcomp nsubj: -0.1
      subject precedes by 1: 0.08
      subject precedes by 2: -0.04
      subject precedes by 5+: 0.07
      subject skips ADJ: 0.03
      subject skips ADP: 0.15
      subject skips ADV: -0.08
      subject skips AUX: -0.14
      subject skips CCONJ: -0.06
      subject skips PART: -0.08
      subject skips PROPN: -0.02
      subject skips PUNCT: -0.03
      subject skips SCONJ: -0.1
      subject skips VERB: -0.09
      subject starts DET: 0.05
      subject starts NOUN after none: -0.14
      subject starts PRON: 0.06
      subject starts PRON after CCONJ: 0.21
      subject starts PRON after PUNCT: -0.09
      subject starts PRON after SCONJ: -0.04
      subject starts PRON after VERB: 0.19
      subject starts PRON after none: 0.12
      subject starts PROPN: 0.05
      subject starts PROPN after none: 0.04
      subject words 1: 0.04
      subject words 3: 0.02
      subject words 4: -0.07
    spacy/de_*:
      all words surer than 0.1: 0.07
      all words surer than 0.7: 0.1
      arguments 2: 0.09
      arguments 3: -0.03
      heads less sure than 0.6: 0.09
      heads less sure than 0.8: -0.09
      heads less sure than 0.9: -0.07
      heads less sure than 0.98: -0.05
      left-out less sure than 0.8: -0.02
      left-out less sure than 0.98: -0.01
      object after word ,: 0.12
      object agreement Sing with none: -0.2
      object before word .: 0.1
      object ends NOUN: 0.11
      object ends NOUN before VERB: 0.1
      object follows by 2: -0.13
      object holds ADJ <amod- NOUN: 0.11
      object holds ADP <case- NOUN: -0.06
      object less sure than 0.6: 0.1
      object less sure than 0.98: 0.05
      object path obj: 0.1
      object precedes by 1: 0.05
      object skips ADP: -0.08
      object starts ADJ: -0.05
      object words 1: 0.07
      object words 2: 0.1
      relation before word ,: 0.08
      relation holds AUX <aux- VERB: 0.11
      relation lacks conj: -0.05
      relation lacks mark: 0.1
      relation lacks punct: 0.08
      relation less sure than 0.9: -0.05
      relation less sure than 0.98: -0.05
      relation parts 1: -0.07
      relation parts 2: 0.08
      relation starts AUX: 0.07
      relation starts VERB: -0.04
      relation words 1: -0.06
      relation words 2: -0.13
      relation words 3: 0.14
      root VERB has advmod: -0.08
      root VERB has conj: -0.08
      root VERB has nsubj: 0.12
      root VERB has punct: 0.09
      root VERB has xcomp: -0.16
      sentence less sure than 0.4: -0.12
      sentence less sure than 0.6: -0.08
      subject across ADJ: -0.07
      subject after word none: -0.04
      subject agreement Plur with Plur3: 0.09
      subject follows by 1: 0.15
      subject head xpos NN: 0.16
      subject skips PUNCT: 0.18
      subject words 1: 0.11
      subject words 5+: -0.17
    spacy/es_*:
      all words surer than 0.1: 0.03
      all words surer than 0.3: -0.04
      all words surer than 0.4: 0.05
      all words surer than 0.6: 0.05
      all words surer than 0.7: -0.08
      all words surer than 0.8: 0.08
      always: 0.11
      arguments 2: -0.02
      arguments 3: 0.03
      arguments 4: -0.12
      clause under nmod: -0.08
      clause under obl: -0.06
      heads less sure than 0.7: -0.04
      heads less sure than 0.9: -0.05
      left-out less sure than 0.7: 0.03
      object across DET: -0.03
      object agreement Sing with Sing: 0.1
      object agreement Sing with none: 0.04
      object agreement none with Plur3: -0.08
      object agreement none with none: -0.12
      object ends NOUN: -0.03
      object follows by 2: 0.06
      object follows by 4: -0.11
      object follows by 8+: 0.07
      object head xpos PROPN: 0.12
      object holds ADP <case- NOUN: 0.07
      object holds NOUN -nmod> PROPN: -0.02
      object holds VERB -obl> PROPN: 0.15
      object lacks case: -0.07
      object lacks punct: 0.09
      object less sure than 0.8: 0.12
      object less sure than 0.9: -0.06
      object less sure than 0.98: 0.02
      object parts 1: -0.03
      object path obl: 0.08
      object precedes by 1: -0.12
      object skips ADP: 0.03
      object skips PUNCT: -0.11
      object starts DET: 0.13
      object starts DET after ADP: 0.07
      object starts DET after AUX: 0.11
      object starts NOUN after ADP: 0.09
      object words 13+: 0.1
      object words 2: 0.05
      object words 5+: -0.03
      relation after word ,: 0.12
      relation ends VERB: 0.11
      relation ends VERB before ADP: 0.06
      relation head none -root> VERB: 0.08
      relation head xpos VERB: 0.09
      relation lacks cc: 0.08
      relation parts 0: 0.06
      relation parts 1: -0.02
      relation starts AUX: -0.07
      relation starts PRON: 0.1
      relation words 0: 0.06
      relation words 1: 0.05
      root ADJ has nsubj: -0.08
      root VERB has advmod: 0.14
      root VERB has aux: -0.04
      root VERB has ccomp: 0.15
      root VERB has obj: -0.13
      root VERB has obl: -0.11
      root VERB has punct: 0.09
      rule event: -0.16
      sentence less sure than 0.6: -0.03
      sentence less sure than 0.8: 0.09
      sentence less sure than 0.98: 0.05
      sentence words 21+: -0.01
      sentence words 34+: -0.07
      subject across PROPN: -0.05
      subject after word ,: 0.1
      subject after word none: 0.05
      subject agreement Plur with Plur3: 0.08
      subject agreement Sing with Sing3: 0.04
      subject before word ,: -0.08
      subject ends PROPN: -0.02
      subject ends PROPN before PUNCT: -0.04
      subject head xpos NOUN: -0.17
      subject holds DET <det- NOUN: -0.06
      subject holds PRON <nsubj- VERB: 0.14
      subject less sure than 0.6: 0.08
      subject less sure than 0.9: 0.04
      subject less sure than 0.98: -0.12
      subject parts 0: 0.01
      subject parts 1: -0.03
      subject precedes by 2: -0.1
      subject precedes by 8+: 0.12
      subject skips ADP: -0.08
      subject skips CCONJ: 0.09
      subject skips DET: -0.11
      subject starts PROPN: 0.09
      subject words 0: 0.01
      subject words 1: -0.13
      subject words 4: 0.15
      subject words 5+: 0.12
    spacy/fr_*:
      all words surer than 0.3: 0.06
      all words surer than 0.4: -0.07
      all words surer than 0.5: 0.03
      all words surer than 0.9: -0.08
      always: 0.06
      clause under root: -0.06
      heads less sure than 0.8: 0.11
      heads less sure than 0.9: -0.06
      left-out less sure than 0.98: -0.04
      object across ADJ: -0.06
      object across NOUN: -0.15
      object across PROPN: 0.15
      object after word ,: -0.14
      object after word de: -0.07
      object after word à: -0.09
      object agreement Sing with Sing3: -0.08
      object before word .: 0.09
      object ends PROPN: 0.05
      object ends PROPN before PUNCT: 0.07
      object follows by 2: 0.08
      object head has several nmod: -0.16
      object head xpos NOUN: -0.02
      object holds DET <det- NOUN: 0.08
      object holds VERB -obl:mod> NOUN: 0.08
      object lacks case: 0.13
      object less sure than 0.7: 0.08
      object less sure than 0.98: -0.09
      object skips ADP: 0.05
      object skips PUNCT: -0.06
      object starts NOUN: -0.13
      object words 4: 0.09
      object words 5+: 0.06
      object words 8+: -0.11
      relation ends NOUN: 0.14
      relation ends VERB: 0.02
      relation head xpos VERB: -0.08
      relation holds AUX <aux:pass- VERB: 0.07
      relation holds none -root> VERB: 0.14
      relation lacks mark: 0.1
      relation lacks punct: -0.18
      relation less sure than 0.8: 0.07
      relation less sure than 0.98: 0.08
      relation starts VERB after ADP: 0.15
      relation words 1: -0.07
      relation words 3: -0.09
      root NOUN has amod: 0.13
      root VERB has aux:tense: 0.05
      root VERB has nsubj: -0.07
      root VERB has obl:mod: -0.01
      root VERB has punct: -0.05
      rule event: -0.04
      sentence ends with .: -0.05
      sentence less sure than 0.6: -0.04
      sentence less sure than 0.7: -0.03
      sentence less sure than 0.8: 0.07
      sentence less sure than 0.9: 0.05
      sentence less sure than 0.98: -0.13
      subject after word none: 0.11
      subject before word a: -0.11
      subject before word se: 0.21
      subject ends PRON: 0.01
      subject ends PRON before VERB: 0.17
      subject head NOUN <nsubj- VERB: 0.09
      subject head xpos NOUN: -0.01
      subject holds DET <det- NOUN: -0.06
      subject holds NOUN -amod> ADJ: 0.08
      subject parts 0: -0.17
      subject parts 1: 0.15
      subject path up cop nsubj: -0.12
      subject precedes by 2: 0.02
      subject skips PUNCT: -0.08
      subject starts DET: 0.01
      subject starts PRON: -0.11
      subject starts PRON after none: 0.12
      subject words 0: -0.17
      subject words 3: 0.12
    spacy/pt_*:
      all words surer than 0.1: -0.07
      all words surer than 0.2: 0.06
      all words surer than 0.4: 0.05
      all words surer than 0.5: -0.06
      all words surer than 0.7: 0.09
      always: 0.25
      arguments 2: 0.03
      heads less sure than 0.98: 0.06
      left-out less sure than 0.6: 0.11
      left-out less sure than 0.8: -0.12
      left-out less sure than 0.9: 0.04
      object across ADV: 0.1
      object across DET: 0.08
      object across PROPN: -0.07
      object agreement Plur with Plur3: -0.12
      object agreement none with Sing3: 0.12
      object before word .: -0.13
      object ends ADJ before PUNCT: 0.04
      object ends NOUN before ADP: -0.09
      object ends NOUN before PUNCT: 0.13
      object follows by 4: 0.12
      object head xpos NOUN: 0.1
      object holds DET <det- NOUN: -0.09
      object holds VERB -obl> NOUN: -0.06
      object lacks case: 0.06
      object less sure than 0.6: -0.08
      object less sure than 0.7: -0.05
      object parts 1: 0.1
      object words 4: -0.12
      relation lacks mark: 0.08
      relation lacks punct: 0.05
      relation parts 1: 0.12
      relation starts VERB after NOUN: -0.09
      relation words 1: 0.06
      root VERB has aux:pass: -0.11
      root VERB has ccomp: 0.14
      root VERB has nsubj: -0.08
      root VERB has punct: 0.08
      root VERB has xcomp: 0.08
      sentence ends with .: -0.17
      sentence less sure than 0.5: -0.06
      sentence less sure than 0.7: 0.04
      sentence less sure than 0.98: -0.02
      sentence words 13+: -0.07
      sentence words 21+: -0.13
      sentence words 34+: 0.09
      subject across ADJ: -0.1
      subject across ADP: 0.12
      subject across NOUN: -0.15
      subject ends NOUN before VERB: -0.06
      subject head NOUN <nsubj- VERB: -0.05
      subject head xpos NOUN: 0.1
      subject holds DET <det- NOUN: -0.06
      subject holds NOUN <nsubj- VERB: -0.04
      subject less sure than 0.6: 0.08
      subject less sure than 0.7: 0.11
      subject less sure than 0.9: -0.11
      subject precedes by 1: -0.1
      subject skips VERB: -0.1
      subject starts PRON: -0.07
      subject words 1: -0.12
    spacy/nl_*:
      all words surer than 0.4: 0.08
      arguments 2: 0.16
      heads less sure than 0.9: 0.05
      object words 4: -0.2
      relation lacks punct: 0.08
      relation parts 1: -0.14
      root VERB has obl: 0.08
      sentence ends with .: 0.02
      sentence less sure than 0.6: 0.13
      sentence less sure than 0.7: 0.02
      sentence less sure than 0.9: -0.14
      sentence words 13+: -0.11
      subject parts 1: 0.19
      subject path nsubj: 0.11
      subject words 1: 0.12
    spacy/*_trf:
      all words surer than 0.3: -0.04
      all words surer than 0.4: -0.09
      all words surer than 0.6: -0.11
      all words surer than 0.7: -0.08
      all words surer than 0.9: -0.05
      all words surer than 0.98: 0.02
      always: 0.15
      arguments 2: 0.03
      clause under root: 0.03
      heads less sure than 0.98: -0.15
      left-out less sure than 0.6: -0.13
      left-out less sure than 0.8: 0.06
      left-out less sure than 0.98: -0.11
      no probabilities: 0.08
      object agreement Sing with none: -0.07
      object before word ,: -0.08
      object ends NOUN before PUNCT: -0.05
      object ends PRON: 0.05
      object ends PROPN: 0.08
      object ends PROPN before PUNCT: -0.1
      object follows by 3: -0.1
      object follows by 5+: -0.08
      object follows by 8+: 0.1
      object head VERB -obl> NOUN: 0.1
      object head xpos NN: 0.06
      object holds ADJ <amod- NOUN: 0.09
      object holds ADP <case- NOUN: -0.07
      object holds DET <det- NOUN: -0.02
      object holds NOUN <compound- NOUN: -0.06
      object holds PRON <nmod:poss- NOUN: 0.09
      object less sure than 0.6: -0.13
      object less sure than 0.8: 0.09
      object less sure than 0.98: -0.09
      object parts 1: 0.01
      object path obj: 0.04
      object path obl: 0.06
      object skips ADP: 0.05
      object skips PUNCT: -0.08
      object starts DET: 0.07
      object starts DET after ADP: 0.08
      object words 13+: -0.16
      object words 5+: -0.05
      object words 8+: 0.14
      relation before word the: -0.09
      relation ends VERB before ADP: -0.13
      relation head has several punct: 0.09
      relation head xpos VBD: 0.08
      relation head xpos VBG: 0.1
      relation head xpos VBZ: -0.1
      relation less sure than 0.98: -0.09
      relation parts 1: 0.04
      relation starts AUX: 0.03
      relation starts AUX after PRON: -0.12
      relation starts VERB after PRON: 0.07
      relation words 3: -0.1
      root ADJ has nsubj: 0.14
      root NOUN has det: 0.15
      root VERB has advcl: -0.09
      root VERB has aux: 0.08
      root VERB has ccomp: 0.1
      root VERB has nsubj: 0.07
      root VERB has obj: -0.12
      root VERB has obl: 0.05
      root VERB has obl:unmarked: -0.16
      sentence ends with .: 0.06
      sentence ends with ?: -0.11
      sentence less sure than 0.5: -0.18
      sentence less sure than 0.6: 0.05
      sentence less sure than 0.7: 0.11
      sentence less sure than 0.8: 0.04
      sentence less sure than 0.9: -0.04
      sentence less sure than 0.98: -0.09
      sentence words 13+: 0.05
      sentence words 34+: -0.07
      subject across ADP: 0.1
      subject across AUX: 0.08
      subject after word none: 0.09
      subject agreement Sing3 with none: -0.11
      subject ends PRON: -0.09
      subject ends PROPN: 0.07
      subject head NOUN <nsubj- VERB: 0.14
      subject holds DET <det- NOUN: 0.06
      subject holds NOUN -nmod> NOUN: 0.11
      subject holds NOUN <nsubj- VERB: 0.13
      subject path nsubj: 0.01
      subject path up cop nsubj: 0.1
      subject precedes by 2: 0.09
      subject skips ADV: -0.1
      subject skips AUX: 0.08
      subject skips PART: 0.12
      subject starts DET: -0.08
      subject words 1: 0.07
      subject words 2: -0.08
