version: 1
doc: Dutch words that speak of a group as a whole.

lexicons:
  collective-predicates: [fuseren, scheiden, samenkomen, samengaan, samenwonen, samenvallen, vormen, delen, ruilen,
    verschillen, overeenkomen, afspreken, afwisselen, verenigen, verzoenen, gelijk, identiek, verschillend, verwant,
    getrouwd, gehuwd, verloofd, bevriend, eens, oneens, vriend, vriendin, vijand, rivaal, partner, buur, broer, zus,
    tweeling, collega, paar, echtpaar, duo, team, akkoord, overeenkomst, verdrag, coalitie, fusie, huwelijk, relatie,
    ruzie]
  reciprocal-predicates: [ontmoeten, trouwen, botsen, samenwerken, concurreren, vechten, strijden, onderhandelen,
    overleggen, praten, spreken, kennen, treffen]
  collective-object-verbs: [verbinden, combineren, mengen, vermengen, vergelijken, verwarren, scheiden, samenvoegen,
    verenigen, koppelen, bestaan, onderscheiden]
  collective-nouns: [combinatie, mengsel, mix, fusie, verschil, huwelijk, som, vergelijking, grens, relatie, verhouding,
    verband, conflict, oorlog, samenwerking, zoon, dochter, kind, evenwicht, coalitie]
  collective-prepositions: [tussen]
  collective-adverbs: [samen, gezamenlijk, respectievelijk, onderling, tezamen, beurtelings]
  collective-adjectives: [zelfde, dezelfde, hetzelfde, gezamenlijk, gemeenschappelijk, verschillend]
  colours: [zwart, wit, rood, groen, blauw, geel, bruin, grijs, oranje, paars]
  reciprocal-words: [elkaar, mekaar, elkander]
  reflexive-pronouns: [zich]
  reflexive-verbs: [bevinden, vestigen, melden, plaatsen, kwalificeren, richten, voelen, tonen, terugtrekken,
    aansluiten, verzetten, inzetten, ontwikkelen, herinneren, schamen, vergissen]
  yielding-verbs: [geven, maken, worden, opleveren]
