# Fitted by `oie-rules calibrate`. Weights are in log-odds: above 0 means more often right.
version: 1
confidence:
  threshold: 0.5
  floor: 0.8
  parsers:
    spacy/*:
      all words surer than 0.1: 0.1
      all words surer than 0.2: 0.08
      all words surer than 0.3: 0.04
      all words surer than 0.4: 0.05
      all words surer than 0.5: 0.04
      all words surer than 0.6: 0.03
      all words surer than 0.7: 0.05
      all words surer than 0.8: 0.07
      all words surer than 0.98: 0.04
      always: 0.07
      arguments 1: -0.03
      arguments 2: 0.21
      arguments 3: 0.08
      arguments 4: -0.07
      arguments 5+: -0.1
      clause under nmod: -0.15
      clause under nsubj: 0.06
      clause under obj: -0.03
      clause under root: 0.04
      clause under xcomp: 0.05
      heads less sure than 0.5: -0.1
      heads less sure than 0.7: -0.06
      heads less sure than 0.8: -0.05
      heads less sure than 0.9: -0.15
      heads less sure than 0.98: -0.1
      left-out less sure than 0.5: -0.1
      left-out less sure than 0.6: -0.05
      left-out less sure than 0.7: 0.04
      left-out less sure than 0.8: -0.13
      left-out less sure than 0.98: -0.06
      no probabilities: -0.29
      object across ADJ: 0.06
      object across ADP: 0.05
      object across DET: 0.06
      object across NOUN: -0.06
      object across PART: 0.03
      object across PRON: 0.02
      object across PROPN: 0.02
      object after word en: 0.1
      object after word for: -0.06
      object after word know: 0.16
      object after word to: -0.04
      object after word with: -0.05
      object agreement 2 with none: 0.08
      object agreement Plur with Plur3: -0.17
      object agreement Plur with none: 0.08
      object agreement Sing with Sing3: -0.08
      object agreement Sing with none: -0.01
      object agreement Sing3 with Sing3: -0.13
      object agreement none with Plur3: -0.12
      object agreement none with none: -0.04
      object before word (: 0.06
      object before word ): -0.17
      object before word ,: 0.03
      object before word .: 0.08
      object before word ?: 0.17
      object before word en: 0.09
      object before word for: -0.08
      object before word to: 0.05
      object ends ADJ: 0.02
      object ends ADJ before ADP: 0.1
      object ends ADJ before CCONJ: 0.21
      object ends ADJ before PUNCT: 0.07
      object ends NOUN before ADP: 0.09
      object ends NOUN before AUX: -0.09
      object ends NOUN before CCONJ: 0.03
      object ends NOUN before PUNCT: 0.02
      object ends NOUN before SCONJ: -0.05
      object ends NOUN before VERB: 0.08
      object ends NUM: 0.16
      object ends PRON before PUNCT: 0.06
      object ends PROPN: 0.07
      object ends PROPN before ADP: 0.07
      object ends PROPN before PRON: -0.14
      object ends PROPN before PUNCT: 0.07
      object follows by 13+: -0.17
      object follows by 21+: -0.27
      object follows by 4: -0.03
      object follows by 5+: -0.04
      object follows by 8+: -0.08
      object head ADV <advmod- VERB: 0.13
      object head AUX <cop- NOUN: -0.15
      object head NOUN -appos> PROPN: -0.19
      object head NOUN -conj> NOUN: 0.14
      object head NOUN -nmod> NOUN: 0.19
      object head NOUN <nsubj- VERB: -0.19
      object head PROPN -appos> PROPN: 0.2
      object head PROPN -conj> PROPN: 0.16
      object head VERB -advmod> ADV: -0.13
      object head VERB -ccomp> VERB: 0.07
      object head VERB -obj> NOUN: 0.04
      object head VERB -obj> PROPN: -0.06
      object head has several case: -0.16
      object head has several conj: -0.07
      object head has several nmod: -0.04
      object head has several nsubj: -0.38
      object head none -root> ADJ: 0.08
      object head none -root> NOUN: 0.1
      object head xpos AUX: -0.16
      object head xpos DT: 0.11
      object head xpos JJ: 0.05
      object head xpos NN: -0.04
      object head xpos NNP: -0.03
      object head xpos NOUN: 0.05
      object head xpos PPER: 0.15
      object head xpos RB: 0.07
      object head xpos VB: 0.07
      object head xpos VBZ: -0.09
      object holds ADJ -conj> ADJ: 0.24
      object holds ADP <case- NOUN: -0.01
      object holds ADP <case- PROPN: -0.1
      object holds ADP <mark- VERB: 0.05
      object holds ADV <advmod- ADJ: 0.1
      object holds AUX <aux- VERB: 0.12
      object holds AUX <aux:pass- VERB: -0.09
      object holds CCONJ <cc- PROPN: -0.07
      object holds CCONJ <cc- VERB: -0.08
      object holds NOUN -acl:relcl> VERB: 0.06
      object holds NOUN -acl> VERB: -0.05
      object holds NOUN -amod> ADJ: -0.04
      object holds NOUN -conj> ADJ: -0.14
      object holds NOUN -nmod> NOUN: 0.01
      object holds NOUN <compound- NOUN: 0.06
      object holds NOUN <nsubj:pass- VERB: 0.08
      object holds NOUN <obj- VERB: 0.12
      object holds NOUN <obl- VERB: 0.08
      object holds PRON <nmod:poss- NOUN: -0.02
      object holds PRON <nsubj- VERB: -0.03
      object holds PROPN -conj> PROPN: 0.15
      object holds PROPN <compound- NOUN: -0.06
      object holds PROPN <compound- PROPN: 0.06
      object holds PROPN <obl- VERB: 0.12
      object holds PUNCT <punct- PROPN: -0.05
      object holds VERB -advmod> ADV: -0.05
      object holds VERB -ccomp> ADJ: 0.11
      object holds VERB -obj> NOUN: 0.05
      object holds VERB -obj> PRON: -0.04
      object holds VERB -obj> PROPN: 0.08
      object holds VERB -obl:mod> NOUN: 0.08
      object holds none -root> ADJ: 0.1
      object holds none -root> NOUN: 0.15
      object lacks acl:relcl: 0.04
      object lacks advmod: -0.08
      object lacks appos: -0.06
      object lacks case: -0.03
      object lacks conj: 0.06
      object lacks mark: 0.07
      object lacks nsubj: -0.19
      object lacks punct: 0.09
      object less sure than 0.3: -0.11
      object less sure than 0.4: 0.03
      object less sure than 0.5: 0.08
      object less sure than 0.6: 0.01
      object less sure than 0.7: -0.05
      object less sure than 0.98: -0.06
      object parts 1: 0.11
      object parts 2: -0.16
      object path advmod: 0.04
      object path ccomp: -0.13
      object path nsubj: -0.13
      object path nsubj:pass: -0.26
      object path obj: 0.09
      object path obl:arg: 0.11
      object path obl:unmarked: -0.15
      object path up acl: -0.26
      object path up acl:relcl: 0.1
      object path up cop nmod: 0.11
      object path up cop xcomp: -0.13
      object precedes by 13+: 0.12
      object precedes by 2: -0.05
      object precedes by 3: -0.09
      object precedes by 4: -0.1
      object precedes by 5+: 0.03
      object skips ADV: -0.05
      object skips CCONJ: -0.13
      object skips DET: -0.09
      object skips NOUN: -0.13
      object skips PRON: -0.17
      object skips PROPN: -0.1
      object skips PUNCT: -0.24
      object skips SCONJ: -0.21
      object skips VERB: -0.15
      object starts ADJ: -0.07
      object starts ADV: -0.12
      object starts AUX: -0.22
      object starts DET: 0.06
      object starts DET after ADP: -0.04
      object starts DET after VERB: -0.04
      object starts NOUN: -0.12
      object starts NOUN after ADP: -0.04
      object starts NUM: 0.09
      object starts PART: -0.07
      object starts PRON: -0.08
      object starts PRON after ADP: 0.03
      object starts PRON after VERB: 0.06
      object starts PROPN after DET: -0.14
      object starts PROPN after NOUN: -0.15
      object starts PROPN after PUNCT: 0.07
      object starts SCONJ: 0.04
      object starts SCONJ after VERB: 0.25
      object starts VERB: -0.18
      object starts VERB after SCONJ: 0.13
      object starts VERB after VERB: 0.11
      object words 3: -0.02
      object words 5+: -0.06
      object words 8+: -0.1
      relation after word and: 0.08
      relation after word de: 0.13
      relation after word it: -0.06
      relation after word none: 0.14
      relation after word para: 0.17
      relation after word that: -0.08
      relation before word ,: 0.08
      relation before word .: 0.06
      relation before word a: 0.03
      relation before word by: -0.08
      relation before word de: 0.08
      relation before word en: 0.15
      relation before word for: 0.11
      relation before word por: -0.14
      relation before word with: 0.09
      relation ends ADJ before ADP: 0.08
      relation ends ADP: -0.1
      relation ends ADV: 0.07
      relation ends ADV before PUNCT: 0.14
      relation ends NOUN: 0.18
      relation ends NOUN before ADP: 0.22
      relation ends VERB: 0.05
      relation ends VERB before ADJ: -0.13
      relation ends VERB before ADV: -0.1
      relation ends VERB before DET: 0.04
      relation ends VERB before NOUN: 0.1
      relation ends VERB before PRON: -0.07
      relation ends VERB before PUNCT: 0.17
      relation ends VERB before SCONJ: 0.1
      relation ends VERB before VERB: -0.07
      relation head NOUN -acl:relcl> VERB: 0.05
      relation head NOUN -acl> VERB: 0.12
      relation head VERB -advcl> VERB: -0.04
      relation head VERB -ccomp> VERB: 0.05
      relation head VERB -xcomp> VERB: -0.04
      relation head has several advcl: -0.14
      relation head has several conj: -0.16
      relation head has several nsubj: -0.54
      relation head has several obj: -0.35
      relation head none -root> VERB: 0.03
      relation head xpos VB: -0.06
      relation head xpos VBD: 0.07
      relation head xpos VBN: -0.06
      relation head xpos VBP: 0.02
      relation head xpos VERB: -0.03
      relation holds ADV <advmod- ADJ: -0.09
      relation holds AUX <aux:pass- VERB: -0.06
      relation holds DET <det- NOUN: -0.19
      relation holds NOUN -acl> VERB: 0.12
      relation holds VERB -advcl> VERB: -0.05
      relation holds VERB -advmod> ADV: 0.05
      relation holds VERB -compound:prt> ADP: 0.05
      relation holds VERB -conj> VERB: 0.05
      relation holds VERB -xcomp> VERB: -0.05
      relation holds VERB <advcl- VERB: 0.08
      relation holds none -root> VERB: 0.15
      relation lacks advcl: -0.03
      relation lacks cc: 0.17
      relation lacks conj: 0.03
      relation lacks dep: -0.15
      relation lacks mark: 0.21
      relation lacks nsubj: -0.06
      relation lacks obl: 0.04
      relation lacks parataxis: -0.09
      relation lacks punct: 0.03
      relation less sure than 0.5: 0.05
      relation less sure than 0.6: -0.11
      relation less sure than 0.7: 0.02
      relation less sure than 0.9: -0.08
      relation less sure than 0.98: -0.09
      relation parts 0: 0.12
      relation parts 1: 0.07
      relation parts 2: -0.02
      relation starts ADV: -0.08
      relation starts ADV after NOUN: -0.13
      relation starts AUX after CCONJ: 0.09
      relation starts AUX after NOUN: -0.13
      relation starts AUX after PRON: -0.07
      relation starts AUX after PROPN: -0.19
      relation starts AUX after PUNCT: 0.09
      relation starts AUX after VERB: -0.14
      relation starts AUX after none: 0.08
      relation starts NOUN: 0.14
      relation starts PRON: 0.08
      relation starts PRON after PRON: 0.11
      relation starts VERB: -0.08
      relation starts VERB after ADJ: -0.12
      relation starts VERB after ADP: -0.08
      relation starts VERB after CCONJ: -0.05
      relation starts VERB after NOUN: -0.11
      relation starts VERB after PART: 0.15
      relation starts VERB after PRON: 0.01
      relation starts VERB after PUNCT: 0.1
      relation starts VERB after SCONJ: 0.19
      relation starts VERB after VERB: -0.1
      relation words 0: 0.12
      relation words 1: 0.08
      relation words 2: 0.1
      relation words 3: 0.09
      root ADJ has advmod: -0.07
      root ADJ has cop: 0.08
      root ADJ has obl: -0.05
      root NOUN has amod: 0.15
      root NOUN has appos: -0.11
      root NOUN has case: -0.09
      root NOUN has compound: -0.09
      root NOUN has cop: 0.06
      root NOUN has det: -0.02
      root NOUN has nmod: -0.15
      root NOUN has nsubj: 0.15
      root NOUN has nummod: -0.19
      root NOUN has punct: -0.12
      root PROPN has obl: 0.19
      root VERB has aux: -0.03
      root VERB has aux:pass: -0.07
      root VERB has aux:tense: 0.05
      root VERB has ccomp: 0.09
      root VERB has cop: -0.14
      root VERB has csubj: 0.14
      root VERB has dep: -0.09
      root VERB has expl: -0.1
      root VERB has iobj: -0.12
      root VERB has mark: -0.21
      root VERB has nsubj:pass: 0.17
      root VERB has obj: -0.02
      root VERB has obl:arg: 0.03
      root VERB has obl:unmarked: -0.1
      root VERB has punct: 0.03
      root VERB has xcomp: -0.04
      rule event: -0.07
      rule implied-event: 0.03
      rule noun-event: 0.28
      sentence ends with !: -0.08
      sentence ends with .: 0.01
      sentence ends with ?: -0.11
      sentence less sure than 0.4: -0.12
      sentence less sure than 0.5: -0.06
      sentence less sure than 0.6: -0.05
      sentence less sure than 0.7: -0.06
      sentence less sure than 0.8: 0.04
      sentence less sure than 0.98: 0.01
      sentence words 21+: 0.03
      sentence words 34+: 0.03
      sentence words 5+: 0.07
      sentence words 8+: 0.01
      subject across ADJ: -0.03
      subject across ADP: 0.02
      subject across AUX: 0.12
      subject across NOUN: -0.11
      subject across PRON: -0.07
      subject across PROPN: -0.06
      subject after word ": 0.04
      subject after word (: -0.15
      subject after word ,: 0.14
      'subject after word :': -0.36
      subject after word ;: 0.27
      subject after word and: 0.06
      subject after word but: 0.1
      subject after word if: 0.2
      subject after word none: 0.09
      subject after word that: 0.06
      subject agreement Plur with Plur: 0.1
      subject agreement Plur with Plur3: 0.26
      subject agreement Plur with Sing: -0.13
      subject agreement Plur with Sing3: -0.19
      subject agreement Plur with none: 0.04
      subject agreement Plur3 with none: -0.1
      subject agreement Sing with Sing3: 0.17
      subject agreement Sing with none: -0.1
      subject agreement Sing3 with Sing3: 0.18
      subject agreement none with Sing3: 0.12
      subject before word 's: -0.1
      subject before word has: 0.09
      subject before word have: -0.05
      subject before word is: -0.03
      subject before word that: 0.11
      subject before word was: -0.02
      subject before word who: 0.14
      subject ends ADJ before VERB: -0.09
      subject ends NOUN: 0.08
      subject ends NOUN before ADP: -0.13
      subject ends NOUN before ADV: 0.06
      subject ends NOUN before AUX: 0.07
      subject ends NOUN before PRON: 0.01
      subject ends NOUN before VERB: 0.02
      subject ends PRON: 0.08
      subject ends PROPN: 0.09
      subject ends PROPN before AUX: 0.06
      subject ends PROPN before PUNCT: 0.04
      subject ends PROPN before VERB: 0.03
      subject follows by 1: 0.06
      subject follows by 8+: -0.19
      subject head NOUN -appos> PROPN: -0.16
      subject head NOUN -nmod> NOUN: -0.03
      subject head NOUN <nsubj- VERB: 0.05
      subject head PRON <nsubj- ADJ: 0.07
      subject head PRON <nsubj- VERB: 0.14
      subject head PRON <nsubj:pass- VERB: 0.07
      subject head PROPN -conj> PROPN: 0.14
      subject head PROPN <nsubj- VERB: 0.09
      subject head PROPN <nsubj:pass- VERB: 0.09
      subject head VERB -obj> NOUN: -0.06
      subject head VERB -obl:agent> NOUN: -0.13
      subject head VERB -obl:agent> PROPN: 0.13
      subject head has several compound: 0.06
      subject head xpos NN: 0.11
      subject head xpos NNP: -0.02
      subject head xpos PRP: 0.09
      subject holds ADJ <amod- NOUN: 0.05
      subject holds ADP <case- NOUN: -0.07
      subject holds ADV <advmod- ADJ: -0.13
      subject holds DET <det- NOUN: 0.01
      subject holds NOUN -acl:relcl> VERB: 0.14
      subject holds NOUN -amod> ADJ: 0.09
      subject holds NOUN -nmod> NOUN: 0.08
      subject holds NOUN <compound- NOUN: 0.06
      subject holds NOUN <nsubj:pass- VERB: -0.08
      subject holds PRON <nsubj- ADJ: 0.08
      subject holds PRON <nsubj- VERB: 0.08
      subject holds PRON <nsubj:pass- VERB: 0.12
      subject holds PROPN -conj> PROPN: -0.03
      subject holds PROPN -flat> PROPN: 0.1
      subject holds PROPN <nsubj- VERB: 0.06
      subject holds PROPN <nsubj:pass- VERB: 0.09
      subject holds VERB -obl:agent> NOUN: -0.09
      subject holds VERB <amod- NOUN: 0.12
      subject lacks acl: -0.06
      subject lacks acl:relcl: 0.1
      subject lacks case: -0.1
      subject lacks conj: 0.17
      subject lacks det: 0.07
      subject lacks parataxis: 0.14
      subject lacks punct: -0.07
      subject less sure than 0.9: -0.01
      subject less sure than 0.98: -0.03
      subject parts 0: 0.02
      subject parts 1: 0.09
      subject path expl: 0.12
      subject path nsubj: 0.07
      subject path nsubj:pass: 0.12
      subject path up acl: -0.23
      subject path up acl:relcl: 0.16
      subject path up advcl nsubj: -0.07
      subject path up cop nsubj: 0.12
      subject precedes by 2: 0.03
      subject precedes by 3: 0.04
      subject precedes by 4: 0.05
      subject precedes by 8+: 0.06
      subject skips ADP: -0.03
      subject skips ADV: -0.05
      subject skips AUX: -0.03
      subject skips CCONJ: -0.1
      subject skips DET: -0.11
      subject skips NOUN: -0.09
      subject skips PART: -0.1
      subject skips PRON: -0.02
      subject skips PROPN: 0.05
      subject skips PUNCT: -0.14
      subject skips SCONJ: -0.29
      subject skips VERB: -0.09
      subject starts DET: 0.19
      subject starts DET after ADP: -0.11
      subject starts DET after CCONJ: 0.12
      subject starts DET after VERB: -0.16
      subject starts DET after none: 0.08
      subject starts NOUN after ADP: -0.11
      subject starts PRON: -0.01
      subject starts PRON after AUX: 0.22
      subject starts PRON after CCONJ: 0.1
      subject starts PRON after NOUN: -0.13
      subject starts PRON after PRON: -0.19
      subject starts PRON after SCONJ: 0.15
      subject starts PRON after VERB: 0.08
      subject starts PRON after none: 0.05
      subject starts PROPN: 0.09
      subject starts PROPN after ADP: 0.18
      subject starts PROPN after PROPN: -0.14
      subject starts PROPN after none: 0.23
      subject words 0: 0.02
      subject words 1: 0.05
      subject words 2: 0.03
      subject words 3: 0.03
    spacy/en_*:
      all words surer than 0.1: 0.08
      all words surer than 0.2: 0.01
      all words surer than 0.3: 0.05
      all words surer than 0.4: 0.01
      all words surer than 0.5: 0.06
      all words surer than 0.6: 0.03
      all words surer than 0.7: -0.04
      all words surer than 0.8: -0.05
      all words surer than 0.9: 0.02
      all words surer than 0.98: 0.12
      always: 0.08
      arguments 2: 0.01
      arguments 3: 0.07
      clause under advcl: 0.05
      clause under ccomp: -0.05
      clause under conj: -0.13
      clause under nsubj: 0.03
      clause under obj: -0.1
      clause under obl:agent: -0.2
      clause under root: 0.04
      heads less sure than 0.5: -0.06
      heads less sure than 0.6: -0.05
      heads less sure than 0.7: -0.04
      heads less sure than 0.8: -0.14
      heads less sure than 0.98: -0.07
      left-out less sure than 0.4: 0.07
      left-out less sure than 0.6: -0.02
      left-out less sure than 0.7: -0.04
      left-out less sure than 0.8: -0.03
      left-out less sure than 0.9: -0.11
      left-out less sure than 0.98: 0.03
      no probabilities: -0.18
      object across ADP: -0.06
      object across AUX: -0.08
      object across DET: 0.01
      object across NOUN: 0.07
      object across NUM: 0.08
      object across PART: 0.11
      object across PRON: 0.09
      object after word ": 0.15
      object after word ,: 0.07
      object after word for: -0.05
      object after word know: 0.16
      object after word none: -0.12
      object after word to: -0.04
      object after word was: -0.12
      object after word with: -0.05
      object agreement 2 with none: 0.08
      object agreement Plur with Sing3: -0.05
      object agreement Sing with Sing3: -0.05
      object agreement Sing with none: 0.11
      object agreement none with Sing3: -0.05
      object before word !: 0.17
      object before word ,: 0.06
      object before word .: 0.09
      object before word ?: 0.23
      object before word for: -0.08
      object before word none: -0.1
      object before word to: 0.05
      object ends ADJ: -0.13
      object ends ADJ before PUNCT: 0.08
      object ends ADV: 0.09
      object ends ADV before PUNCT: 0.07
      object ends NOUN: -0.06
      object ends NOUN before ADP: 0.05
      object ends NOUN before PUNCT: -0.03
      object ends NUM: 0.13
      object ends NUM before PUNCT: 0.02
      object ends PRON: 0.04
      object ends PRON before ADV: 0.15
      object ends PRON before PUNCT: -0.08
      object follows by 1: -0.07
      object follows by 13+: -0.05
      object follows by 21+: -0.13
      object follows by 3: -0.07
      object follows by 4: -0.11
      object follows by 5+: -0.03
      object follows by 8+: -0.02
      object head NOUN -conj> NOUN: 0.07
      object head NOUN -nmod> NOUN: -0.08
      object head NOUN -nmod> PROPN: -0.18
      object head NOUN <obl- VERB: 0.08
      object head VERB -obj> NOUN: -0.1
      object head VERB -obj> PROPN: -0.16
      object head VERB -obl> NOUN: 0.02
      object head has several punct: -0.04
      object head none -root> NOUN: -0.11
      object head xpos DT: 0.11
      object head xpos JJ: 0.05
      object head xpos NN: -0.04
      object head xpos NNP: -0.03
      object head xpos RB: 0.07
      object head xpos VB: 0.07
      object head xpos VBZ: -0.09
      object holds ADJ <amod- NOUN: 0.07
      object holds ADP <case- NOUN: -0.03
      object holds ADP <case- PROPN: -0.03
      object holds CCONJ <cc- PROPN: -0.11
      object holds DET <det- ADJ: 0.13
      object holds DET <det- NOUN: 0.11
      object holds DET <det- PROPN: 0.08
      object holds NOUN -nmod> NOUN: -0.01
      object holds NOUN <compound- NOUN: 0.05
      object holds NOUN <obl- VERB: 0.09
      object holds PRON <nmod:poss- NOUN: -0.05
      object holds PRON <nsubj- VERB: -0.11
      object holds PROPN <compound- NOUN: -0.07
      object holds PROPN <compound- PROPN: 0.05
      object holds PUNCT <punct- NOUN: 0.05
      object holds PUNCT <punct- VERB: -0.1
      object holds VERB -advcl> VERB: 0.11
      object holds VERB -advmod> ADV: -0.09
      object holds VERB -ccomp> ADJ: 0.11
      object holds VERB -conj> VERB: 0.17
      object holds VERB -obj> PRON: -0.02
      object holds VERB -obl> NOUN: 0.06
      object holds VERB -obl> PRON: -0.08
      object holds VERB <amod- NOUN: 0.1
      object holds none -root> NOUN: -0.07
      object lacks appos: -0.09
      object lacks case: -0.02
      object lacks mark: 0.15
      object lacks punct: -0.08
      object less sure than 0.4: 0.07
      object less sure than 0.7: 0.06
      object less sure than 0.98: -0.06
      object parts 1: 0.04
      object path advcl: 0.08
      object path ccomp: -0.06
      object path obj: -0.06
      object path obj nmod: 0.09
      object path obl: 0.01
      object path obl:unmarked: -0.15
      object path up acl: -0.2
      object path up acl:relcl: 0.1
      object path up cop obl: 0.12
      object precedes by 13+: 0.14
      object skips ADJ: 0.06
      object skips ADP: -0.09
      object skips ADV: -0.07
      object skips AUX: 0.07
      object skips CCONJ: -0.06
      object skips PART: -0.09
      object skips PRON: -0.09
      object skips PROPN: -0.06
      object skips PUNCT: -0.05
      object skips SCONJ: -0.06
      object starts ADJ: 0.09
      object starts ADJ after ADP: 0.1
      object starts ADV: -0.12
      object starts DET after ADP: -0.04
      object starts DET after AUX: -0.11
      object starts NOUN: 0.03
      object starts NOUN after ADP: 0.05
      object starts PRON after VERB: 0.1
      object starts PROPN: 0.1
      object starts PROPN after PUNCT: 0.15
      object starts VERB after SCONJ: 0.13
      object words 1: -0.07
      object words 13+: -0.13
      object words 2: 0.03
      object words 3: -0.06
      object words 5+: -0.05
      object words 8+: 0.07
      relation after word ,: -0.07
      relation after word and: 0.08
      relation after word it: -0.06
      relation after word that: -0.08
      relation before word .: 0.16
      relation before word a: 0.08
      relation before word by: -0.08
      relation before word for: 0.11
      relation before word with: 0.09
      relation ends AUX: -0.04
      relation ends AUX before ADJ: -0.09
      relation ends AUX before DET: -0.08
      relation ends NOUN before ADP: 0.07
      relation ends VERB before ADP: 0.05
      relation ends VERB before ADV: -0.14
      relation ends VERB before PRON: 0.03
      relation ends VERB before PUNCT: 0.01
      relation head AUX <cop- NOUN: 0.07
      relation head NOUN -acl> VERB: 0.13
      relation head VERB -advcl> VERB: 0.13
      relation head VERB -ccomp> VERB: 0.08
      relation head VERB -conj> VERB: -0.08
      relation head VERB -xcomp> VERB: 0.11
      relation head VERB <ccomp- VERB: -0.16
      relation head xpos VB: -0.06
      relation head xpos VBD: 0.07
      relation head xpos VBN: -0.06
      relation head xpos VBP: 0.02
      relation holds AUX <cop- NOUN: 0.06
      relation holds NOUN -acl> VERB: 0.14
      relation holds VERB -advcl> VERB: 0.1
      relation holds VERB -ccomp> VERB: 0.06
      relation holds VERB -compound:prt> ADP: 0.12
      relation holds VERB -xcomp> VERB: 0.11
      relation holds VERB <advcl- VERB: 0.13
      relation holds VERB <ccomp- VERB: -0.15
      relation holds none -root> VERB: 0.12
      relation lacks advmod: 0.07
      relation lacks aux:pass: 0.08
      relation lacks cc: -0.01
      relation lacks mark: 0.09
      relation lacks obl: 0.15
      relation lacks punct: -0.05
      relation less sure than 0.5: 0.09
      relation less sure than 0.8: 0.01
      relation less sure than 0.9: 0.05
      relation less sure than 0.98: -0.02
      relation parts 0: 0.12
      relation parts 1: 0.04
      relation starts AUX: 0.06
      relation starts AUX after PROPN: -0.1
      relation starts VERB after PART: 0.1
      relation starts VERB after PUNCT: 0.07
      relation words 0: 0.12
      relation words 1: 0.08
      relation words 2: 0.04
      relation words 3: -0.04
      root ADJ has advcl: 0.11
      root ADJ has nsubj: 0.11
      root ADJ has punct: -0.11
      root NOUN has acl:relcl: -0.17
      root NOUN has advmod: 0.1
      root NOUN has amod: -0.06
      root NOUN has compound: -0.08
      root NOUN has conj: -0.05
      root NOUN has cop: 0.05
      root NOUN has nmod: 0.05
      root NOUN has nsubj: 0.11
      root NOUN has punct: -0.08
      root VERB has advcl: -0.05
      root VERB has advmod: -0.02
      root VERB has aux:pass: -0.05
      root VERB has ccomp: -0.1
      root VERB has conj: 0.06
      root VERB has nsubj: 0.06
      root VERB has nsubj:pass: 0.14
      root VERB has obj: 0.04
      root VERB has obl: 0.02
      root VERB has obl:unmarked: -0.1
      root VERB has punct: -0.04
      rule event: -0.07
      rule implied-event: 0.03
      sentence ends with .: 0.14
      sentence ends with ?: -0.1
      sentence less sure than 0.4: -0.03
      sentence less sure than 0.5: -0.11
      sentence less sure than 0.7: -0.1
      sentence less sure than 0.8: -0.05
      sentence less sure than 0.98: 0.01
      sentence starts small: -0.18
      sentence words 13+: 0.03
      sentence words 21+: 0.01
      sentence words 34+: -0.06
      sentence words 55+: 0.08
      sentence words 8+: 0.05
      subject across ADV: 0.13
      subject across AUX: 0.07
      subject across NOUN: -0.07
      subject across PROPN: 0.05
      subject after word ": 0.1
      subject after word ,: 0.09
      'subject after word :': -0.25
      subject after word and: 0.06
      subject after word but: 0.1
      subject after word if: 0.2
      subject after word none: -0.04
      subject after word that: 0.06
      subject agreement Plur with none: 0.11
      subject agreement Plur1 with none: 0.06
      subject agreement Sing with none: -0.03
      subject agreement Sing3 with Sing3: 0.04
      subject before word 's: -0.1
      subject before word has: 0.09
      subject before word have: -0.05
      subject before word that: 0.11
      subject before word was: -0.03
      subject before word who: 0.14
      subject ends NOUN: 0.05
      subject ends NOUN before ADV: 0.13
      subject ends NOUN before AUX: 0.14
      subject ends NOUN before PRON: 0.19
      subject ends NOUN before PUNCT: -0.16
      subject ends NOUN before VERB: 0.07
      subject ends PRON: 0.06
      subject ends PRON before ADV: -0.08
      subject ends PRON before VERB: -0.02
      subject ends PROPN: 0.11
      subject ends PROPN before PUNCT: 0.18
      subject head NOUN -appos> PROPN: 0.2
      subject head PRON <nsubj- NOUN: 0.14
      subject head PRON <nsubj- VERB: -0.01
      subject head PROPN <nsubj- NOUN: 0.09
      subject head PROPN <nsubj- VERB: -0.04
      subject head has several amod: 0.13
      subject head has several compound: 0.06
      subject head xpos NN: 0.02
      subject head xpos NNP: -0.02
      subject head xpos PRP: 0.09
      subject holds ADP <case- NOUN: 0.11
      subject holds DET <det- NOUN: 0.09
      subject holds NOUN -appos> PROPN: 0.21
      subject holds NOUN <compound- NOUN: 0.05
      subject holds PROPN -flat> PROPN: 0.09
      subject holds PROPN <nsubj- NOUN: 0.11
      subject holds PROPN <nsubj- VERB: -0.04
      subject holds VERB <amod- NOUN: 0.14
      subject lacks parataxis: 0.12
      subject lacks punct: -0.07
      subject less sure than 0.5: -0.13
      subject less sure than 0.7: 0.1
      subject less sure than 0.8: 0.07
      subject less sure than 0.9: -0.09
      subject parts 1: 0.06
      subject path expl: 0.09
      subject path nsubj: -0.15
      subject path up cop nsubj: -0.03
      subject precedes by 1: 0.11
      subject precedes by 13+: 0.07
      subject precedes by 2: -0.02
      subject precedes by 8+: -0.05
      subject skips ADJ: 0.07
      subject skips ADP: 0.14
      subject skips ADV: -0.05
      subject skips AUX: -0.13
      subject skips CCONJ: -0.13
      subject skips DET: 0.08
      subject skips PART: -0.15
      subject skips PRON: -0.05
      subject skips PROPN: -0.07
      subject skips PUNCT: -0.08
      subject skips SCONJ: -0.05
      subject skips VERB: -0.06
      subject starts DET after PUNCT: -0.12
      subject starts DET after VERB: -0.08
      subject starts NOUN: 0.11
      subject starts PRON: 0.06
      subject starts PRON after CCONJ: 0.12
      subject starts PRON after PUNCT: -0.07
      subject starts PRON after SCONJ: -0.08
      subject starts PRON after VERB: 0.2
      subject starts PRON after none: 0.1
      subject starts PROPN: 0.15
      subject starts PROPN after NOUN: 0.12
      subject words 2: 0.07
      subject words 3: 0.04
    spacy/de_*:
      all words surer than 0.1: 0.03
      all words surer than 0.9: 0.09
      always: -0.06
      arguments 2: 0.13
      heads less sure than 0.6: 0.1
      heads less sure than 0.8: -0.07
      heads less sure than 0.9: -0.05
      object after word ,: 0.12
      object agreement Sing with none: -0.15
      object before word .: 0.04
      object ends NOUN: 0.09
      object ends NOUN before PUNCT: 0.06
      object head xpos PPER: 0.15
      object holds NOUN -nmod> NOUN: 0.06
      object lacks case: -0.1
      object less sure than 0.8: -0.07
      object less sure than 0.98: 0.1
      object parts 1: 0.04
      object path obj: 0.09
      object starts DET after ADP: 0.13
      object words 2: 0.04
      relation before word .: -0.1
      relation ends VERB: -0.04
      relation holds AUX <aux- VERB: 0.11
      relation lacks mark: 0.09
      relation lacks punct: 0.09
      relation less sure than 0.9: -0.1
      relation parts 1: -0.07
      relation starts AUX: 0.03
      relation starts VERB: -0.05
      relation words 1: -0.12
      relation words 2: -0.07
      relation words 3: 0.16
      root VERB has conj: -0.16
      root VERB has nsubj: 0.07
      root VERB has punct: 0.02
      sentence ends with .: -0.02
      sentence less sure than 0.4: -0.09
      sentence less sure than 0.5: -0.05
      subject after word none: -0.05
      subject agreement Plur with Plur3: 0.08
      subject ends NOUN: 0.06
      subject head xpos NN: 0.08
      subject parts 1: 0.06
      subject starts PRON after none: -0.1
      subject words 1: 0.17
    spacy/es_*:
      all words surer than 0.2: 0.04
      all words surer than 0.4: 0.05
      always: 0.08
      clause under root: -0.09
      heads less sure than 0.7: -0.05
      heads less sure than 0.8: 0.05
      heads less sure than 0.9: -0.08
      heads less sure than 0.98: 0.06
      left-out less sure than 0.7: 0.03
      left-out less sure than 0.98: -0.05
      object across ADP: 0.06
      object across AUX: 0.09
      object across NOUN: 0.09
      object after word en: 0.07
      object agreement Sing with none: 0.11
      object agreement none with Plur3: -0.1
      object follows by 1: 0.09
      object head VERB -obl> NOUN: -0.02
      object head xpos NOUN: 0.02
      object holds ADP <case- NOUN: 0.09
      object holds NOUN -acl> VERB: -0.12
      object holds VERB -obj> NOUN: -0.05
      object holds VERB -obl> PROPN: 0.14
      object lacks case: -0.09
      object lacks punct: 0.09
      object less sure than 0.7: -0.03
      object less sure than 0.8: 0.13
      object less sure than 0.9: -0.05
      object less sure than 0.98: -0.06
      object parts 1: -0.09
      object path obl: 0.05
      object precedes by 5+: 0.1
      object skips NOUN: -0.08
      object starts DET: 0.09
      object starts NOUN: 0.05
      object starts NOUN after ADP: 0.12
      object words 3: -0.08
      object words 5+: -0.1
      relation after word ,: 0.16
      relation after word que: 0.05
      relation ends VERB: 0.07
      relation head xpos VERB: 0.04
      relation lacks mark: -0.08
      relation words 1: 0.03
      root VERB has advmod: 0.14
      root VERB has ccomp: 0.1
      root VERB has expl:pass: -0.14
      root VERB has nsubj: -0.05
      root VERB has obj: -0.08
      root VERB has obl: -0.07
      root VERB has punct: 0.08
      rule event: -0.15
      sentence less sure than 0.4: 0.03
      sentence less sure than 0.5: -0.05
      sentence less sure than 0.6: -0.08
      sentence less sure than 0.7: 0.03
      sentence less sure than 0.8: 0.09
      sentence less sure than 0.98: 0.04
      sentence words 34+: -0.07
      subject after word ,: 0.11
      subject after word none: 0.14
      subject agreement Sing with Sing3: 0.03
      subject before word ,: -0.13
      subject ends PROPN: -0.04
      subject head xpos NOUN: -0.09
      subject less sure than 0.6: 0.12
      subject less sure than 0.98: -0.06
      subject parts 0: 0.05
      subject parts 1: -0.03
      subject path nsubj: -0.03
      subject precedes by 2: -0.06
      subject skips CCONJ: 0.07
      subject skips DET: -0.1
      subject words 0: 0.05
      subject words 2: -0.07
      subject words 4: 0.16
    spacy/fr_*:
      all words surer than 0.9: -0.06
      always: 0.05
      clause under root: -0.1
      heads less sure than 0.6: 0.09
      heads less sure than 0.8: 0.1
      heads less sure than 0.9: -0.05
      left-out less sure than 0.98: -0.11
      object across DET: 0.05
      object across NOUN: -0.15
      object agreement Sing with Sing: -0.09
      object agreement Sing with Sing3: -0.09
      object agreement Sing with none: 0.13
      object ends ADJ: 0.09
      object ends PROPN: 0.09
      object follows by 2: 0.09
      object head xpos NOUN: -0.08
      object holds NOUN -amod> ADJ: -0.08
      object holds VERB -obl:mod> NOUN: 0.08
      object lacks case: 0.07
      object less sure than 0.6: 0.09
      object less sure than 0.7: 0.05
      object less sure than 0.98: -0.09
      object skips ADP: 0.06
      object starts DET: 0.04
      object starts DET after VERB: -0.02
      object starts NOUN: -0.12
      object words 2: -0.04
      object words 5+: 0.06
      object words 8+: -0.08
      relation head none -root> VERB: 0.08
      relation head xpos VERB: -0.09
      relation holds none -root> VERB: 0.12
      relation lacks punct: -0.15
      relation words 3: -0.13
      root NOUN has amod: 0.13
      root VERB has aux:tense: 0.05
      root VERB has nsubj: -0.08
      root VERB has punct: -0.07
      rule event: -0.06
      sentence ends with .: -0.03
      sentence less sure than 0.6: -0.05
      sentence less sure than 0.7: -0.04
      sentence less sure than 0.8: 0.04
      sentence less sure than 0.98: -0.08
      subject after word none: 0.1
      subject ends PRON before VERB: 0.2
      subject head NOUN <nsubj- VERB: 0.06
      subject head xpos NOUN: 0.03
      subject holds DET <det- NOUN: -0.07
      subject holds NOUN -amod> ADJ: 0.09
      subject less sure than 0.9: 0.09
      subject parts 0: -0.17
      subject parts 1: 0.15
      subject path nsubj: 0.04
      subject precedes by 3: 0.12
      subject skips PUNCT: -0.11
      subject starts DET: 0.01
      subject starts PRON: -0.06
      subject starts PRON after none: 0.09
      subject words 0: -0.17
      subject words 3: 0.17
    spacy/it_*:
      all words surer than 0.1: 0.08
      always: -0.05
      arguments 2: 0.04
      heads less sure than 0.98: -0.04
      object across ADP: 0.09
      object after word per: -0.26
      object ends NOUN: 0.01
      object follows by 2: 0.07
      object lacks punct: 0.15
      object path obl: 0.13
      relation ends VERB before ADP: -0.14
      relation parts 1: 0.06
      relation words 2: 0.13
      root VERB has advcl: -0.13
      root VERB has aux: -0.12
      root VERB has nsubj: -0.16
      root VERB has punct: 0.06
      rule event: 0.06
      sentence ends with .: -0.05
      sentence less sure than 0.7: 0.09
      sentence less sure than 0.8: 0.07
      sentence less sure than 0.9: -0.06
      sentence words 21+: -0.09
      subject less sure than 0.9: -0.1
      subject parts 1: -0.13
      subject path nsubj: 0.15
      subject skips ADP: -0.17
      subject starts DET: 0.03
      subject words 1: -0.13
    spacy/pt_*:
      all words surer than 0.2: 0.1
      all words surer than 0.3: -0.08
      all words surer than 0.7: 0.11
      all words surer than 0.8: 0.07
      always: 0.18
      arguments 3: -0.09
      heads less sure than 0.98: 0.08
      left-out less sure than 0.6: 0.1
      left-out less sure than 0.8: -0.08
      left-out less sure than 0.9: 0.05
      object ends ADJ: 0.1
      object head VERB -obl> NOUN: 0.11
      object head xpos NOUN: 0.1
      object holds DET <det- NOUN: -0.04
      object holds NOUN -nmod> NOUN: 0.11
      object holds VERB -obj> NOUN: 0.1
      object lacks case: 0.05
      object lacks punct: -0.05
      object less sure than 0.9: -0.05
      object less sure than 0.98: -0.06
      object parts 1: 0.07
      object path up cop: 0.16
      object path xcomp: 0.15
      object skips ADP: 0.01
      object starts DET: -0.11
      object starts NOUN: -0.08
      object starts NOUN after ADP: -0.12
      object words 8+: -0.1
      relation ends VERB: -0.07
      relation head VERB -advcl> VERB: -0.2
      relation lacks punct: 0.06
      relation parts 1: 0.04
      relation starts AUX: -0.06
      root VERB has ccomp: 0.07
      root VERB has punct: 0.09
      sentence ends with .: -0.17
      sentence less sure than 0.6: 0.04
      sentence less sure than 0.7: -0.05
      sentence less sure than 0.8: -0.04
      sentence less sure than 0.98: 0.06
      sentence words 21+: -0.09
      sentence words 34+: 0.1
      subject across NOUN: -0.14
      subject after word none: 0.05
      subject holds NOUN <nsubj- VERB: -0.06
      subject precedes by 1: -0.16
      subject skips DET: -0.14
      subject starts DET: 0.04
      subject starts PROPN: -0.14
    spacy/nl_*:
      always: 0.16
      relation lacks punct: 0.09
      sentence less sure than 0.6: 0.04
      sentence words 13+: -0.09
      subject parts 1: 0.17
      subject words 1: 0.13
    spacy/*_trf:
      all words surer than 0.1: -0.05
      all words surer than 0.2: -0.04
      all words surer than 0.3: -0.05
      all words surer than 0.4: -0.04
      all words surer than 0.5: 0.04
      all words surer than 0.6: -0.05
      all words surer than 0.7: -0.09
      all words surer than 0.9: -0.03
      arguments 2: 0.05
      arguments 3: -0.08
      heads less sure than 0.98: -0.08
      left-out less sure than 0.6: -0.11
      left-out less sure than 0.8: 0.1
      left-out less sure than 0.98: -0.06
      no probabilities: 0.09
      object across DET: 0.08
      object before word ,: -0.11
      object ends NOUN: -0.06
      object follows by 2: 0.08
      object follows by 5+: -0.1
      object head VERB -obl> NOUN: 0.11
      object head xpos NN: 0.02
      object holds ADP <case- NOUN: -0.12
      object holds DET <det- NOUN: -0.05
      object holds NOUN -nmod> NOUN: 0.06
      object holds NOUN <compound- NOUN: -0.08
      object holds PRON <nmod:poss- NOUN: 0.09
      object less sure than 0.6: -0.11
      object path obj: 0.1
      object starts DET after ADP: 0.12
      object words 2: -0.07
      relation ends VERB before ADP: -0.12
      relation head VERB -ccomp> VERB: 0.13
      relation head has several punct: 0.09
      relation head xpos VBD: 0.09
      relation head xpos VBN: -0.11
      relation holds none -root> VERB: 0.01
      relation parts 1: 0.1
      relation starts AUX after PRON: -0.12
      relation starts VERB after PRON: 0.06
      relation words 3: -0.07
      root ADJ has nsubj: 0.16
      root NOUN has det: 0.14
      root VERB has advcl: -0.12
      root VERB has aux: 0.1
      root VERB has ccomp: 0.11
      root VERB has conj: 0.03
      root VERB has nsubj: 0.06
      root VERB has obj: -0.15
      root VERB has obl:unmarked: -0.18
      root VERB has punct: -0.01
      rule event: 0.13
      sentence ends with ?: -0.14
      sentence less sure than 0.5: -0.12
      sentence less sure than 0.6: 0.04
      sentence less sure than 0.7: 0.07
      sentence less sure than 0.8: 0.03
      sentence less sure than 0.9: -0.05
      sentence less sure than 0.98: -0.13
      subject across AUX: 0.15
      subject after word none: 0.08
      subject agreement Sing3 with none: -0.12
      subject before word was: -0.14
      subject ends PRON: -0.11
      subject head NOUN <nsubj- VERB: 0.12
      subject holds DET <det- NOUN: 0.09
      subject holds NOUN <nsubj- VERB: 0.11
      subject parts 1: -0.07
      subject path nsubj: 0.01
      subject path up cop nsubj: 0.09
      subject precedes by 2: 0.06
      subject skips ADJ: -0.09
      subject skips ADV: -0.11
      subject starts DET: -0.09
      subject words 1: 0.13
