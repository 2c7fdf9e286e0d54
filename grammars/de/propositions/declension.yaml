version: 1
doc: >
  A noun that a fact repeats in another role is declined anew. In "mit dem alten Boot, das sank" it is "das alte Boot"
  that sank.
tested-with: de/facts
stage: declension

stages:
  declension: {doc: Gives German nouns the endings of their new roles., after: complements}

marks:
  new-case: The case that a noun has where it is repeated.
  paradigm: That case, and the noun's gender or `Plur`.
  declined: The form of a word in that case.

lexicons:
  dative-ending: [n]
  definite-articles: {
    Nom Masc: der, Nom Fem: die, Nom Neut: das, Nom Plur: die, Acc Masc: den, Acc Fem: die, Acc Neut: das,
    Acc Plur: die,
    Dat Masc: dem, Dat Fem: der, Dat Neut: dem, Dat Plur: den}
  strong-endings: {
    Nom Masc: er, Nom Fem: e, Nom Neut: es, Nom Plur: e, Acc Masc: en, Acc Fem: e, Acc Neut: es, Acc Plur: e,
    Dat Masc: em, Dat Fem: er, Dat Neut: em, Dat Plur: en}
  weak-endings: {
    Nom Masc: e, Nom Fem: e, Nom Neut: e, Nom Plur: en, Acc Masc: en, Acc Fem: e, Acc Neut: e, Acc Plur: en,
    Dat Masc: en, Dat Fem: en, Dat Neut: en, Dat Plur: en}
  pronoun-cases: {
    den: Acc, die: Acc, das: Acc, welchen: Acc, welche: Acc, welches: Acc, dem: Dat, der: Dat, denen: Dat,
    welchem: Dat, welcher: Dat}
  ein-words: [ein, kein, mein, dein, sein, ihr, unser]

patterns:
  adjectival:
    doc: A noun that was an adjective.
    any:
      - {form: {regex: '.*en'}, lemma: {regex: '\p{Ll}.*|.*er'}}
      - form:
          regex: "(?i).*(itzend|isend|iert|ordnet|tragt|stellt|eamt|iell|lich|[dlr]ig|wachsen|andt|eutsch|klagt)en?"
  changes-case:
    doc: A noun that is not in the nominative, or one before a name, which may change its article.
    any:
      - {Case: [Acc, Dat, Gen]}
      - {has: case}
      - {via: nmod|obj|iobj}
      - {via: described-as, has: {via: appos, not: non-restrictive}}
  plural-in-en:
    doc: A masculine or neuter noun whose plural has -en in all cases.
    lemma:
      regex: "(?i).*([aeiou]|en|um|us|or|[^m]ent|ant|ist|dat|krat|mat|lit|[il]ot|let|net|nom|gra(f|ph)|soph|\
        tekt|ial|zip|mensch|herr|\
        staat|fürst|prinz|held|bär|nerv|schmerz|strahl|typ|herz|ohr|bett|hemd|insekt|zins|nachbar|bauer)"

add-to-patterns:
  linker: {not: {is: declined}}

add-to-spans:
  antecedent: {spelt: declined}

flaws:
  undeclined-subject:
    doc: A subject that had to keep the case of its place in the sentence.
    at: subject
    match:
      head: {upos: NOUN, via: ref, any: [not-nominative, {Case: Gen, has: det}], not: {marks: {paradigm: [Nom Masc,
        Nom Fem, Nom Neut,
        Nom Plur]}}}
    confidence: 0.3
    examples:
      - tree: "[det dem] Boot/NOUN [acl [nsubj das/PRON] sank]"
        never: dem Boot; sank

spans:
  description:
    doc: A description as it stands after "ist".
    take: [{via: nmod|amod, shared: yes, under: {is: distributive}}, all]
    skip: [{via: case|mark|cc, is: linker}, {via: conj, is: distributive}, {is: omissible}]
    then: inner-phrase
    spelt: declined

add-to-rules:
  apposition:
    emit:
      object: {description: description}
    examples:
      - tree: "[case mit] Ada/PROPN [appos [punct ,] [det einem/DET/ein] Gast/Case=Dat|Gender=Masc|Number=Sing]"
        gives: Ada; ist; ein Gast

