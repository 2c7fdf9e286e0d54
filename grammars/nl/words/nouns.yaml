version: 1
doc: Dutch nouns of quantity, circumstance and office, and those of fixed phrases.

lexicons:
  quantity-nouns: [aantal, hoeveelheid, tiental, honderdtal, tientallen, honderden, duizenden, meerderheid, minderheid,
    helft, kwart, deel, merendeel, procent, "%", paar, miljoen, miljard, reeks, rest, soort, groep, handvol, gebrek]
  circumstance-nouns: [tijd, dag, jaar, moment, manier, wijze, reden, plaats, keer, geval]
  opinion-nouns: [mening, opvatting, zeggen, verluidt, ogen, oordeel, visie, optiek]
  fiction-nouns: [roman, sprookje, legende, mythe, sage, droom]
  conditional-nouns: [geval, voorwaarde]
  forms-of-address: [meneer, mijnheer, mevrouw, heer, dhr., mevr., mw., dr., prof., mr., ir., drs., sint]
  titles: [president, minister, premier, staatssecretaris, burgemeester, wethouder, koning, koningin, prins, prinses,
    keizer, paus, bisschop, generaal, rechter, professor, hoogleraar, directeur, voorzitter, woordvoerder, trainer,
    coach, bondscoach, aanvoerder]
  named-things: [straat, plein, universiteit, stichting, prijs, instituut, school, museum]
  name-suffixes: [jr., sr., bv, nv, b.v., n.v.]
  place-nouns: [stad, dorp, gemeente, provincie, regio, eiland, rivier, meer, berg, park, haven, luchthaven, station,
    kerk, kasteel]
  population-nouns: [muis, rat, dier, patiënt, proefpersoon, deelnemer, kind, baby, jongere, volwassene, vrouw, man,
    mens, oudere, roker]
  owned-nouns: [vader, moeder, ouder, zoon, dochter, kind, broer, zus, vrouw, man, echtgenoot, echtgenote, oom, tante,
    vriend, vriendin, advocaat, woordvoerder, huis, woning, tuin, auto, fiets, boot, schip, hond, kat, paard, bedrijf,
    fabriek, winkel]
  preposition-nouns: [aanleiding, behulp, betrekking, tegenstelling, verband, opzichte, basis, grond, middel, behoeve,
    gevolge]
  light-verbs: [nemen, vinden, maken, uitmaken, hebben, houden, geven, komen, brengen, stellen, doen]
  light-verb-nouns: [deel, plaats, afscheid, gebruik, rekening, kennis, afstand]
  adverbial-nouns: [principe, theorie]
  connective-nouns: [slotte, tegendeel, voorbeeld]
  months: [januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december]
  year-parts: [jaar, begin, eind, medio, lente, zomer, herfst, winter, voorjaar, najaar]
  time-nouns: [seconde, minuut, uur, dag, week, weekeinde, weekend, maand, kwartaal, jaar, decennium, eeuw, seizoen,
    tijd, keer, maal, ochtend, morgen, middag, avond, nacht, lente, zomer, herfst, winter, voorjaar, najaar, maandag,
    dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag]
