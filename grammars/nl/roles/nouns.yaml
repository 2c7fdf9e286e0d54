version: 1
doc: Dutch nouns of events, relations, places and measures. The files of `rules/roles` explain the lists.

lexicons:
  transitive-nouns: {aankoop: kopen, koop: kopen, overname: overnemen, verkoop: verkopen, verovering: veroveren,
    bezetting: bezetten, verwoesting: verwoesten, bouw: bouwen, oprichting: oprichten, uitvinding: uitvinden,
    ontdekking: ontdekken, ontwikkeling: ontwikkelen, invoering: invoeren, publicatie: publiceren, afwijzing: afwijzen,
    ondertekening: ondertekenen, afschaffing: afschaffen, benoeming: benoemen, arrestatie: arresteren,
    sluiting: sluiten, erkenning: erkennen, bevrijding: bevrijden}
  intransitive-nouns: {dood: sterven, geboorte: geboren worden, aankomst: aankomen, terugkeer: terugkeren,
    vertrek: vertrekken, huwelijk: trouwen, fusie: fuseren, verhuizing: verhuizen, toetreding: toetreden,
    deelname: deelnemen}
  relating-nouns: [eigenaar, eigenares, dochteronderneming, moederbedrijf, deel, onderdeel, lid, leider, hoofd, topman,
    oprichter, medeoprichter, uitvinder, auteur, uitgever, producent, leverancier, partner, opvolger, voorganger, vader,
    moeder, zoon, dochter, kind, broer, zus, echtgenoot, echtgenote, weduwe, oom, tante, vriend, vriendin, leerling,
    adviseur, hoofdstad, zetel, wijk, voorstad, zijrivier, winnaar, oorzaak]
  subject-nouns: [leraar, lerares, vertaling, woord, term, naam, kolonie, restaurant, versie]
  means-nouns: [toeval, hand, begin, nature]
  venue-nouns: [stad, dorp, land, staat, provincie, regio, gebied, hoofdstad, gemeente, eiland, kust, rivier, meer, zee,
    berg, bos, straat, park, haven, luchthaven, station, ziekenhuis, school, kerk, kasteel, museum, hotel, huis, gebouw,
    fabriek, stadion, noorden, zuiden, oosten, westen, wereld]
  year-nouns: [jaar]
  work-nouns: [film, roman, boek, gedicht, opera, album, lied, spel, schilderij]
  nationalities: [Amerikaans, Australisch, Belgisch, Braziliaans, Brits, Canadees, Chinees, Deens, Duits, Engels, Fins,
    Frans, Grieks, Hongaars, Iers, Indiaas, Indonesisch, Italiaans, Japans, Marokkaans, Mexicaans, Nederlands, Noors,
    Oostenrijks, Pools, Portugees, Russisch, Schots, Spaans, Surinaams, Tsjechisch, Turks, Vlaams, Zweeds, Zwitsers]

add-to-lexicons:
  currencies: [dollar, euro, pond, yen, frank, gulden, cent]
  units: [procent, procentpunt, punt, meter, kilometer, mijl, hectare, gram, kilo, kilogram, ton, liter, graad]