rules:
  - id: case-of-antecedent
    doc: The noun takes the case of its relative pronoun.
    match:
      pronoun: {via: obj|iobj|obl, has: ref, form: {in: pronoun-cases}}
      noun: {from: pronoun, via: ref}
    do:
      - set: {noun: {new-case: "{pronoun-cases[pronoun.word]}"}}
    examples:
      - tree: >-
          [det der/DET/der] Hund/NOUN/Case=Nom|Gender=Masc|Number=Sing [acl [obj den/PRON/Case=Acc]
          [nsubj er/PRON] rief]
        gives: er; rief; den Hund

  - id: case-of-subject
    doc: A subject, and what it is said to be, are in the nominative.
    match:
      noun: {upos: [NOUN, PROPN], is: changes-case}
    any:
      - pronoun: {to: noun, via: ref, is: {via: nsubj}}
      - noun: {via: described-as}
      - noun: {has: described-as|located-in}
      - participle: {from: noun, via: amod, VerbForm: Part, has: obl|nmod|nummod}
    do:
      - set: {noun: {new-case: Nom}}
    examples:
      - tree: "[case mit] [det dem/DET/der] Boot/NOUN/Case=Dat|Gender=Neut|Number=Sing [acl [nsubj das/PRON] sank]"
        gives: das Boot; sank
      - tree: "[case mit] [det dem/DET/der] Schiff/NOUN/Gender=Neut|Number=Sing [appos Aurora/PROPN]"
        gives: Aurora; ist; ein Schiff
      - tree: >-
          [det den/DET/der] Rhein/PROPN/Case=Acc|Gender=Masc|Number=Sing [appos [punct ,] [det einen/DET/ein] Fluss]
        gives: der Rhein; ist; einen Fluss
      - tree: >-
          [det der/DET/der] [amod [obl [case von] Ada/PROPN] gebauten/ADJ/gebaut]
          Brücke/NOUN/Case=Dat|Gender=Fem|Number=Sing
        gives: die Brücke; wurde gebaut; von Ada
      - tree: "[case auf] [det dem/DET/der] Floß/NOUN/Gender=Neut|Number=Sing [acl [nsubj das/PRON] sank]"
        gives: das Floß; sank
      - tree: >-
          [nsubj er/PRON] rief/VERB [obj [det den/DET/der] Hund/Gender=Masc|Number=Sing [acl [nsubj der/PRON] bellte]]
        gives: der Hund; bellte

  - id: case-of-place
    doc: The noun of "wo" says where, not whither.
    match:
      gap: {via: obl, is: added, has: case}
      noun: {from: gap, via: ref, has: {via: det, not: fused}}
    do:
      - set: {noun: {new-case: Dat}}
    examples:
      - tree: >-
          [case in/ADP/in] [det die] Stadt/NOUN/Gender=Fem|Number=Sing
          [acl [advmod wo] [nsubj er/PRON] lebt/VerbForm=Fin]
        gives: er; lebt; in der Stadt

  - id: case-of-possessor
    doc: The noun of "dessen" or "deren" is repeated after "von".
    match:
      pronoun: {form: [dessen, deren], has: ref}
      noun: {from: pronoun, via: ref, upos: NOUN}
    do:
      - set: {noun: {new-case: Dat}}
    examples:
      - tree: >-
          [det die] Stadt/NOUN/Gender=Fem|Number=Sing [acl:relcl [nsubj [nmod deren/PRON] Tore] [obj Rost] zeigen]
        gives: Tore von der Stadt; zeigen; Rost

  - id: noun-inside-repeated-phrase
    doc: A noun inside a phrase that is repeated too must keep its case there, and so gives no description.
    match:
      noun: {marks: {new-case: present}}
      outer: {to: noun, via: "appos? nmod|obl|amod+", any: [{via: ref|described-as}, {has: described-as|located-in}]}
    all:
      names: {to: noun, via: described-as}
    do:
      - unset: {noun: new-case}
      - unlink: {from: names, to: noun, via: described-as}
    examples:
      - tree: >-
          Sprecher/NOUN [nmod [det des] Königs/NOUN/König/Case=Gen|Gender=Masc|Number=Sing [appos Karl/PROPN]] [acl
          [nsubj der/PRON] schweigt]
        gives: Sprecher des Königs Karl; schweigt
      - tree: >-
          Berg/PROPN [nmod [case aus] [det dem] Dorf/Gender=Neut|Number=Sing [appos Au/PROPN]] [appos [punct ,] [det
          ein] Arzt]
        gives: Berg aus dem Dorf Au; ist; ein Arzt

  - id: singular-paradigm
    doc: In the singular the endings depend on the gender.
    match:
      noun: {marks: {new-case: present}, Number: Sing, Gender: [Masc, Fem, Neut]}
    do:
      - set: {noun: {paradigm: "{noun.new-case} {noun.Gender}"}}
    examples:
      - tree: "Boot/NOUN/Case=Dat|Gender=Neut|Number=Sing [acl [nsubj das/PRON] sank]"
        marks: {Boot: paradigm=Nom Neut}

  - id: plural-paradigm
    doc: In the plural they do not.
    match:
      noun: {marks: {new-case: present}, Number: Plur}
    do:
      - set: {noun: {paradigm: "{noun.new-case} Plur"}}
    examples:
      - tree: "Booten/NOUN/Boot/Case=Dat|Number=Plur [acl [nsubj die/PRON] sanken]"
        marks: {Booten: paradigm=Nom Plur}

  - id: strong-declension
    doc: Determiners, and adjectives that have none, show the case.
    match:
      noun: {marks: {paradigm: present}}
      word:
        from: noun
        via: det|amod conj?
        form: {regex: '(?!.*(jenig|selb)e|dessen|deren)(\p{Ll}.*e[mnrs]?|.*e[mns]?)'}  # "Berliner" never changes
        lacks: ref
        not: fused
    do:
      - set: {word: {declined: "{word.form - adjective-endings}{strong-endings[noun.paradigm]}"}}
    examples:
      - tree: "[amod altem] Holz/NOUN/Case=Dat|Gender=Neut|Number=Sing [acl [nsubj das/PRON] brennt]"
        gives: altes Holz; brennt

  - id: definite-article
    doc: The definite article has forms of its own.
    match:
      noun: {marks: {paradigm: present}}
      article: {from: noun, via: det, form: [der, die, das, des, dem, den], not: fused}
    do:
      - set: {article: {declined: "{definite-articles[noun.paradigm]}"}}
    examples:
      - tree: "[det der] Bank/NOUN/Case=Dat|Gender=Fem|Number=Sing [acl [nsubj die/PRON] wankt]"
        gives: die Bank; wankt

  - id: contracted-article
    doc: It is what remains of "im" or "zur" where the noun of a relative pronoun is repeated.
    match:
      noun: {marks: {paradigm: present}, via: ref, lacks: {via: det, not: fused}}
      article:
        from: noun
        via: case
        shared: no
        lacks: any
        not: {under: {is: added}}
        any: [{Definite: Def}, {next: {is: fused}}]
    do:
      - set: {article: {declined: "{definite-articles[noun.paradigm]}", upos: DET}}
    examples:
      - tree: >-
          [case im/Definite=Def] [amod alten] Boot/NOUN/Case=Dat|Gender=Neut|Number=Sing [acl [nsubj das/PRON] sank]
        gives: das alte Boot; sank
      - conllu: |
          1-2 im   _   _    _ _                                _ _     _ _
          1   in   in  ADP  _ _                                3 case  _ _
          2   dem  der DET  _ _                                3 det   _ _
          3   Boot _   NOUN _ Case=Dat|Gender=Neut|Number=Sing 0 root  _ _
          4   das  _   PRON _ _                                5 nsubj _ _
          5   sank _   VERB _ _                                3 acl   _ _
        gives: das Boot; sank

  - id: kind-of-name
    doc: The "die" of "die Zeitschrift Natur" says that the name is known. Natur is one magazine among others.
    match:
      noun: {via: described-as, marks: {paradigm: [Nom Masc, Nom Fem, Nom Neut]}, not: {via: ref}}
      name: {from: noun, via: appos|flat, has: {via: described-as, same: noun}, not: non-restrictive}
      article: {from: noun, via: det, form: [der, die, das, des, dem, den], not: fused}
    unless:
      - noun: {any: [ranked, {word: {in: titles}}, {has: {via: amod, VerbForm: Part}}, {has: described-as}]}
      - modifier: {from: noun, via: nmod, before: name}
    do:
      - set: {article: {lemma: ein, declined: "ein{strong-endings[noun.paradigm]}"}}
    examples:
      - tree: "[det die/DET/der] Zeitschrift/NOUN/Gender=Fem|Number=Sing [appos Natur/PROPN]"
        gives: Natur; ist; eine Zeitschrift
      - tree: "[det der/DET/der] Kanzler/NOUN/Gender=Masc|Number=Sing [appos Berg/PROPN/entity=person]"
        fires: no
      - tree: "[det der/DET/der] [amod größte/Degree=Sup] Fluss/NOUN/Gender=Masc|Number=Sing [appos Rhein/PROPN]"
        fires: no
      - tree: "[det der/DET/der] Graf/NOUN/Gender=Masc|Number=Sing [appos Berg/PROPN/entity=person]"
        fires: no
      - tree: >-
          [det der/DET/der] [amod verkaufte/ADJ/VerbForm=Part] Fluss/NOUN/Gender=Masc|Number=Sing [appos Union/PROPN]
        fires: no
      - tree: >-
          [det der/DET/der] Fluss/NOUN/Gender=Masc|Number=Sing [appos Rhein/PROPN] [appos [punct ,] [det ein] Strom]
        fires: no
      - tree: "[det der/DET/der] [nmod Bonner] Fluss/NOUN/Gender=Masc|Number=Sing [appos Rhein/PROPN]"
        fires: no

  - id: ein-word
    doc: The words that go like "ein" may have had no ending.
    match:
      noun: {marks: {paradigm: present}}
      determiner: {from: noun, via: det, form: {in: ein-words}}
    do:
      - set: {determiner: {declined: "{determiner.word}{strong-endings[noun.paradigm]}"}}
    examples:
      - tree: "[det ein] Boot/NOUN/Gender=Neut|Number=Sing [acl [obl [case in] dem/PRON] [nsubj er/PRON] saß]"
        gives: er; saß; in einem Boot

  - id: endingless-determiner
    doc: The words that go like "ein" have no ending in three places.
    match:
      noun: {marks: {paradigm: [Nom Masc, Nom Neut, Acc Neut]}}
      determiner: {from: noun, via: det, lemma: {in: ein-words}}
    do:
      - set: {determiner: {declined: "{determiner.lemma}"}}
    examples:
      - tree: "[det einem/DET/ein] [amod alten] Boot/NOUN/Case=Dat|Gender=Neut|Number=Sing [acl [nsubj das/PRON] sank]"
        gives: ein altes Boot; sank

  - id: weak-declension
    doc: After a determiner with an ending, an adjective need not show the case.
    match:
      noun: {marks: {paradigm: present}}
      determiner: {from: noun, via: det|case, is: declined, lemma: {not: [mehrere, einige, viel, wenig, ander]}}
      adjective: {from: noun, via: "det|amod conj?", after: determiner, is: declined, lemma: {not: {in: ein-words}}}
    unless:
      - {noun: {marks: {paradigm: [Nom Masc, Nom Neut, Acc Neut]}}, determiner: {lemma: {in: ein-words}}}
    do:
      - set: {adjective: {declined: "{adjective.form - adjective-endings}{weak-endings[noun.paradigm]}"}}
    examples:
      - tree: "[det dem] [amod alten] Boot/NOUN/Case=Dat|Gender=Neut|Number=Sing [acl [nsubj das/PRON] sank]"
        gives: das alte Boot; sank
      - tree: "[det einem/DET/ein] [amod alten] Boot/NOUN/Case=Dat|Gender=Neut|Number=Sing [acl [nsubj das/PRON] sank]"
        fires: no

  - id: singular-noun-ending
    doc: A singular noun loses the ending of "des Bootes" or "dem Präsidenten".
    match:
      noun:
        upos: NOUN
        any:
          - {marks: {paradigm: [Nom Masc, Nom Neut, Acc Neut]}, form: {regex: '\p{L}+[sn]'}}
          - {marks: {paradigm: [Acc Masc, Dat Masc, Dat Neut]}, form: {regex: '\p{L}+s'}, Case: Gen}
        not: adjectival
    do:
      - set: {noun: {declined: "{noun.lemma}"}}
    examples:
      - tree: "[det des] Bootes/NOUN/Boot/Case=Gen|Gender=Neut|Number=Sing [acl [nsubj das/PRON] sank]"
        gives: das Boot; sank
      - tree: >-
          [det des] Bootes/NOUN/Boot/Case=Gen|Gender=Neut|Number=Sing [acl [obl [case in] dem/PRON] [nsubj er/PRON]
          saß]
        gives: er; saß; in dem Boot

  - id: weak-noun-ending
    doc: The lemmatiser does not know all the compounds of such nouns.
    match:
      noun: {marks: {paradigm: Nom Masc}, form: {regex: ".*(ent|[^l]ant|ist|phet|dat|krat|nat|nom|graf|tekt|urg)en"}}
    do:
      - set: {noun: {declined: "{noun.form - adjective-endings}"}}
    examples:
      - tree: "[det des] EZB-Präsidenten/NOUN/Case=Gen|Gender=Masc|Number=Sing [acl [nsubj der/PRON] schwieg]"
        gives: der EZB-Präsident; schwieg

  - id: adjectival-noun-ending
    doc: A noun such as "Abgeordnete" goes like an adjective.
    match:
      noun: {marks: {paradigm: Nom Masc}, is: adjectival}
    do:
      - set: {noun: {declined: "{noun.form - dative-ending}"}}
    examples:
      - tree: "[det dem/DET/der] Beamten/NOUN/Beamter/Case=Dat|Gender=Masc|Number=Sing [acl [nsubj der/PRON] schwieg]"
        gives: der Beamte; schwieg
      - tree: "[det dem/DET/der] Fremden/NOUN/Fremder/Case=Dat|Gender=Masc|Number=Sing [acl [nsubj der/PRON] schwieg]"
        gives: der Fremde; schwieg

  - id: strong-adjectival-noun
    doc: Without the definite article it shows the case.
    match:
      noun: {marks: {paradigm: Nom Masc}, is: adjectival, any: [{has: det|amod}, {form: {regex: .*n}}]}
    unless:
      - article: {from: noun, via: det|case, marks: {declined: [der, dieser]}}
    do:
      - set: {noun: {declined: "{noun.declined}r"}}
    examples:
      - tree: "[det einem/DET/ein] Beamten/NOUN/Case=Dat|Gender=Masc|Number=Sing [acl [nsubj der/PRON] schwieg]"
        gives: ein Beamter; schwieg
      - tree: "[det dem/DET/der] Beamten/NOUN/Beamter/Case=Dat|Gender=Masc|Number=Sing [acl [nsubj der/PRON] schwieg]"
        fires: no
      - tree: "[case mit] Beamten/NOUN/Case=Dat|Gender=Masc|Number=Sing [acl [nsubj der/PRON] schwieg]"
        gives: Beamter; schwieg
      - tree: "[amod neuer] Beamte/NOUN/Case=Acc|Gender=Masc|Number=Sing [acl [nsubj der/PRON] schwieg]"
        gives: neuer Beamter; schwieg

  - id: plural-noun-ending
    doc: A plural loses the -n of the dative, unless all its cases have it, as those of "Frauen" and "Staaten" do.
    match:
      noun:
        upos: NOUN
        marks: {paradigm: [Nom Plur, Acc Plur]}
        Case: {not: [Nom, Gen]}
        form: {not: {regex: ".*(ung|heit|keit|schaft|ion|tät|inn)en"}}
    any:
      - noun: {form: {regex: ".*e[rl]n"}, Gender: [Masc, Neut], lemma: {not: {regex: "(?i).*(bauer|muskel|eltern)"}}}
      - noun: {form: {regex: '(?i).*[äöü]u?[^aeiou]+en'}, lemma: {regex: "(?i).*[aou][^aeiouäöü]+"}}
      - noun: {form: {regex: ".*en"}, Gender: [Masc, Neut], not: plural-in-en}
    do:
      - set: {noun: {declined: "{noun.form - dative-ending}"}}
    examples:
      - tree: "[det den] Ländern/NOUN/Land/Case=Dat|Gender=Neut|Number=Plur [acl [nsubj die/PRON] zahlen]"
        gives: die Länder; zahlen
      - tree: "[det den] Städten/NOUN/Stadt/Case=Dat|Number=Plur [acl [nsubj die/PRON] zahlen]"
        gives: die Städte; zahlen
      - tree: "[det den] Booten/NOUN/Boot/Case=Dat|Gender=Neut|Number=Plur [acl [nsubj die/PRON] sanken]"
        gives: die Boote; sanken

  - id: dative-plural-ending
    doc: And it gains that -n.
    match:
      noun: {upos: NOUN, marks: {paradigm: Dat Plur}, form: {regex: '.*e[lr]?'}}
    do:
      - set: {noun: {declined: "{noun.form}n"}}
    examples:
      - tree: "Boote/NOUN/Number=Plur [acl [obl [case in] denen/PRON] [nsubj er/PRON] saß]"
        gives: er; saß; in Booten
