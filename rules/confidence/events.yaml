# Fitted by `oie-rules calibrate`. Weights are in log-odds: above 0 means more often right.
version: 1
confidence:
  threshold: 0.5
  floor: 0.8
  parsers:
    spacy/*:
      always: 0.41
      clause acl VB under NN: 0.1
      clause acl VBG under NNS: 0.08
      clause acl VERB under NOUN: 0.03
      clause acl at distance 3: 0.09
      clause acl has mark: 0.21
      clause acl has obj: 0.04
      clause acl has obl:agent: -0.09
      clause acl has punct: -0.06
      clause acl under nmod: -0.1
      clause acl under nsubj: 0.21
      clause acl under obj: -0.07
      clause acl:relcl VBD under NN: 0.05
      clause acl:relcl at distance 2: 0.04
      clause acl:relcl at distance 3: 0.05
      clause acl:relcl at distance 5+: 0.05
      clause acl:relcl has advmod: 0.04
      clause acl:relcl has aux: -0.14
      clause acl:relcl has mark: -0.14
      clause acl:relcl has nsubj: 0.04
      clause acl:relcl has obj: 0.08
      clause acl:relcl has obl: 0.08
      clause acl:relcl has punct: -0.08
      clause acl:relcl under nsubj: 0.19
      clause acl:relcl under obl: -0.04
      clause advcl VB under VBD: -0.1
      clause advcl VBG under VBD: 0.12
      clause advcl VERB under VERB: -0.02
      clause advcl at distance 21+: -0.1
      clause advcl has mark: 0.21
      clause advcl has nsubj: 0.09
      clause advcl has obj: -0.07
      clause advcl has punct: -0.1
      clause advcl under xcomp: -0.06
      clause ccomp at distance 21+: -0.13
      clause ccomp at distance 3: 0.13
      clause ccomp at distance 5+: 0.08
      clause ccomp at distance 8+: -0.1
      clause ccomp has aux: 0.12
      clause ccomp has conj: 0.07
      clause ccomp has mark: 0.17
      clause ccomp has nsubj: 0.11
      clause ccomp has obl: -0.04
      clause ccomp under root: -0.09
      clause conj VBD under VBD: 0.2
      clause conj at distance 2: -0.13
      clause conj at distance 21+: -0.22
      clause conj at distance 8+: 0.06
      clause conj has advcl: 0.12
      clause conj has advmod: -0.05
      clause conj has aux: 0.13
      clause conj has cc: 0.1
      clause conj has ccomp: -0.07
      clause conj has mark: -0.12
      clause conj has nsubj: 0.03
      clause conj has obl: 0.08
      clause conj has punct: -0.04
      clause conj under acl: 0.14
      clause conj under acl:relcl: -0.12
      clause conj under conj: -0.12
      clause conj under root: 0.06
      clause cop AUX under NOUN: -0.04
      clause cop VBD under NN: 0.07
      clause cop VBP under JJ: 0.04
      clause cop at distance 1: 0.06
      clause cop at distance 2: -0.02
      clause cop at distance 3: -0.05
      clause cop under advcl: 0.06
      clause cop under conj: 0.07
      clause cop under root: 0.13
      clause cop under xcomp: 0.12
      clause csubj has obj: 0.2
      clause has several advmod: -0.07
      clause has several nsubj: -0.4
      clause has several obj: -0.35
      clause has several obl: -0.01
      clause has several punct: -0.02
      clause nsubj under root: 0.11
      clause obl has case: 0.07
      clause parataxis at distance 8+: -0.1
      clause parataxis under root: 0.15
      clause root VB under none: -0.05
      clause root VBD under none: 0.12
      clause root VBN under none: -0.02
      clause root VBP under none: 0.05
      clause root VERB under none: 0.08
      clause root at distance 2: 0.04
      clause root at distance 5+: -0.05
      clause root at distance 8+: 0.03
      clause root has aux: 0.04
      clause root has aux:pass: -0.05
      clause root has compound:prt: -0.1
      clause root has conj: -0.1
      clause root has expl: 0.07
      clause root has mark: -0.2
      clause root has obl: -0.1
      clause root has obl:mod: 0.03
      clause root has parataxis: -0.1
      clause root has punct: 0.06
      clause root has xcomp: -0.1
      clause root under none: 0.13
      clause xcomp VB under VBP: 0.06
      clause xcomp at distance 2: -0.01
      clause xcomp at distance 3: 0.06
      clause xcomp at distance 4: -0.11
      clause xcomp has advmod: -0.16
      clause xcomp has aux:pass: -0.12
      clause xcomp has obj: 0.05
      clause xcomp has obl: 0.04
      clause xcomp has punct: -0.09
      clause xcomp under conj: -0.06
      clause xcomp under root: -0.05
      gaps 0: 0.47
      gaps 1: 0.04
      gaps 2: -0.03
      gaps 3: -0.1
      heads less sure than 0.4: -0.04
      heads less sure than 0.6: 0.03
      heads less sure than 0.7: -0.02
      heads less sure than 0.9: -0.12
      heads less sure than 0.98: -0.04
      joints less sure than 0.1: -0.07
      joints less sure than 0.2: -0.09
      joints less sure than 0.3: -0.06
      joints less sure than 0.4: -0.09
      joints less sure than 0.5: -0.05
      joints less sure than 0.6: -0.03
      joints less sure than 0.7: -0.01
      joints less sure than 0.8: -0.12
      joints less sure than 0.9: -0.05
      joints less sure than 0.98: -0.14
      no probabilities: -0.62
      object after word ,: -0.04
      'object after word :': -0.2
      object after word after: 0.1
      object after word al: -0.1
      object after word com: 0.1
      object after word en: 0.11
      object after word for: -0.08
      object after word from: -0.05
      object after word get: -0.08
      object after word know: 0.13
      object after word was: -0.05
      object after word with: -0.02
      object before word ": -0.05
      object before word ): -0.11
      object before word .: 0.08
      object before word ;: 0.09
      object before word ?: 0.15
      object before word by: -0.08
      object before word en: 0.08
      object before word for: -0.07
      object before word to: 0.02
      object ends ADJ: 0.06
      object ends ADJ before CCONJ: 0.13
      object ends ADJ before PRON: 0.09
      object ends ADJ before PUNCT: 0.07
      object ends ADP: -0.06
      object ends ADV: -0.06
      object ends ADV before PUNCT: -0.06
      object ends ADV before VERB: 0.15
      object ends NOUN: 0.03
      object ends NOUN before AUX: -0.09
      object ends NOUN before CCONJ: 0.05
      object ends NOUN before PUNCT: 0.03
      object ends NOUN before SCONJ: -0.09
      object ends NOUN before VERB: 0.09
      object ends NOUN before none: 0.09
      object ends NUM: 0.04
      object ends NUM before PUNCT: 0.06
      object ends PRON before PUNCT: 0.04
      object ends PROPN before ADP: -0.03
      object ends PROPN before CCONJ: 0.09
      object ends PROPN before PRON: -0.07
      object ends PROPN before PUNCT: 0.07
      object ends PUNCT: 0.07
      object ends VERB: -0.05
      object ends VERB before PUNCT: 0.03
      object goes back: 0.04
      object lacks acl:relcl: 0.04
      object lacks advmod: -0.07
      object lacks appos: -0.08
      object lacks case: -0.05
      object lacks cc: 0.05
      object lacks conj: 0.06
      object lacks mark: 0.03
      object lacks nmod: -0.11
      object lacks nsubj: -0.13
      object lacks parataxis: -0.05
      object lacks punct: 0.02
      object path ccomp: -0.06
      object path ccomp cop: -0.05
      object path nmod: -0.02
      object path nsubj: -0.11
      object path nsubj:pass: -0.13
      object path obj: 0.09
      object path obj conj: 0.07
      object path obj nmod: 0.13
      object path obl: 0.04
      object path obl nmod: 0.08
      object path obl:arg: 0.08
      object path obl:mod: 0.05
      object path obl:unmarked: -0.14
      object path up acl: -0.12
      object path up acl:relcl: 0.08
      object path up cop: 0.06
      object path up cop nmod: 0.07
      object path up cop obl: -0.09
      object path up cop xcomp: -0.15
      object skips ADJ: -0.04
      object skips ADV: -0.04
      object skips AUX: 0.05
      object skips CCONJ: -0.18
      object skips DET: -0.04
      object skips NOUN: -0.11
      object skips NUM: -0.07
      object skips PRON: -0.09
      object skips PROPN: -0.08
      object skips PUNCT: -0.16
      object skips SCONJ: -0.14
      object skips VERB: -0.13
      object skips commas 0: 0.02
      object skips commas 1: 0.02
      object skips commas 3: -0.09
      object skips from ADP to DET: -0.11
      object skips from ADV to ADP: 0.09
      object skips from ADV to ADV: 0.08
      object skips from CCONJ to CCONJ: -0.02
      object skips from PUNCT to ADP: -0.05
      object skips from PUNCT to VERB: 0.12
      object skips from VERB to ADP: -0.06
      object starts ADJ: -0.06
      object starts ADJ after ADP: -0.07
      object starts ADV: -0.1
      object starts ADV after PUNCT: -0.08
      object starts ADV after none: 0.15
      object starts AUX: -0.21
      object starts DET: 0.13
      object starts DET after ADP: -0.04
      object starts DET after PUNCT: -0.08
      object starts DET after VERB: -0.03
      object starts NOUN: -0.13
      object starts NOUN after ADP: -0.11
      object starts NOUN after CCONJ: 0.09
      object starts NOUN after PUNCT: -0.09
      object starts NUM: 0.02
      object starts PART: -0.04
      object starts PART after VERB: 0.06
      object starts PRON: -0.09
      object starts PRON after ADP: 0.07
      object starts PRON after VERB: 0.08
      object starts PROPN: 0.02
      object starts PROPN after ADP: 0.04
      object starts PROPN after DET: -0.1
      object starts PROPN after NOUN: -0.13
      object starts PROPN after PUNCT: 0.07
      object starts SCONJ after VERB: 0.19
      object starts VERB: -0.13
      object starts VERB after SCONJ: 0.09
      object starts VERB after VERB: 0.07
      relation after word also: 0.09
      relation after word and: 0.11
      relation after word attached: -0.2
      relation after word de: 0.1
      relation after word he: 0.04
      relation after word none: 0.07
      relation after word para: 0.16
      relation after word que: 0.01
      relation after word she: 0.08
      relation after word that: -0.08
      relation after word to: 0.03
      relation after word who: 0.07
      relation after word you: 0.03
      relation before word ,: 0.05
      relation before word ?: 0.12
      relation before word a: 0.05
      relation before word al: -0.11
      relation before word by: -0.08
      relation before word de: 0.11
      relation before word en: 0.14
      relation before word for: 0.09
      relation before word if: 0.12
      relation before word in: 0.05
      relation before word the: -0.03
      relation before word this: 0.12
      relation before word una: 0.09
      relation before word with: 0.09
      relation ends ADJ before ADP: 0.07
      relation ends ADP before DET: -0.11
      relation ends ADV: 0.07
      relation ends ADV before PUNCT: 0.11
      relation ends AUX: -0.02
      relation ends AUX before ADV: 0.03
      relation ends AUX before DET: 0.06
      relation ends NOUN: 0.05
      relation ends NOUN before ADP: 0.16
      relation ends VERB: 0.07
      relation ends VERB before ADJ: -0.06
      relation ends VERB before ADP: 0.01
      relation ends VERB before ADV: -0.12
      relation ends VERB before CCONJ: -0.08
      relation ends VERB before NOUN: 0.06
      relation ends VERB before PRON: -0.07
      relation ends VERB before PROPN: 0.07
      relation ends VERB before PUNCT: 0.06
      relation ends VERB before SCONJ: 0.1
      relation goes back: 0.03
      relation lacks advcl: -0.03
      relation lacks aux:pass: -0.08
      relation lacks cc: 0.07
      relation lacks conj: 0.07
      relation lacks dep: -0.14
      relation lacks mark: 0.1
      relation lacks nsubj: -0.07
      relation skips ADP: -0.02
      relation skips ADV: -0.02
      relation skips AUX: -0.05
      relation skips CCONJ: -0.04
      relation skips DET: -0.1
      relation skips NOUN: -0.1
      relation skips PART: -0.08
      relation skips PRON: -0.06
      relation skips SCONJ: -0.2
      relation skips commas 0: -0.04
      relation skips commas 1: -0.07
      relation skips commas 2: 0.07
      relation skips from AUX to CCONJ: 0.04
      relation skips from AUX to PART: 0.11
      relation skips from PRON to PRON: 0.16
      relation skips from PUNCT to NOUN: 0.15
      relation skips from PUNCT to PRON: 0.1
      relation skips from PUNCT to PUNCT: 0.1
      relation skips from VERB to NOUN: -0.16
      relation skips from VERB to PART: -0.06
      relation skips from VERB to VERB: -0.12
      relation starts ADV: -0.09
      relation starts ADV after NOUN: -0.09
      relation starts AUX: -0.02
      relation starts AUX after CCONJ: 0.06
      relation starts AUX after NOUN: -0.11
      relation starts AUX after PRON: -0.06
      relation starts AUX after PROPN: -0.16
      relation starts AUX after PUNCT: 0.06
      relation starts AUX after VERB: -0.12
      relation starts AUX after none: 0.08
      relation starts NOUN: 0.18
      relation starts NOUN after DET: 0.12
      relation starts PRON: 0.02
      relation starts PRON after NOUN: -0.09
      relation starts PRON after PRON: 0.06
      relation starts VERB: -0.12
      relation starts VERB after ADP: -0.06
      relation starts VERB after CCONJ: -0.07
      relation starts VERB after NOUN: -0.04
      relation starts VERB after PART: 0.07
      relation starts VERB after PUNCT: 0.03
      relation starts VERB after SCONJ: 0.15
      relation starts VERB after VERB: -0.07
      root ADJ has advcl: 0.05
      root ADJ has aux: 0.08
      root ADJ has conj: 0.09
      root ADJ has cop: 0.01
      root ADJ has det: -0.15
      root ADJ has nsubj: 0.05
      root NOUN has acl:relcl: 0.07
      root NOUN has advcl: -0.08
      root NOUN has amod: 0.12
      root NOUN has appos: -0.1
      root NOUN has case: -0.09
      root NOUN has conj: -0.05
      root NOUN has cop: 0.06
      root NOUN has nmod: -0.11
      root NOUN has nsubj: 0.14
      root NOUN has nummod: -0.15
      root NOUN has parataxis: 0.08
      root NOUN has punct: -0.08
      root PROPN has obl: 0.19
      root VERB has advcl: -0.02
      root VERB has aux: -0.03
      root VERB has aux:pass: -0.04
      root VERB has ccomp: 0.09
      root VERB has conj: -0.01
      root VERB has cop: -0.05
      root VERB has discourse: 0.03
      root VERB has expl: -0.11
      root VERB has expl:pass: -0.12
      root VERB has iobj: -0.1
      root VERB has mark: -0.13
      root VERB has nsubj:pass: 0.17
      root VERB has obj: -0.01
      root VERB has obl: 0.03
      root VERB has obl:arg: 0.04
      root VERB has obl:unmarked: -0.1
      root VERB has punct: 0.07
      rule apposition-event: 0.08
      rule implied-event: 0.15
      rule noun-event: 0.24
      sentence ends with ": 0.08
      sentence ends with .: 0.06
      sentence ends with ?: -0.08
      sentence less sure than 0.3: -0.06
      sentence less sure than 0.4: -0.07
      sentence less sure than 0.5: -0.08
      sentence less sure than 0.6: -0.04
      sentence less sure than 0.7: -0.04
      sentence less sure than 0.8: 0.03
      sentence less sure than 0.9: -0.02
      sentence less sure than 0.98: 0.16
      subject after word ,: 0.11
      'subject after word :': -0.26
      subject after word ;: 0.19
      subject after word and: 0.05
      subject after word as: -0.09
      subject after word but: 0.07
      subject after word if: 0.16
      subject after word none: 0.06
      subject after word que: 0.05
      subject after word said: 0.12
      subject before word ": -0.11
      subject before word 's: -0.1
      subject before word .: 0.05
      subject before word and: 0.08
      subject before word have: -0.04
      subject before word is: -0.05
      subject before word qui: 0.13
      subject before word said: 0.12
      subject before word that: 0.13
      subject before word want: 0.08
      subject before word will: -0.07
      subject ends ADJ before AUX: 0.08
      subject ends ADJ before PRON: 0.06
      subject ends ADJ before VERB: -0.07
      subject ends NOUN: 0.06
      subject ends NOUN before ADV: 0.06
      subject ends NOUN before AUX: 0.11
      subject ends NOUN before PRON: 0.11
      subject ends NOUN before VERB: 0.05
      subject ends PRON: 0.16
      subject ends PRON before AUX: 0.02
      subject ends PRON before PART: 0.1
      subject ends PROPN: 0.08
      subject ends PROPN before ADV: 0.1
      subject ends PROPN before AUX: 0.07
      subject ends PROPN before CCONJ: 0.08
      subject ends PROPN before PUNCT: 0.02
      subject lacks acl: -0.11
      subject lacks acl:relcl: 0.04
      subject lacks appos: -0.09
      subject lacks cc: -0.05
      subject lacks conj: 0.07
      subject lacks parataxis: 0.08
      subject lacks punct: -0.14
      subject path expl: 0.09
      subject path nsubj: 0.12
      subject path nsubj appos: -0.14
      subject path nsubj conj: 0.09
      subject path nsubj:pass: 0.09
      subject path up acl: -0.09
      subject path up acl:relcl: 0.15
      subject path up conj nsubj: 0.07
      subject path up conj nsubj:pass: -0.12
      subject path up cop nsubj: 0.12
      subject path up xcomp nsubj: 0.09
      subject skips ADP: -0.14
      subject skips commas 0: -0.1
      subject starts ADJ: 0.08
      subject starts ADV: -0.09
      subject starts DET: 0.22
      subject starts DET after ADP: -0.13
      subject starts DET after AUX: 0.08
      subject starts DET after CCONJ: 0.12
      subject starts DET after VERB: -0.11
      subject starts DET after none: 0.06
      subject starts NOUN: 0.05
      subject starts NOUN after ADP: -0.08
      subject starts NOUN after VERB: 0.08
      subject starts NUM: -0.07
      subject starts PRON: 0.11
      subject starts PRON after AUX: 0.19
      subject starts PRON after CCONJ: 0.08
      subject starts PRON after NOUN: -0.06
      subject starts PRON after PRON: -0.14
      subject starts PRON after SCONJ: 0.14
      subject starts PRON after VERB: 0.07
      subject starts PRON after none: 0.05
      subject starts PROPN: 0.16
      subject starts PROPN after ADP: 0.13
      subject starts PROPN after NOUN: -0.07
      subject starts PROPN after SCONJ: 0.1
      subject starts PROPN after none: 0.19
      words in a row less sure than 0.1: -0.04
      words in a row less sure than 0.2: -0.09
      words in a row less sure than 0.3: -0.04
      words in a row less sure than 0.4: -0.1
      words in a row less sure than 0.5: -0.06
      words in a row less sure than 0.6: -0.07
      words in a row less sure than 0.7: -0.08
      words in a row less sure than 0.8: -0.06
      words in a row less sure than 0.98: -0.05
      words with gaps less sure than 0.1: -0.07
      words with gaps less sure than 0.2: -0.08
      words with gaps less sure than 0.3: -0.04
      words with gaps less sure than 0.4: -0.07
      words with gaps less sure than 0.5: -0.05
      words with gaps less sure than 0.6: -0.05
      words with gaps less sure than 0.7: -0.06
      words with gaps less sure than 0.8: -0.03
      words with gaps less sure than 0.9: -0.05
      words with gaps less sure than 0.98: -0.02
    spacy/en_*:
      always: 0.47
      clause acl VB under NN: 0.1
      clause acl VBG under NNS: 0.08
      clause acl at distance 1: 0.1
      clause acl at distance 2: 0.1
      clause acl has mark: 0.17
      clause acl has obj: 0.05
      clause acl has obl: 0.16
      clause acl has obl:agent: -0.14
      clause acl has punct: -0.07
      clause acl:relcl VBD under NN: 0.05
      clause acl:relcl has advmod: 0.05
      clause acl:relcl has nsubj: -0.11
      clause acl:relcl under nmod: 0.05
      clause acl:relcl under obj: -0.07
      clause advcl VB under VBD: -0.1
      clause advcl VBG under VBD: 0.12
      clause advcl at distance 13+: 0.07
      clause advcl at distance 5+: 0.08
      clause advcl at distance 8+: 0.1
      clause advcl has aux: -0.11
      clause advcl has mark: 0.05
      clause advcl has nsubj: 0.06
      clause advcl has obl: -0.05
      clause advcl has punct: 0.1
      clause advcl under ccomp: 0.13
      clause advcl under root: -0.07
      clause ccomp at distance 3: 0.12
      clause ccomp has advmod: -0.08
      clause ccomp has obj: 0.04
      clause ccomp has punct: -0.12
      clause ccomp under root: -0.1
      clause conj VBD under VBD: 0.2
      clause conj at distance 2: -0.09
      clause conj has advmod: 0.03
      clause conj has aux: 0.05
      clause conj has punct: 0.07
      clause conj under conj: -0.13
      clause conj under root: 0.02
      clause cop VBD under NN: 0.07
      clause cop VBP under JJ: 0.04
      clause cop at distance 1: 0.04
      clause cop under advcl: 0.08
      clause cop under conj: 0.05
      clause csubj has obj: 0.12
      clause has several nsubj: -0.13
      clause has several obj: -0.15
      clause has several obl: 0.03
      clause has several punct: -0.05
      clause parataxis has punct: -0.08
      clause parataxis under root: 0.11
      clause root VB under none: -0.05
      clause root VBD under none: 0.12
      clause root VBN under none: -0.02
      clause root VBP under none: 0.05
      clause root at distance 2: -0.04
      clause root at distance 3: 0.04
      clause root at distance 5+: 0.05
      clause root has aux: 0.12
      clause root has aux:pass: -0.02
      clause root has ccomp: -0.05
      clause root has nsubj: 0.02
      clause root has obj: -0.04
      clause root has punct: 0.04
      clause root under none: 0.02
      clause xcomp VB under VBP: 0.06
      clause xcomp at distance 2: 0.08
      clause xcomp has advmod: -0.12
      clause xcomp under root: -0.03
      gaps 0: 0.09
      gaps 1: 0.07
      gaps 2: 0.06
      gaps 3: -0.02
      heads less sure than 0.6: -0.02
      heads less sure than 0.7: 0.01
      heads less sure than 0.8: -0.12
      heads less sure than 0.9: 0.04
      heads less sure than 0.98: -0.08
      joints less sure than 0.3: 0.02
      joints less sure than 0.4: -0.05
      joints less sure than 0.5: -0.07
      joints less sure than 0.6: -0.09
      joints less sure than 0.7: -0.02
      joints less sure than 0.8: -0.04
      joints less sure than 0.9: -0.02
      joints less sure than 0.98: -0.11
      no probabilities: -0.38
      object after word ": 0.1
      object after word after: 0.1
      object after word for: -0.08
      object after word from: -0.05
      object after word get: -0.08
      object after word know: 0.13
      object after word none: -0.13
      object after word was: -0.07
      object after word with: -0.02
      object before word !: 0.09
      object before word ): -0.09
      object before word ,: 0.04
      object before word .: 0.04
      object before word ?: 0.18
      object before word by: -0.08
      object before word for: -0.07
      object before word to: 0.02
      object ends ADJ: -0.06
      object ends ADJ before PUNCT: 0.06
      object ends ADV: 0.11
      object ends NOUN: -0.05
      object ends NOUN before ADP: 0.05
      object ends NOUN before PUNCT: 0.05
      object ends NOUN before VERB: -0.06
      object ends NUM: 0.08
      object ends NUM before PUNCT: 0.05
      object ends PRON before ADV: 0.1
      object ends PROPN: -0.05
      object ends PROPN before ADP: -0.07
      object ends PROPN before PUNCT: 0.03
      object ends PUNCT before PUNCT: -0.12
      object ends VERB before PUNCT: 0.07
      object goes back: 0.16
      object lacks acl:relcl: -0.06
      object lacks advmod: -0.06
      object lacks appos: -0.06
      object lacks case: 0.01
      object lacks cc: 0.04
      object lacks conj: -0.06
      object lacks mark: 0.11
      object lacks nmod: -0.06
      object lacks nsubj: -0.06
      object lacks parataxis: -0.06
      object lacks punct: -0.08
      object path advcl: 0.07
      object path advmod: -0.05
      object path ccomp: -0.06
      object path obj: -0.05
      object path obj conj: 0.09
      object path obj nmod: 0.06
      object path obl: -0.03
      object path obl nmod: -0.05
      object path obl:unmarked: -0.14
      object path up acl: -0.12
      object path up acl:relcl: 0.08
      object path up cop: 0.05
      object path up cop xcomp: -0.13
      object skips ADJ: 0.06
      object skips ADP: -0.02
      object skips ADV: -0.04
      object skips CCONJ: -0.08
      object skips PUNCT: 0.05
      object skips SCONJ: -0.06
      object skips commas 0: 0.03
      object starts ADJ: 0.12
      object starts ADJ after ADP: 0.13
      object starts ADV: -0.05
      object starts ADV after PUNCT: -0.1
      object starts DET: 0.08
      object starts DET after ADP: -0.09
      object starts DET after AUX: -0.09
      object starts DET after VERB: 0.01
      object starts NOUN after ADP: 0.12
      object starts NOUN after VERB: -0.02
      object starts PART after VERB: 0.06
      object starts PRON: -0.01
      object starts PRON after ADP: 0.05
      object starts PRON after SCONJ: -0.06
      object starts PRON after VERB: 0.12
      object starts PROPN: -0.01
      object starts PROPN after ADP: 0.05
      object starts PROPN after NOUN: -0.08
      object starts PROPN after PUNCT: 0.15
      object starts SCONJ after VERB: 0.08
      object starts VERB: -0.05
      object starts VERB after SCONJ: 0.09
      relation after word ,: -0.1
      relation after word also: 0.09
      relation after word and: 0.11
      relation after word attached: -0.2
      relation after word he: 0.04
      relation after word none: 0.06
      relation after word she: 0.08
      relation after word that: -0.08
      relation after word to: 0.03
      relation after word we: 0.05
      relation after word who: 0.07
      relation after word you: 0.03
      relation before word ,: -0.08
      relation before word .: 0.09
      relation before word ?: 0.12
      relation before word a: 0.04
      relation before word by: -0.08
      relation before word for: 0.09
      relation before word if: 0.12
      relation before word the: -0.03
      relation before word this: 0.12
      relation before word with: 0.09
      relation ends ADJ before PART: 0.08
      relation ends ADP before PUNCT: 0.09
      relation ends AUX: -0.08
      relation ends AUX before ADJ: -0.07
      relation ends AUX before ADV: 0.07
      relation ends AUX before DET: -0.05
      relation ends NOUN before ADP: 0.04
      relation ends VERB: 0.01
      relation ends VERB before ADP: 0.08
      relation ends VERB before ADV: -0.1
      relation ends VERB before CCONJ: -0.08
      relation ends VERB before DET: -0.04
      relation ends VERB before PROPN: 0.05
      relation ends VERB before PUNCT: 0.01
      relation ends VERB before VERB: -0.09
      relation goes back: 0.11
      relation lacks advcl: -0.05
      relation lacks advmod: 0.07
      relation lacks cc: -0.09
      relation lacks dep: -0.11
      relation lacks mark: 0.04
      relation lacks nsubj: 0.08
      relation lacks obj: 0.03
      relation lacks punct: -0.05
      relation skips ADJ: 0.03
      relation skips ADP: 0.08
      relation skips AUX: -0.1
      relation skips CCONJ: -0.11
      relation skips DET: -0.02
      relation skips PART: -0.08
      relation skips PRON: -0.05
      relation skips PROPN: -0.07
      relation skips PUNCT: -0.07
      relation skips commas 1: -0.04
      relation skips from ADV to ADV: 0.1
      relation skips from AUX to PART: 0.09
      relation skips from PRON to PRON: 0.07
      relation skips from PUNCT to PUNCT: 0.05
      relation skips from VERB to PART: -0.06
      relation starts AUX: 0.01
      relation starts AUX after CCONJ: 0.06
      relation starts AUX after PRON: 0.02
      relation starts AUX after PROPN: -0.07
      relation starts AUX after none: 0.1
      relation starts VERB: -0.05
      relation starts VERB after CCONJ: -0.11
      relation starts VERB after NOUN: 0.06
      relation starts VERB after PART: 0.04
      relation starts VERB after PUNCT: -0.05
      relation starts VERB after SCONJ: 0.07
      root ADJ has advcl: 0.07
      root ADJ has nsubj: 0.04
      root NOUN has acl:relcl: -0.15
      root NOUN has advcl: 0.05
      root NOUN has amod: -0.04
      root NOUN has cop: 0.06
      root NOUN has nmod: 0.06
      root NOUN has nsubj: 0.11
      root NOUN has nummod: -0.09
      root NOUN has punct: -0.07
      root PROPN has obl: 0.14
      root VERB has advmod: -0.04
      root VERB has aux: -0.06
      root VERB has aux:pass: -0.02
      root VERB has cc: -0.08
      root VERB has ccomp: -0.12
      root VERB has conj: 0.02
      root VERB has expl: -0.03
      root VERB has iobj: 0.09
      root VERB has nsubj: 0.05
      root VERB has nsubj:pass: 0.13
      root VERB has obj: 0.06
      root VERB has obl: 0.05
      root VERB has obl:unmarked: -0.1
      root VERB has parataxis: -0.07
      root VERB has punct: -0.07
      root VERB has xcomp: 0.05
      rule apposition-event: 0.08
      rule implied-event: 0.15
      sentence ends with !: 0.06
      sentence ends with ": 0.08
      sentence ends with .: 0.24
      sentence ends with ?: -0.08
      sentence less sure than 0.4: 0.01
      sentence less sure than 0.5: -0.12
      sentence less sure than 0.6: 0.02
      sentence less sure than 0.7: -0.08
      sentence less sure than 0.8: -0.09
      sentence less sure than 0.98: 0.1
      subject after word ": 0.07
      'subject after word :': -0.18
      subject after word and: 0.05
      subject after word as: -0.1
      subject after word but: 0.07
      subject after word if: 0.16
      subject after word none: -0.04
      subject after word said: 0.12
      subject before word 's: -0.1
      subject before word ,: 0.04
      subject before word and: 0.08
      subject before word have: -0.04
      subject before word said: 0.12
      subject before word that: 0.13
      subject before word want: 0.08
      subject before word will: -0.07
      subject ends NOUN: 0.12
      subject ends NOUN before ADV: 0.09
      subject ends NOUN before AUX: 0.12
      subject ends NOUN before PRON: 0.18
      subject ends NOUN before PUNCT: -0.15
      subject ends NOUN before VERB: 0.06
      subject ends PRON: 0.12
      subject ends PRON before ADV: -0.07
      subject ends PRON before PART: 0.12
      subject ends PROPN: 0.12
      subject ends PROPN before PUNCT: 0.22
      subject lacks acl:relcl: 0.07
      subject lacks cc: -0.06
      subject lacks parataxis: 0.1
      subject lacks punct: -0.1
      subject path nsubj: -0.08
      subject path up advcl nsubj: 0.07
      subject path up conj nsubj: -0.07
      subject path up cop nsubj: -0.01
      subject path up xcomp obj: 0.07
      subject starts ADJ: 0.09
      subject starts DET: 0.09
      subject starts DET after ADV: 0.11
      subject starts DET after PUNCT: -0.06
      subject starts DET after none: 0.08
      subject starts NOUN: 0.11
      subject starts NUM: -0.07
      subject starts PRON: 0.13
      subject starts PRON after AUX: 0.06
      subject starts PRON after CCONJ: 0.11
      subject starts PRON after NOUN: -0.05
      subject starts PRON after PRON: -0.07
      subject starts PRON after PUNCT: -0.04
      subject starts PRON after SCONJ: -0.09
      subject starts PRON after VERB: 0.11
      subject starts PRON after none: 0.12
      subject starts PROPN: 0.14
      subject starts PROPN after CCONJ: -0.09
      subject starts PROPN after NOUN: 0.17
      subject starts PROPN after PUNCT: 0.1
      words in a row less sure than 0.5: 0.05
      words in a row less sure than 0.6: 0.03
      words in a row less sure than 0.7: 0.02
      words in a row less sure than 0.8: 0.03
      words in a row less sure than 0.98: -0.09
      words with gaps less sure than 0.3: -0.04
      words with gaps less sure than 0.5: -0.05
      words with gaps less sure than 0.6: -0.02
      words with gaps less sure than 0.7: 0.05
      words with gaps less sure than 0.9: -0.03
      words with gaps less sure than 0.98: -0.02
    spacy/de_*:
      always: 0.38
      clause has several obl: -0.08
      clause has several punct: 0.09
      clause root has obj: 0.13
      gaps 1: -0.17
      gaps 2: 0.07
      heads less sure than 0.6: 0.06
      heads less sure than 0.8: -0.08
      heads less sure than 0.9: -0.08
      joints less sure than 0.3: -0.06
      joints less sure than 0.5: -0.08
      joints less sure than 0.6: 0.07
      joints less sure than 0.7: 0.05
      no probabilities: -0.08
      object after word ,: 0.1
      object ends NOUN: 0.06
      object ends NOUN before VERB: 0.05
      object goes back: -0.01
      object lacks case: -0.11
      object path obj: 0.07
      object skips VERB: -0.08
      object skips commas 1: 0.13
      object starts DET: 0.04
      object starts DET after ADP: 0.11
      relation before word ,: 0.11
      relation before word .: -0.05
      relation ends VERB: -0.08
      relation ends VERB before PUNCT: 0.05
      relation goes back: 0.06
      relation lacks mark: 0.08
      relation lacks punct: 0.1
      relation skips CCONJ: -0.06
      relation skips commas 0: 0.05
      relation skips commas 1: 0.08
      relation starts AUX: 0.05
      relation starts VERB: -0.06
      root VERB has conj: -0.11
      root VERB has nsubj: 0.08
      root VERB has punct: 0.01
      sentence ends with .: -0.03
      sentence less sure than 0.4: -0.12
      sentence less sure than 0.5: -0.04
      sentence less sure than 0.98: 0.05
      subject after word none: -0.03
      subject ends NOUN: 0.1
      subject starts NOUN: 0.08
      words with gaps less sure than 0.8: -0.06
      words with gaps less sure than 0.9: -0.05
      words with gaps less sure than 0.98: 0.02
    spacy/es_*:
      always: 0.18
      clause acl:relcl has obj: 0.07
      clause root VERB under none: 0.1
      clause root at distance 8+: 0.12
      clause root has obj: -0.08
      clause root has punct: 0.04
      clause root under none: 0.05
      gaps 0: 0.04
      heads less sure than 0.7: -0.04
      heads less sure than 0.8: 0.07
      heads less sure than 0.9: -0.07
      heads less sure than 0.98: 0.02
      joints less sure than 0.7: -0.04
      joints less sure than 0.8: -0.07
      joints less sure than 0.9: 0.06
      joints less sure than 0.98: 0.06
      no probabilities: -0.07
      object after word a: -0.05
      object after word con: -0.07
      object after word en: 0.05
      object ends ADJ: -0.04
      object goes back: -0.07
      object lacks case: -0.08
      object lacks punct: 0.09
      object path obj: 0.03
      object path obl: 0.07
      object skips commas 0: 0.03
      object skips from ADP to ADP: -0.03
      object starts DET: 0.07
      object starts NOUN: 0.09
      object starts NOUN after ADP: 0.08
      relation after word ,: 0.1
      relation after word que: 0.05
      relation before word un: 0.09
      relation ends VERB: 0.06
      relation goes back: -0.03
      relation lacks mark: -0.1
      relation lacks nsubj: -0.11
      relation skips ADP: -0.06
      relation skips DET: -0.05
      relation skips NOUN: -0.04
      relation skips commas 0: -0.06
      relation starts AUX: -0.06
      relation starts PRON: 0.04
      relation starts VERB after PUNCT: 0.09
      root ADJ has nsubj: -0.07
      root NOUN has advcl: -0.11
      root VERB has advmod: 0.1
      root VERB has ccomp: 0.09
      root VERB has conj: 0.06
      root VERB has obj: -0.11
      root VERB has obl: -0.08
      root VERB has punct: 0.04
      rule event: -0.12
      rule turned-event: 0.15
      sentence ends with .: 0.02
      sentence less sure than 0.5: -0.05
      sentence less sure than 0.6: -0.05
      sentence less sure than 0.7: 0.02
      sentence less sure than 0.8: 0.06
      sentence less sure than 0.9: -0.02
      sentence less sure than 0.98: 0.02
      subject after word ,: 0.09
      subject after word none: 0.06
      subject before word ,: -0.1
      subject ends NOUN: -0.05
      subject ends NOUN before PRON: -0.09
      subject ends PROPN: -0.04
      subject lacks case: -0.07
      subject path nsubj: -0.12
      subject starts DET: -0.05
      subject starts DET after ADP: -0.11
      subject starts DET after CCONJ: 0.11
      subject starts PROPN after none: 0.09
      words in a row less sure than 0.6: -0.06
      words in a row less sure than 0.7: -0.05
      words in a row less sure than 0.98: 0.04
      words with gaps less sure than 0.4: -0.06
      words with gaps less sure than 0.6: 0.02
      words with gaps less sure than 0.7: 0.05
    spacy/fr_*:
      clause cop AUX under NOUN: -0.1
      clause cop under root: 0.08
      clause root has nsubj: 0.06
      clause root has obj: 0.04
      clause root has obl:mod: 0.03
      clause root has punct: 0.04
      clause root under none: 0.05
      gaps 1: 0.08
      gaps 2: -0.05
      heads less sure than 0.6: 0.1
      heads less sure than 0.8: 0.12
      joints less sure than 0.5: 0.03
      joints less sure than 0.6: -0.06
      joints less sure than 0.7: 0.06
      joints less sure than 0.9: -0.03
      joints less sure than 0.98: -0.08
      object after word ,: -0.1
      object before word .: 0.06
      object ends NOUN: -0.05
      object ends PROPN: 0.03
      object lacks case: 0.02
      object path obj: -0.03
      object path obl:mod: 0.05
      object skips ADP: 0.07
      object skips PUNCT: -0.04
      object skips commas 0: -0.04
      object skips from ADP to ADP: 0.04
      object starts DET after VERB: -0.01
      object starts NOUN: -0.11
      object starts NOUN after ADP: -0.1
      relation ends VERB before ADP: 0.1
      relation lacks punct: -0.13
      relation skips PUNCT: -0.07
      relation skips commas 0: 0.18
      relation starts ADV: -0.1
      root NOUN has amod: 0.09
      root NOUN has cop: 0.05
      root NOUN has nsubj: 0.08
      root VERB has nsubj: -0.03
      root VERB has obl:arg: -0.06
      root VERB has punct: -0.08
      rule event: -0.06
      sentence less sure than 0.6: -0.01
      sentence less sure than 0.7: -0.03
      sentence less sure than 0.98: -0.06
      subject after word ,: 0.06
      subject after word none: 0.14
      subject ends ADJ: 0.07
      subject ends PRON: 0.02
      subject ends PRON before VERB: 0.16
      subject path nsubj: 0.05
      subject starts PRON after none: 0.08
      subject starts PROPN: 0.08
      words with gaps less sure than 0.3: -0.06
      words with gaps less sure than 0.98: -0.03
    spacy/it_*:
      always: 0.15
      gaps 0: 0.07
      gaps 2: -0.08
      heads less sure than 0.98: -0.04
      joints less sure than 0.5: 0.04
      joints less sure than 0.98: -0.06
      object ends NUM: 0.12
      object lacks punct: 0.11
      object path obl: 0.15
      object skips ADP: -0.05
      object skips NOUN: -0.08
      object starts NOUN: -0.06
      relation ends VERB before ADP: -0.11
      relation goes back: -0.1
      relation skips commas 0: -0.18
      root VERB has advcl: -0.12
      root VERB has aux: -0.1
      root VERB has nsubj: -0.1
      rule event: 0.09
      sentence ends with .: -0.03
      sentence less sure than 0.7: 0.07
      sentence less sure than 0.8: 0.06
      subject path nsubj: 0.12
      subject starts DET: 0.01
      words with gaps less sure than 0.4: 0.08
      words with gaps less sure than 0.9: -0.05
      words with gaps less sure than 0.98: -0.05
    spacy/pt_*:
      always: 0.53
      clause advcl VERB under VERB: -0.11
      clause advcl at distance 5+: -0.14
      clause advcl has obj: -0.08
      clause advcl has punct: -0.09
      clause xcomp has obj: 0.06
      gaps 0: 0.11
      gaps 2: -0.05
      gaps 3: -0.06
      heads less sure than 0.8: 0.04
      heads less sure than 0.98: 0.03
      joints less sure than 0.6: -0.06
      joints less sure than 0.7: -0.01
      joints less sure than 0.8: -0.02
      joints less sure than 0.9: 0.09
      joints less sure than 0.98: 0.09
      no probabilities: -0.09
      object after word com: 0.1
      object before word .: -0.07
      object ends ADJ: 0.06
      object ends NOUN: 0.04
      object ends PROPN: -0.08
      object lacks case: 0.05
      object path up cop: 0.02
      object skips commas 0: -0.05
      object starts DET: -0.08
      object starts NOUN: -0.04
      object starts NOUN after ADP: -0.12
      object starts PRON: -0.12
      relation ends VERB: -0.06
      relation skips CCONJ: 0.1
      relation skips DET: -0.07
      relation starts VERB after NOUN: -0.05
      root VERB has ccomp: 0.04
      root VERB has punct: 0.04
      sentence ends with .: -0.17
      sentence less sure than 0.8: -0.06
      sentence less sure than 0.98: 0.01
      subject ends NOUN: -0.07
      subject ends NOUN before VERB: -0.04
      subject lacks case: -0.11
      subject starts DET: 0.03
      subject starts DET after PUNCT: 0.07
      subject starts PROPN: -0.09
      words in a row less sure than 0.7: -0.07
      words in a row less sure than 0.8: -0.06
      words with gaps less sure than 0.2: -0.03
      words with gaps less sure than 0.6: -0.04
      words with gaps less sure than 0.7: -0.08
      words with gaps less sure than 0.8: -0.05
      words with gaps less sure than 0.9: 0.02
      words with gaps less sure than 0.98: 0.03
    spacy/nl_*:
      always: 0.57
      joints less sure than 0.9: -0.06
      joints less sure than 0.98: -0.04
      relation lacks punct: 0.11
      sentence less sure than 0.6: 0.03
      sentence less sure than 0.7: 0.04
      subject ends PRON: 0.12
    spacy/*_trf:
      always: -0.02
      clause has several punct: 0.07
      gaps 0: 0.04
      gaps 1: 0.08
      gaps 2: -0.07
      gaps 3: -0.07
      heads less sure than 0.98: -0.06
      joints less sure than 0.8: 0.04
      joints less sure than 0.9: 0.13
      joints less sure than 0.98: -0.05
      no probabilities: 0.1
      object before word ,: -0.07
      object before word .: 0.04
      object ends NOUN: -0.04
      object ends NOUN before PUNCT: -0.04
      object ends VERB: 0.11
      object goes back: -0.12
      object path obj: 0.09
      object skips commas 0: -0.07
      object skips from ADP to ADP: 0.13
      object starts DET: 0.05
      object starts DET after ADP: 0.08
      object starts DET after VERB: -0.05
      object starts NUM: -0.12
      object starts PRON: 0.07
      relation before word the: -0.08
      relation goes back: -0.21
      relation lacks punct: 0.04
      relation skips ADV: -0.1
      relation skips PART: 0.07
      relation skips VERB: 0.06
      relation skips commas 1: -0.12
      relation starts AUX after PRON: -0.08
      relation starts VERB after PRON: 0.06
      root ADJ has nsubj: 0.09
      root NOUN has det: 0.1
      root VERB has advcl: -0.1
      root VERB has aux: 0.11
      root VERB has ccomp: 0.1
      root VERB has nsubj: 0.05
      root VERB has obj: -0.16
      root VERB has obl:unmarked: -0.13
      rule event: 0.11
      sentence ends with .: -0.03
      sentence ends with ?: -0.08
      sentence less sure than 0.5: -0.07
      sentence less sure than 0.7: 0.06
      sentence less sure than 0.9: -0.11
      sentence less sure than 0.98: -0.16
      subject before word was: -0.1
      subject ends NOUN before AUX: 0.07
      subject ends PRON: -0.06
      subject ends PRON before AUX: -0.05
      subject path nsubj: 0.09
      subject path up cop nsubj: 0.08
      subject starts DET: -0.05
      words with gaps less sure than 0.6: 0.06
      words with gaps less sure than 0.7: 0.06
      words with gaps less sure than 0.9: -0.05
      words with gaps less sure than 0.98: -0.07
