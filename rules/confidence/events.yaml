# Fitted by `oie-rules calibrate`. Weights are in log-odds: above 0 means more often right.
version: 1
confidence:
  threshold: 0.5
  floor: 0.8
  parsers:
    spacy/*:
      always: 0.4
      clause acl VB under NN: 0.1
      clause acl VBG under NNS: 0.08
      clause acl at distance 1: 0.04
      clause acl at distance 3: 0.1
      clause acl has mark: 0.22
      clause acl has obj: 0.04
      clause acl has obl:agent: -0.07
      clause acl has punct: -0.07
      clause acl under nmod: -0.1
      clause acl under nsubj: 0.2
      clause acl under obj: -0.08
      clause acl:relcl at distance 2: 0.04
      clause acl:relcl at distance 3: 0.05
      clause acl:relcl has aux: -0.15
      clause acl:relcl has mark: -0.12
      clause acl:relcl has nsubj: 0.07
      clause acl:relcl has obj: 0.07
      clause acl:relcl has obl: 0.09
      clause acl:relcl has punct: -0.07
      clause acl:relcl under nmod: -0.07
      clause acl:relcl under nsubj: 0.18
      clause acl:relcl under obl: -0.07
      clause advcl VB under VBD: -0.11
      clause advcl VBG under VBD: 0.12
      clause advcl VERB under VERB: 0.01
      clause advcl at distance 8+: 0.04
      clause advcl has conj: 0.08
      clause advcl has mark: 0.23
      clause advcl has nsubj: 0.1
      clause advcl has obj: -0.07
      clause advcl has obl: -0.08
      clause advcl has punct: -0.12
      clause advcl under root: -0.06
      clause advcl under xcomp: -0.08
      clause ccomp at distance 21+: -0.12
      clause ccomp at distance 3: 0.12
      clause ccomp at distance 5+: 0.07
      clause ccomp at distance 8+: -0.09
      clause ccomp has aux: 0.18
      clause ccomp has mark: 0.19
      clause ccomp has nsubj: 0.1
      clause ccomp has obl: -0.05
      clause ccomp under root: -0.07
      clause ccomp under xcomp: 0.09
      clause conj VBD under VBD: 0.21
      clause conj at distance 2: -0.13
      clause conj at distance 21+: -0.2
      clause conj at distance 8+: 0.07
      clause conj has advcl: 0.11
      clause conj has advmod: -0.05
      clause conj has aux: 0.14
      clause conj has cc: 0.09
      clause conj has ccomp: -0.11
      clause conj has mark: -0.13
      clause conj has nsubj: 0.06
      clause conj has obl: 0.1
      clause conj has punct: -0.04
      clause conj under acl: 0.14
      clause conj under acl:relcl: -0.12
      clause conj under root: 0.07
      clause cop AUX under NOUN: -0.05
      clause cop VBD under NN: 0.06
      clause cop VBP under JJ: 0.08
      clause cop at distance 1: 0.09
      clause cop at distance 2: -0.03
      clause cop at distance 3: -0.05
      clause cop under ccomp: 0.04
      clause cop under conj: 0.05
      clause cop under root: 0.1
      clause csubj has obj: 0.21
      clause has several advmod: -0.07
      clause has several nsubj: -0.38
      clause has several obj: -0.36
      clause has several obl: -0.04
      clause has several punct: -0.05
      clause nsubj under root: 0.14
      clause obl has case: 0.07
      clause parataxis at distance 8+: -0.11
      clause parataxis under root: 0.13
      clause root VB under none: -0.04
      clause root VBD under none: 0.13
      clause root VBN under none: -0.02
      clause root VBP under none: 0.05
      clause root VERB under none: 0.08
      clause root VVFIN under none: 0.04
      clause root at distance 2: 0.04
      clause root at distance 3: 0.02
      clause root at distance 5+: -0.04
      clause root at distance 8+: 0.04
      clause root has advmod: -0.05
      clause root has aux:pass: -0.04
      clause root has ccomp: 0.03
      clause root has compound:prt: -0.09
      clause root has conj: -0.1
      clause root has dep: -0.12
      clause root has mark: -0.23
      clause root has nsubj: -0.05
      clause root has obj: 0.02
      clause root has obl: -0.09
      clause root has obl:mod: 0.03
      clause root has parataxis: -0.1
      clause root has punct: 0.07
      clause root has xcomp: -0.08
      clause root under none: 0.17
      clause xcomp VB under VBP: 0.06
      clause xcomp at distance 2: -0.02
      clause xcomp at distance 3: 0.06
      clause xcomp has advmod: -0.17
      clause xcomp has obj: 0.04
      clause xcomp has obl: 0.01
      clause xcomp has punct: -0.12
      clause xcomp under conj: -0.07
      clause xcomp under root: -0.04
      gaps 0: 0.49
      gaps 1: 0.08
      gaps 2: -0.02
      gaps 3: -0.14
      heads less sure than 0.6: 0.05
      heads less sure than 0.7: -0.02
      heads less sure than 0.8: 0.02
      heads less sure than 0.9: -0.12
      heads less sure than 0.98: -0.07
      joints less sure than 0.1: -0.09
      joints less sure than 0.2: -0.1
      joints less sure than 0.3: -0.03
      joints less sure than 0.4: -0.09
      joints less sure than 0.5: -0.06
      joints less sure than 0.6: -0.03
      joints less sure than 0.7: -0.02
      joints less sure than 0.8: -0.1
      joints less sure than 0.9: -0.06
      joints less sure than 0.98: -0.11
      no probabilities: -0.63
      object after word ,: -0.04
      'object after word :': -0.2
      object after word after: 0.13
      object after word de: -0.07
      object after word en: 0.09
      object after word for: -0.07
      object after word know: 0.13
      object after word none: -0.04
      object after word para: 0.06
      object after word per: -0.12
      object after word por: -0.1
      object after word with: -0.02
      object before word ): -0.11
      object before word .: 0.07
      object before word ?: 0.12
      object before word and: 0.01
      object before word by: -0.07
      object before word en: 0.09
      object before word for: -0.06
      object before word to: 0.04
      object ends ADJ: 0.03
      object ends ADJ before ADP: 0.1
      object ends ADJ before CCONJ: 0.11
      object ends ADJ before PRON: 0.08
      object ends ADJ before PUNCT: 0.09
      object ends ADV: -0.06
      object ends ADV before ADP: -0.12
      object ends ADV before PUNCT: -0.05
      object ends ADV before VERB: 0.13
      object ends NOUN: 0.04
      object ends NOUN before ADP: 0.01
      object ends NOUN before ADV: 0.04
      object ends NOUN before CCONJ: 0.06
      object ends NOUN before PUNCT: 0.06
      object ends NOUN before SCONJ: -0.09
      object ends NOUN before VERB: 0.11
      object ends NOUN before none: 0.08
      object ends NUM: 0.07
      object ends NUM before PUNCT: 0.05
      object ends PRON before PUNCT: 0.03
      object ends PROPN before CCONJ: 0.1
      object ends PROPN before PRON: -0.07
      object ends PROPN before PUNCT: 0.07
      object ends PUNCT: 0.07
      object ends VERB: -0.05
      object ends VERB before PUNCT: 0.03
      object goes back: 0.07
      object lacks acl:relcl: 0.04
      object lacks advmod: -0.07
      object lacks appos: -0.1
      object lacks case: 0.02
      object lacks cc: 0.08
      object lacks conj: 0.06
      object lacks det: 0.06
      object lacks mark: 0.08
      object lacks nmod: -0.11
      object lacks nsubj: -0.14
      object lacks parataxis: -0.06
      object path advcl: -0.03
      object path ccomp: 0.07
      object path ccomp cop: -0.09
      object path nsubj: -0.13
      object path nsubj:pass: -0.13
      object path obj: 0.05
      object path obj nmod: 0.15
      object path obl: 0.05
      object path obl nmod: 0.11
      object path obl:arg: 0.11
      object path obl:unmarked: -0.14
      object path up acl: -0.13
      object path up acl:relcl: 0.07
      object path up cop: 0.06
      object path up cop csubj: 0.14
      object path up cop obl: -0.12
      object path up cop xcomp: -0.15
      object skips ADJ: -0.06
      object skips ADV: -0.05
      object skips CCONJ: -0.18
      object skips DET: -0.07
      object skips NOUN: -0.08
      object skips NUM: -0.08
      object skips PRON: -0.07
      object skips PROPN: -0.08
      object skips PUNCT: -0.15
      object skips SCONJ: -0.16
      object skips VERB: -0.13
      object skips commas 0: 0.02
      object skips commas 1: 0.05
      object skips from ADP to ADP: -0.02
      object skips from ADP to DET: -0.09
      object skips from ADV to ADP: 0.08
      object skips from ADV to ADV: 0.11
      object skips from CCONJ to ADP: -0.09
      object skips from CCONJ to CCONJ: -0.03
      object skips from PUNCT to ADP: -0.05
      object skips from PUNCT to VERB: 0.13
      object starts ADJ: -0.03
      object starts ADJ after DET: 0.12
      object starts ADJ after VERB: 0.04
      object starts ADV: -0.11
      object starts ADV after PUNCT: -0.07
      object starts ADV after none: 0.09
      object starts AUX: -0.16
      object starts DET: 0.12
      object starts DET after ADP: -0.08
      object starts DET after AUX: 0.05
      object starts DET after PUNCT: -0.12
      object starts DET after VERB: -0.01
      object starts DET after none: 0.07
      object starts NOUN: -0.08
      object starts NOUN after ADP: 0.02
      object starts NOUN after PUNCT: -0.12
      object starts NUM: 0.04
      object starts PART after VERB: 0.07
      object starts PRON: -0.08
      object starts PRON after ADP: 0.04
      object starts PRON after VERB: 0.08
      object starts PROPN after ADP: 0.03
      object starts PROPN after DET: -0.09
      object starts PROPN after NOUN: -0.16
      object starts PROPN after PUNCT: 0.08
      object starts SCONJ: 0.04
      object starts SCONJ after VERB: 0.21
      object starts VERB: -0.14
      object starts VERB after SCONJ: 0.08
      relation after word and: 0.11
      relation after word attached: -0.19
      relation after word de: 0.09
      relation after word he: 0.03
      relation after word none: 0.07
      relation after word para: 0.14
      relation after word she: 0.09
      relation after word that: -0.09
      relation after word to: 0.03
      relation after word who: 0.07
      relation before word ,: 0.04
      'relation before word :': -0.12
      relation before word a: 0.05
      relation before word by: -0.09
      relation before word de: 0.11
      relation before word en: 0.09
      relation before word for: 0.09
      relation before word if: 0.11
      relation before word in: 0.05
      relation before word por: -0.06
      relation before word the: -0.03
      relation before word this: 0.1
      relation before word una: 0.1
      relation before word with: 0.1
      relation ends ADJ before ADP: 0.09
      relation ends ADP: -0.04
      relation ends ADP before NOUN: -0.12
      relation ends ADV: 0.07
      relation ends ADV before PUNCT: 0.11
      relation ends AUX before ADJ: -0.01
      relation ends AUX before ADV: 0.05
      relation ends AUX before DET: 0.07
      relation ends NOUN: 0.03
      relation ends NOUN before ADP: 0.09
      relation ends VERB: 0.06
      relation ends VERB before ADJ: -0.04
      relation ends VERB before ADP: 0.02
      relation ends VERB before ADV: -0.11
      relation ends VERB before CCONJ: -0.13
      relation ends VERB before DET: -0.01
      relation ends VERB before PRON: -0.07
      relation ends VERB before PROPN: 0.06
      relation ends VERB before PUNCT: 0.06
      relation ends VERB before SCONJ: 0.11
      relation goes back: 0.03
      relation lacks advcl: -0.02
      relation lacks advmod: 0.04
      relation lacks aux:pass: -0.07
      relation lacks cc: 0.05
      relation lacks conj: 0.07
      relation lacks dep: -0.14
      relation lacks mark: 0.1
      relation lacks nsubj: -0.03
      relation lacks punct: 0.03
      relation skips ADJ: -0.02
      relation skips ADV: -0.03
      relation skips AUX: -0.05
      relation skips CCONJ: -0.06
      relation skips DET: -0.1
      relation skips NOUN: -0.12
      relation skips PART: -0.05
      relation skips PRON: -0.04
      relation skips PUNCT: -0.03
      relation skips SCONJ: -0.16
      relation skips commas 0: -0.04
      relation skips commas 1: -0.08
      relation skips commas 2: 0.07
      relation skips from AUX to CCONJ: 0.05
      relation skips from AUX to PART: 0.13
      relation skips from PRON to PRON: 0.15
      relation skips from PUNCT to NOUN: 0.14
      relation skips from PUNCT to PRON: 0.06
      relation skips from PUNCT to PUNCT: 0.11
      relation skips from VERB to NOUN: -0.15
      relation skips from VERB to PART: -0.04
      relation skips from VERB to VERB: -0.13
      relation starts ADV: -0.07
      relation starts AUX: 0.01
      relation starts AUX after ADJ: 0.08
      relation starts AUX after CCONJ: 0.05
      relation starts AUX after NOUN: -0.07
      relation starts AUX after PRON: -0.06
      relation starts AUX after PROPN: -0.16
      relation starts AUX after PUNCT: 0.06
      relation starts AUX after VERB: -0.15
      relation starts AUX after none: 0.07
      relation starts NOUN: 0.11
      relation starts PRON: 0.05
      relation starts PRON after NOUN: -0.1
      relation starts PRON after PRON: 0.08
      relation starts VERB: -0.09
      relation starts VERB after CCONJ: -0.07
      relation starts VERB after NOUN: -0.03
      relation starts VERB after PART: 0.07
      relation starts VERB after PROPN: -0.04
      relation starts VERB after PUNCT: 0.03
      relation starts VERB after SCONJ: 0.16
      relation starts VERB after VERB: -0.08
      root ADJ has advcl: 0.08
      root ADJ has conj: 0.08
      root ADJ has cop: 0.02
      root ADJ has det: -0.16
      root ADJ has nsubj: 0.04
      root NOUN has acl:relcl: 0.05
      root NOUN has advcl: -0.09
      root NOUN has amod: 0.1
      root NOUN has appos: -0.12
      root NOUN has case: -0.07
      root NOUN has conj: -0.05
      root NOUN has cop: 0.05
      root NOUN has det: -0.02
      root NOUN has nmod: -0.1
      root NOUN has nsubj: 0.13
      root NOUN has nummod: -0.12
      root NOUN has parataxis: 0.09
      root NOUN has punct: -0.09
      root PROPN has obl: 0.2
      root PROPN has punct: -0.07
      root VERB has advcl: -0.03
      root VERB has aux: -0.03
      root VERB has aux:pass: -0.05
      root VERB has ccomp: 0.11
      root VERB has conj: -0.01
      root VERB has cop: -0.11
      root VERB has discourse: 0.07
      root VERB has expl: -0.11
      root VERB has iobj: -0.09
      root VERB has mark: -0.17
      root VERB has nsubj: -0.01
      root VERB has nsubj:outer: 0.07
      root VERB has nsubj:pass: 0.14
      root VERB has obj: -0.01
      root VERB has obl: 0.03
      root VERB has obl:unmarked: -0.1
      root VERB has punct: 0.04
      root VERB has xcomp: -0.02
      rule event: -0.05
      rule implied-event: 0.08
      rule noun-event: 0.17
      rule turned-event: -0.12
      sentence ends with ": 0.07
      sentence ends with .: 0.07
      sentence ends with ?: -0.08
      sentence less sure than 0.3: -0.05
      sentence less sure than 0.4: -0.08
      sentence less sure than 0.5: -0.1
      sentence less sure than 0.6: -0.05
      sentence less sure than 0.7: -0.04
      sentence less sure than 0.8: 0.03
      sentence less sure than 0.98: 0.18
      subject after word ,: 0.12
      'subject after word :': -0.28
      subject after word ;: 0.18
      subject after word and: 0.05
      subject after word as: -0.1
      subject after word but: 0.07
      subject after word if: 0.16
      subject after word none: 0.06
      subject after word que: 0.04
      subject after word said: 0.12
      subject before word ": -0.1
      subject before word 's: -0.08
      subject before word .: 0.04
      subject before word and: 0.09
      subject before word is: -0.05
      subject before word que: -0.08
      subject before word qui: 0.14
      subject before word said: 0.1
      subject before word that: 0.13
      subject before word want: 0.08
      subject before word will: -0.07
      subject ends ADJ: 0.04
      subject ends ADJ before AUX: 0.06
      subject ends ADJ before VERB: -0.07
      subject ends NOUN: 0.08
      subject ends NOUN before ADP: -0.08
      subject ends NOUN before ADV: 0.05
      subject ends NOUN before AUX: 0.09
      subject ends NOUN before PRON: 0.14
      subject ends NOUN before PUNCT: -0.01
      subject ends NOUN before VERB: 0.05
      subject ends PRON: 0.16
      subject ends PRON before ADV: 0.06
      subject ends PRON before AUX: 0.03
      subject ends PRON before PART: 0.11
      subject ends PROPN: 0.1
      subject ends PROPN before ADV: 0.1
      subject ends PROPN before AUX: 0.06
      subject ends PROPN before CCONJ: 0.1
      subject ends PROPN before PUNCT: 0.01
      subject lacks acl: -0.12
      subject lacks acl:relcl: 0.05
      subject lacks appos: -0.09
      subject lacks cc: -0.06
      subject lacks conj: 0.06
      subject lacks nmod: 0.05
      subject lacks parataxis: 0.08
      subject lacks punct: -0.14
      subject path expl: 0.1
      subject path nsubj: 0.14
      subject path nsubj appos: -0.17
      subject path nsubj conj: 0.1
      subject path nsubj:pass: 0.08
      subject path obl:agent: -0.05
      subject path up acl: -0.12
      subject path up acl nsubj: 0.13
      subject path up acl:relcl: 0.14
      subject path up conj nsubj: 0.05
      subject path up conj nsubj:pass: -0.12
      subject path up cop expl: 0.12
      subject path up cop nsubj: 0.11
      subject path up xcomp nsubj: 0.09
      subject starts ADJ: 0.09
      subject starts ADV: -0.1
      subject starts DET: 0.24
      subject starts DET after ADP: -0.11
      subject starts DET after CCONJ: 0.13
      subject starts DET after VERB: -0.09
      subject starts DET after none: 0.08
      subject starts NOUN: 0.06
      subject starts NOUN after ADP: -0.1
      subject starts NOUN after VERB: 0.07
      subject starts PRON: 0.14
      subject starts PRON after AUX: 0.19
      subject starts PRON after CCONJ: 0.09
      subject starts PRON after NOUN: -0.05
      subject starts PRON after PRON: -0.16
      subject starts PRON after SCONJ: 0.14
      subject starts PRON after VERB: 0.07
      subject starts PRON after none: 0.07
      subject starts PROPN: 0.19
      subject starts PROPN after ADP: 0.12
      subject starts PROPN after NOUN: -0.11
      subject starts PROPN after SCONJ: 0.11
      subject starts PROPN after none: 0.19
      words in a row less sure than 0.1: -0.04
      words in a row less sure than 0.2: -0.1
      words in a row less sure than 0.4: -0.1
      words in a row less sure than 0.5: -0.07
      words in a row less sure than 0.6: -0.08
      words in a row less sure than 0.7: -0.07
      words in a row less sure than 0.8: -0.06
      words in a row less sure than 0.9: 0.01
      words in a row less sure than 0.98: -0.05
      words with gaps less sure than 0.1: -0.08
      words with gaps less sure than 0.2: -0.06
      words with gaps less sure than 0.3: -0.06
      words with gaps less sure than 0.4: -0.08
      words with gaps less sure than 0.5: -0.04
      words with gaps less sure than 0.6: -0.07
      words with gaps less sure than 0.7: -0.03
      words with gaps less sure than 0.8: -0.07
      words with gaps less sure than 0.9: -0.05
      words with gaps less sure than 0.98: -0.04
    spacy/en_*:
      always: 0.48
      clause acl VB under NN: 0.1
      clause acl VBG under NNS: 0.08
      clause acl at distance 1: 0.07
      clause acl at distance 2: 0.12
      clause acl has mark: 0.17
      clause acl has obj: 0.06
      clause acl has obl: 0.14
      clause acl has obl:agent: -0.12
      clause acl has punct: -0.08
      clause acl:relcl has advmod: 0.07
      clause acl:relcl has nsubj: -0.08
      clause acl:relcl under nmod: 0.06
      clause acl:relcl under obj: -0.08
      clause advcl VB under VBD: -0.11
      clause advcl VBG under VBD: 0.12
      clause advcl at distance 13+: 0.08
      clause advcl at distance 5+: 0.1
      clause advcl at distance 8+: 0.07
      clause advcl has aux: -0.09
      clause advcl has mark: 0.03
      clause advcl has nsubj: 0.05
      clause advcl has punct: 0.1
      clause advcl under ccomp: 0.12
      clause advcl under root: -0.05
      clause ccomp at distance 3: 0.11
      clause ccomp has advmod: -0.1
      clause ccomp has obj: 0.05
      clause ccomp has punct: -0.11
      clause ccomp under root: -0.1
      clause conj VBD under VBD: 0.21
      clause conj at distance 2: -0.08
      clause conj has aux: 0.04
      clause conj has obj: 0.04
      clause conj has punct: 0.04
      clause conj under ccomp: -0.11
      clause cop VBD under NN: 0.06
      clause cop VBP under JJ: 0.08
      clause cop under advcl: 0.07
      clause cop under conj: 0.06
      clause cop under parataxis: -0.11
      clause csubj has obj: 0.12
      clause has several nsubj: -0.12
      clause has several obj: -0.15
      clause has several obl: 0.04
      clause has several punct: -0.04
      clause parataxis has punct: -0.1
      clause parataxis under root: 0.09
      clause root VB under none: -0.04
      clause root VBD under none: 0.13
      clause root VBN under none: -0.02
      clause root VBP under none: 0.05
      clause root at distance 3: 0.03
      clause root at distance 5+: 0.03
      clause root has advmod: 0.04
      clause root has aux: 0.15
      clause root has aux:pass: -0.03
      clause root has nsubj: 0.03
      clause root has obj: -0.03
      clause root has obl: -0.03
      clause root has punct: 0.01
      clause root has xcomp: -0.04
      clause root under none: 0.01
      clause xcomp VB under VBP: 0.06
      clause xcomp at distance 2: 0.1
      clause xcomp has advmod: -0.13
      clause xcomp under root: -0.04
      gaps 0: 0.13
      gaps 1: 0.06
      gaps 2: 0.04
      heads less sure than 0.6: -0.04
      heads less sure than 0.8: -0.14
      heads less sure than 0.9: 0.04
      heads less sure than 0.98: -0.03
      joints less sure than 0.4: -0.05
      joints less sure than 0.5: -0.08
      joints less sure than 0.6: -0.08
      joints less sure than 0.7: -0.03
      joints less sure than 0.8: -0.05
      joints less sure than 0.9: -0.04
      joints less sure than 0.98: -0.11
      no probabilities: -0.36
      object after word ": 0.09
      object after word after: 0.13
      object after word for: -0.07
      object after word know: 0.13
      object after word none: -0.09
      object after word was: -0.09
      object after word with: -0.02
      object before word !: 0.1
      object before word ): -0.08
      object before word ,: 0.04
      object before word .: 0.06
      object before word ?: 0.16
      object before word and: 0.02
      object before word by: -0.07
      object before word for: -0.06
      object before word to: 0.04
      object ends ADJ: -0.07
      object ends ADJ before PUNCT: 0.07
      object ends ADV: 0.13
      object ends NOUN: -0.07
      object ends NOUN before ADP: 0.05
      object ends NOUN before PUNCT: 0.04
      object ends NOUN before VERB: -0.07
      object ends NUM: 0.08
      object ends NUM before PUNCT: 0.04
      object ends PROPN: -0.04
      object ends PROPN before ADP: -0.07
      object ends PROPN before PUNCT: 0.02
      object ends PUNCT before PUNCT: -0.11
      object ends VERB before PUNCT: 0.07
      object goes back: 0.16
      object lacks acl:relcl: -0.05
      object lacks advmod: -0.07
      object lacks case: -0.05
      object lacks cc: 0.03
      object lacks conj: -0.06
      object lacks det: 0.03
      object lacks mark: 0.1
      object lacks nmod: -0.07
      object lacks nsubj: -0.07
      object lacks parataxis: -0.06
      object lacks punct: -0.09
      object path advmod: -0.07
      object path iobj: 0.06
      object path obj: -0.04
      object path obj conj: 0.1
      object path obl: -0.03
      object path obl nmod: -0.06
      object path obl:unmarked: -0.14
      object path up acl: -0.1
      object path up acl:relcl: 0.06
      object path up cop: 0.05
      object path up cop xcomp: -0.11
      object path xcomp: -0.05
      object skips ADJ: 0.08
      object skips ADP: -0.02
      object skips ADV: -0.03
      object skips CCONJ: -0.08
      object skips NOUN: -0.04
      object skips PRON: -0.03
      object skips PUNCT: 0.07
      object skips SCONJ: -0.01
      object skips commas 0: 0.04
      object skips from ADP to ADP: 0.02
      object skips from ADP to DET: -0.06
      object starts ADJ: 0.1
      object starts ADJ after ADP: 0.08
      object starts ADV: -0.01
      object starts ADV after PUNCT: -0.1
      object starts ADV after none: 0.12
      object starts DET: 0.1
      object starts DET after ADP: -0.07
      object starts DET after AUX: -0.1
      object starts NOUN after VERB: 0.01
      object starts PART after VERB: 0.07
      object starts PRON: 0.01
      object starts PRON after ADP: 0.05
      object starts PRON after SCONJ: -0.05
      object starts PRON after VERB: 0.12
      object starts PROPN: 0.03
      object starts PROPN after ADP: 0.05
      object starts PROPN after DET: -0.08
      object starts PROPN after PUNCT: 0.13
      object starts SCONJ after VERB: 0.07
      object starts VERB: -0.04
      object starts VERB after SCONJ: 0.08
      relation after word ,: -0.13
      relation after word and: 0.11
      relation after word attached: -0.19
      relation after word he: 0.03
      relation after word none: 0.08
      relation after word she: 0.09
      relation after word that: -0.09
      relation after word to: 0.03
      relation after word we: 0.04
      relation after word who: 0.07
      relation before word ,: -0.09
      relation before word .: 0.1
      relation before word by: -0.09
      relation before word for: 0.09
      relation before word if: 0.11
      relation before word the: -0.03
      relation before word this: 0.1
      relation before word with: 0.1
      relation ends ADP: 0.01
      relation ends ADP before PUNCT: 0.09
      relation ends AUX: -0.06
      relation ends AUX before ADJ: -0.07
      relation ends AUX before ADV: 0.07
      relation ends AUX before DET: -0.04
      relation ends NOUN before ADP: 0.08
      relation ends VERB: 0.01
      relation ends VERB before ADP: 0.08
      relation ends VERB before ADV: -0.1
      relation ends VERB before PROPN: 0.05
      relation goes back: 0.14
      relation lacks advcl: -0.04
      relation lacks advmod: 0.08
      relation lacks cc: -0.07
      relation lacks discourse: -0.12
      relation lacks mark: 0.02
      relation lacks obj: 0.06
      relation lacks punct: -0.06
      relation skips ADJ: 0.03
      relation skips ADP: 0.04
      relation skips AUX: -0.11
      relation skips CCONJ: -0.11
      relation skips DET: -0.01
      relation skips NUM: 0.03
      relation skips PART: -0.08
      relation skips PRON: -0.05
      relation skips PROPN: -0.05
      relation skips PUNCT: -0.05
      relation skips SCONJ: -0.05
      relation skips commas 1: -0.02
      relation skips from ADV to ADV: 0.12
      relation skips from AUX to PART: 0.11
      relation skips from PRON to PRON: 0.05
      relation skips from PUNCT to PUNCT: 0.06
      relation skips from VERB to PART: -0.05
      relation starts AUX: 0.03
      relation starts AUX after CCONJ: 0.04
      relation starts AUX after NOUN: -0.03
      relation starts AUX after PRON: 0.02
      relation starts AUX after PROPN: -0.09
      relation starts AUX after none: 0.11
      relation starts VERB: -0.07
      relation starts VERB after CCONJ: -0.1
      relation starts VERB after NOUN: 0.03
      relation starts VERB after PART: 0.03
      relation starts VERB after PRON: 0.04
      relation starts VERB after PUNCT: -0.04
      relation starts VERB after SCONJ: 0.08
      root ADJ has advcl: 0.09
      root ADJ has det: -0.11
      root ADJ has nsubj: 0.06
      root NOUN has acl:relcl: -0.14
      root NOUN has advcl: 0.05
      root NOUN has cop: 0.07
      root NOUN has det: 0.01
      root NOUN has nmod: 0.08
      root NOUN has nsubj: 0.11
      root NOUN has nummod: -0.1
      root NOUN has punct: -0.07
      root PROPN has obl: 0.15
      root VERB has advmod: -0.05
      root VERB has aux: -0.06
      root VERB has aux:pass: -0.02
      root VERB has cc: -0.08
      root VERB has ccomp: -0.12
      root VERB has conj: 0.04
      root VERB has discourse: 0.05
      root VERB has expl: -0.03
      root VERB has nsubj: 0.08
      root VERB has nsubj:outer: 0.07
      root VERB has nsubj:pass: 0.15
      root VERB has obj: 0.04
      root VERB has obl: 0.06
      root VERB has obl:unmarked: -0.1
      root VERB has parataxis: -0.04
      root VERB has punct: -0.05
      root VERB has xcomp: 0.08
      rule event: -0.08
      rule implied-event: 0.08
      sentence ends with !: 0.06
      sentence ends with ": 0.07
      sentence ends with .: 0.22
      sentence ends with ?: -0.07
      sentence less sure than 0.4: 0.03
      sentence less sure than 0.5: -0.11
      sentence less sure than 0.6: 0.04
      sentence less sure than 0.7: -0.08
      sentence less sure than 0.8: -0.06
      sentence less sure than 0.9: -0.06
      sentence less sure than 0.98: 0.09
      'subject after word :': -0.17
      subject after word and: 0.05
      subject after word as: -0.11
      subject after word but: 0.07
      subject after word if: 0.16
      subject after word none: -0.06
      subject after word said: 0.12
      subject before word 's: -0.08
      subject before word ,: 0.06
      subject before word and: 0.09
      subject before word said: 0.1
      subject before word that: 0.13
      subject before word want: 0.08
      subject before word will: -0.07
      subject ends NOUN: 0.12
      subject ends NOUN before ADV: 0.1
      subject ends NOUN before AUX: 0.1
      subject ends NOUN before PRON: 0.16
      subject ends NOUN before PUNCT: -0.12
      subject ends NOUN before VERB: 0.04
      subject ends PRON: 0.11
      subject ends PRON before ADV: -0.07
      subject ends PRON before PART: 0.13
      subject ends PROPN: 0.15
      subject ends PROPN before PUNCT: 0.2
      subject lacks acl:relcl: 0.08
      subject lacks cc: -0.06
      subject lacks parataxis: 0.11
      subject lacks punct: -0.08
      subject path nsubj: -0.13
      subject path up advcl nsubj: 0.1
      subject path up conj nsubj: -0.05
      subject path up cop nsubj: 0.01
      subject path up xcomp obj: 0.07
      subject starts ADJ: 0.09
      subject starts DET: 0.09
      subject starts DET after ADV: 0.11
      subject starts DET after PUNCT: -0.06
      subject starts DET after none: 0.09
      subject starts NOUN: 0.11
      subject starts NUM: -0.08
      subject starts PRON: 0.12
      subject starts PRON after AUX: 0.04
      subject starts PRON after CCONJ: 0.13
      subject starts PRON after NOUN: -0.06
      subject starts PRON after PRON: -0.07
      subject starts PRON after SCONJ: -0.08
      subject starts PRON after VERB: 0.1
      subject starts PRON after none: 0.11
      subject starts PROPN: 0.14
      subject starts PROPN after CCONJ: -0.09
      subject starts PROPN after NOUN: 0.19
      subject starts PROPN after PUNCT: 0.08
      words in a row less sure than 0.5: 0.04
      words in a row less sure than 0.7: 0.04
      words in a row less sure than 0.98: -0.07
      words with gaps less sure than 0.3: -0.06
      words with gaps less sure than 0.5: -0.03
      words with gaps less sure than 0.6: -0.03
      words with gaps less sure than 0.7: 0.05
      words with gaps less sure than 0.98: -0.01
    spacy/de_*:
      always: 0.37
      clause has several obl: -0.1
      clause has several punct: 0.13
      clause root VVFIN under none: 0.04
      clause root has nsubj: -0.03
      clause root has obj: 0.16
      gaps 1: -0.17
      gaps 2: 0.09
      gaps 3: 0.06
      heads less sure than 0.6: 0.09
      heads less sure than 0.8: -0.07
      heads less sure than 0.9: -0.06
      joints less sure than 0.3: -0.07
      joints less sure than 0.4: -0.04
      joints less sure than 0.5: -0.08
      joints less sure than 0.6: 0.08
      joints less sure than 0.7: 0.06
      no probabilities: -0.09
      object after word ,: 0.12
      object ends NOUN: 0.08
      object ends NOUN before VERB: 0.09
      object goes back: -0.01
      object lacks case: -0.07
      object path obj: 0.1
      object skips VERB: -0.08
      object skips commas 0: -0.03
      object skips commas 1: 0.11
      object starts DET after ADP: 0.08
      relation before word ,: 0.14
      relation before word .: -0.09
      relation ends VERB: -0.06
      relation ends VERB before PUNCT: 0.06
      relation goes back: 0.07
      relation lacks punct: 0.07
      relation skips commas 0: 0.03
      relation skips commas 1: 0.11
      relation starts AUX: 0.05
      relation starts VERB: -0.08
      root VERB has conj: -0.13
      root VERB has nsubj: 0.08
      root VERB has punct: 0.01
      sentence ends with .: -0.03
      sentence less sure than 0.4: -0.12
      sentence less sure than 0.98: 0.07
      subject after word none: -0.06
      subject ends NOUN: 0.12
      subject ends PRON: -0.06
      subject starts DET after none: 0.08
      subject starts NOUN: 0.07
      words with gaps less sure than 0.7: -0.06
      words with gaps less sure than 0.8: -0.07
      words with gaps less sure than 0.9: -0.04
    spacy/es_*:
      always: 0.07
      clause cop at distance 1: 0.08
      clause root VERB under none: 0.09
      clause root at distance 8+: 0.09
      clause root has nsubj: -0.03
      clause root has obj: -0.1
      clause root under none: 0.03
      gaps 0: 0.05
      gaps 3: -0.06
      heads less sure than 0.7: -0.06
      heads less sure than 0.8: 0.07
      heads less sure than 0.9: -0.06
      heads less sure than 0.98: 0.05
      joints less sure than 0.7: -0.04
      joints less sure than 0.8: -0.08
      joints less sure than 0.9: 0.05
      joints less sure than 0.98: 0.07
      no probabilities: -0.08
      object after word a: -0.08
      object after word con: -0.09
      object after word en: 0.06
      object after word por: -0.11
      object goes back: -0.06
      object lacks case: -0.05
      object lacks punct: 0.07
      object skips ADP: 0.06
      object skips commas 0: 0.03
      object skips from ADP to ADP: -0.02
      object starts DET: 0.12
      object starts NOUN: 0.09
      object starts NOUN after ADP: 0.1
      relation after word ,: 0.09
      relation after word que: 0.07
      relation before word un: 0.1
      relation ends VERB: 0.08
      relation ends VERB before ADP: 0.03
      relation lacks mark: -0.08
      relation lacks nsubj: -0.11
      relation lacks punct: 0.04
      relation starts AUX: -0.06
      relation starts PRON: 0.07
      relation starts VERB: 0.03
      relation starts VERB after PUNCT: 0.08
      root ADJ has advcl: -0.14
      root ADJ has conj: 0.14
      root ADJ has nsubj: -0.08
      root NOUN has advcl: -0.11
      root VERB has advmod: 0.11
      root VERB has ccomp: 0.07
      root VERB has obj: -0.09
      root VERB has obl: -0.1
      root VERB has punct: 0.05
      rule event: -0.09
      rule turned-event: 0.14
      sentence ends with .: 0.02
      sentence less sure than 0.6: -0.1
      sentence less sure than 0.8: 0.02
      sentence less sure than 0.98: 0.03
      subject after word ,: 0.14
      subject after word none: 0.08
      subject before word ,: -0.1
      subject ends ADJ: -0.09
      subject ends NOUN: -0.09
      subject ends NOUN before PRON: -0.08
      subject ends PROPN: -0.02
      subject path nsubj: -0.1
      subject starts DET: -0.05
      subject starts DET after ADP: -0.11
      subject starts DET after CCONJ: 0.14
      subject starts NOUN: -0.09
      subject starts PROPN: 0.07
      subject starts PROPN after none: 0.08
      words in a row less sure than 0.6: -0.03
      words in a row less sure than 0.7: -0.04
      words in a row less sure than 0.8: -0.02
      words with gaps less sure than 0.4: -0.06
      words with gaps less sure than 0.6: 0.05
      words with gaps less sure than 0.7: 0.06
      words with gaps less sure than 0.8: -0.06
      words with gaps less sure than 0.98: 0.01
    spacy/fr_*:
      always: 0.08
      clause cop AUX under NOUN: -0.1
      clause root has nsubj: 0.07
      clause root has obl:mod: 0.03
      clause root has punct: 0.04
      clause root under none: 0.07
      clause xcomp VERB under VERB: 0.1
      gaps 1: 0.1
      gaps 2: -0.05
      heads less sure than 0.6: 0.11
      heads less sure than 0.8: 0.09
      joints less sure than 0.5: 0.04
      joints less sure than 0.7: 0.04
      joints less sure than 0.9: -0.04
      joints less sure than 0.98: -0.1
      object after word à: -0.08
      object before word .: 0.06
      object ends ADJ: 0.05
      object ends NOUN: -0.07
      object ends PROPN: 0.06
      object lacks case: 0.05
      object path obj: -0.06
      object skips ADP: 0.03
      object skips PUNCT: -0.07
      object skips commas 0: -0.05
      object skips from ADP to ADP: 0.08
      object starts DET: 0.05
      object starts DET after ADP: 0.03
      object starts DET after VERB: -0.03
      object starts NOUN: -0.06
      object starts NOUN after ADP: -0.07
      relation ends VERB before ADP: 0.09
      relation lacks punct: -0.12
      relation skips commas 0: 0.15
      relation starts ADV: -0.13
      root NOUN has amod: 0.09
      root NOUN has cop: 0.05
      root NOUN has nsubj: 0.08
      root VERB has nsubj: -0.03
      root VERB has obl:arg: -0.04
      root VERB has punct: -0.09
      rule event: -0.11
      sentence ends with .: -0.02
      sentence less sure than 0.6: -0.05
      sentence less sure than 0.98: -0.07
      subject after word ,: 0.06
      subject after word none: 0.11
      subject ends ADJ: 0.08
      subject ends NOUN before AUX: 0.07
      subject ends PRON before VERB: 0.13
      subject path nsubj: 0.06
      subject starts DET after none: -0.04
      subject starts PRON: 0.02
      subject starts PRON after SCONJ: 0.1
      subject starts PRON after none: 0.09
      subject starts PROPN: 0.07
      words with gaps less sure than 0.3: -0.05
      words with gaps less sure than 0.4: -0.06
      words with gaps less sure than 0.6: 0.03
      words with gaps less sure than 0.98: -0.05
    spacy/it_*:
      always: 0.1
      clause root has aux: -0.09
      gaps 0: 0.07
      gaps 2: -0.1
      heads less sure than 0.98: -0.05
      joints less sure than 0.98: -0.05
      object after word per: -0.15
      object ends NOUN: 0.04
      object ends PROPN before PUNCT: 0.09
      object goes back: -0.06
      object lacks punct: 0.13
      object path obl: 0.14
      object skips ADP: -0.05
      object skips NOUN: -0.09
      relation ends VERB before ADP: -0.1
      relation goes back: -0.11
      relation lacks punct: -0.03
      relation skips commas 0: -0.18
      relation starts VERB: -0.06
      root VERB has advcl: -0.13
      root VERB has aux: -0.09
      root VERB has nsubj: -0.1
      root VERB has punct: 0.06
      rule event: 0.09
      sentence ends with .: -0.03
      sentence less sure than 0.7: 0.06
      sentence less sure than 0.8: 0.05
      subject path nsubj: 0.15
      subject starts DET: 0.03
    spacy/pt_*:
      always: 0.42
      clause advcl VERB under VERB: -0.13
      clause advcl at distance 5+: -0.14
      clause advcl has obj: -0.09
      clause advcl has punct: -0.1
      clause root VERB under none: -0.04
      clause xcomp has obj: 0.08
      gaps 0: 0.09
      gaps 2: -0.06
      gaps 3: -0.07
      heads less sure than 0.8: 0.01
      heads less sure than 0.98: 0.04
      joints less sure than 0.6: -0.05
      joints less sure than 0.7: -0.04
      joints less sure than 0.8: -0.02
      joints less sure than 0.9: 0.09
      joints less sure than 0.98: 0.11
      no probabilities: -0.08
      object before word .: -0.07
      object ends ADJ: 0.08
      object ends NOUN: 0.04
      object ends PROPN: -0.05
      object lacks case: 0.11
      object lacks punct: -0.06
      object skips commas 0: -0.05
      object starts DET: -0.09
      object starts PRON: -0.13
      relation ends VERB: -0.09
      relation lacks conj: 0.08
      relation lacks punct: 0.01
      relation skips CCONJ: 0.1
      relation skips DET: -0.07
      relation starts ADV: 0.08
      relation starts VERB: 0.05
      relation starts VERB after NOUN: -0.06
      relation starts VERB after SCONJ: 0.08
      root VERB has ccomp: 0.02
      root VERB has obl: 0.04
      root VERB has punct: 0.05
      rule event: 0.04
      sentence ends with .: -0.14
      sentence less sure than 0.7: -0.08
      sentence less sure than 0.8: -0.05
      sentence less sure than 0.98: 0.03
      subject ends NOUN: -0.06
      subject ends NOUN before VERB: -0.07
      subject lacks case: -0.14
      subject path nsubj: 0.04
      subject starts DET: 0.04
      subject starts DET after PUNCT: 0.08
      subject starts PROPN: -0.06
      words in a row less sure than 0.8: -0.08
      words with gaps less sure than 0.2: -0.05
      words with gaps less sure than 0.6: -0.04
      words with gaps less sure than 0.7: -0.08
      words with gaps less sure than 0.8: -0.03
      words with gaps less sure than 0.98: 0.06
    spacy/nl_*:
      always: 0.53
      gaps 3: 0.1
      heads less sure than 0.6: -0.12
      joints less sure than 0.9: -0.06
      joints less sure than 0.98: -0.04
      relation lacks punct: 0.12
      relation starts VERB: -0.08
      sentence less sure than 0.6: 0.06
      sentence less sure than 0.7: 0.05
      subject ends PRON: 0.1
    spacy/*_trf:
      always: 0.07
      clause has several punct: 0.06
      clause root at distance 8+: 0.08
      gaps 0: 0.04
      gaps 1: 0.08
      gaps 3: -0.07
      heads less sure than 0.98: -0.08
      joints less sure than 0.8: 0.05
      joints less sure than 0.9: 0.15
      joints less sure than 0.98: -0.06
      no probabilities: 0.09
      object before word ,: -0.07
      object ends NOUN: -0.05
      object ends NOUN before PUNCT: -0.03
      object ends PROPN before PUNCT: -0.04
      object ends VERB: 0.11
      object goes back: -0.12
      object path obj: 0.07
      object skips commas 0: -0.06
      object skips from ADP to ADP: 0.1
      object starts DET: 0.06
      object starts DET after ADP: 0.07
      object starts DET after VERB: -0.06
      object starts NUM: -0.11
      object starts PRON: 0.07
      relation before word the: -0.08
      relation goes back: -0.21
      relation skips ADV: -0.1
      relation skips PART: 0.09
      relation skips commas 1: -0.11
      relation starts AUX after PRON: -0.09
      relation starts VERB after PRON: 0.07
      root ADJ has nsubj: 0.08
      root NOUN has det: 0.1
      root VERB has advcl: -0.09
      root VERB has advmod: -0.02
      root VERB has aux: 0.09
      root VERB has ccomp: 0.12
      root VERB has conj: 0.03
      root VERB has nsubj: 0.1
      root VERB has obj: -0.15
      root VERB has obl:unmarked: -0.14
      rule event: 0.1
      rule turned-event: -0.13
      sentence ends with .: -0.03
      sentence less sure than 0.7: 0.05
      sentence less sure than 0.9: -0.12
      sentence less sure than 0.98: -0.18
      subject before word was: -0.13
      subject ends PRON: -0.07
      subject ends PRON before VERB: -0.05
      subject path nsubj: 0.09
      subject path up cop nsubj: 0.09
      subject starts DET: -0.06
      words with gaps less sure than 0.6: 0.07
      words with gaps less sure than 0.7: 0.07
      words with gaps less sure than 0.9: -0.06
      words with gaps less sure than 0.98: -0.08
