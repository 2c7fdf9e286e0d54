version: 1
doc: English nouns of events, relations, places and measures. The files of `rules/roles` explain the lists.

lexicons:
  transitive-nouns: {acquisition: acquire, purchase: purchase, takeover: take over, buyout: buy out, sale: sell,
    invasion: invade, conquest: conquer, annexation: annex, occupation: occupy, capture: capture, seizure: seize,
    destruction: destroy, demolition: demolish, construction: construct, creation: create, invention: invent,
    discovery: discover, development: develop, foundation: found, founding: found, establishment: establish,
    introduction: introduce, launch: launch, release: release, publication: publish, production: produce,
    adoption: adopt, approval: approve, rejection: reject, ratification: ratify, signing: sign, abolition: abolish,
    appointment: appoint, nomination: nominate, dismissal: dismiss, arrest: arrest, assassination: assassinate,
    murder: murder, killing: kill, execution: execute, defeat: defeat, bombing: bomb, closure: close, removal: remove,
    translation: translate, investigation: investigate, use: use, ownership: own, recognition: recognise,
    endorsement: endorse, criticism: criticise, support: support, violation: violate, expulsion: expel,
    liberation: liberate, rescue: rescue, theft: steal, donation: donate, restoration: restore, renovation: renovate,
    inhibition: inhibit, activation: activate, suppression: suppress, induction: induce, regulation: regulate,
    stimulation: stimulate, phosphorylation: phosphorylate, secretion: secrete, prevention: prevent,
    reduction: reduce, absorption: absorb, degradation: degrade, cancellation: cancel, termination: terminate}
  intransitive-nouns: {death: die, birth: be born, arrival: arrive, departure: depart, return: return,
    resignation: resign, retirement: retire, abdication: abdicate, marriage: marry, merger: merge, collapse: collapse,
    victory: win, visit: visit, emigration: emigrate, graduation: graduate, withdrawal: withdraw, escape: escape,
    investment: invest, participation: participate, surrender: surrender, eruption: erupt, move: move}
  relating-nouns: [owner, parent, subsidiary, division, unit, branch, affiliate, part, member, head, chief, chair,
    cto, cfo, coo,
    co-founder, cofounder, creator, inventor, author, editor, publisher, producer, maker, manufacturer, developer,
    supplier, provider, operator, distributor, sponsor, partner, rival, competitor, ally, successor, predecessor, heir,
    father, mother, son, daughter, child, brother, sister, sibling, husband, wife, spouse, widow, uncle, aunt, nephew,
    niece, cousin, grandfather, grandmother, grandson, granddaughter, ancestor, descendant, friend, colleague, student,
    pupil, teacher, graduate, alumnus, employee, adviser, advisor, assistant, deputy, commander, ruler, duke, earl,
    archbishop, citizen, resident, native, capital, seat, suburb, district, province, region, county, municipality,
    tributary, home, headquarters, birthplace, site, winner, recipient, fellow, patron, supporter, opponent, cause,
    symptom, inhibitor, component, ingredient, source, sequel, version, trademark, shareholder, treasurer, principal,
    dean, premier, singer, guitarist, drummer, frontman, host, star]
  subject-nouns: [teacher, professor, tutor, student, speaker, translator, translation, scholar, interpreter, major,
    restaurant, dictionary, word, term, name, expert, specialist, version, colony, territory, citizen, border, ally]
  means-nouns: [mail, post, email, phone, hand, car, bus, train, rail, road, air, sea, boat, ship, plane, foot, force,
    chance, accident, mistake, default, law, far, means, way, name, nature, birth, contrast, comparison, half, vote,
    majority, margin, factor, end, age]
  venue-nouns: [neighborhood, neighbourhood, forest, desert, square, harbour, harbor, port, airport, station, hospital,
    school, church, castle, palace, museum, hotel, house, home, building, factory, farm, prison, stadium, north, south,
    east, west, world, campus]
  self-naming-nouns: [city, town, village, hamlet, municipality, commune, borough, parish, county, province, state,
    island, canton]
  year-nouns: [year]
  kind-nouns: [region, province, county, district, municipality, peninsula, river, satellite, spacecraft,
    standard, protocol, label, brand, magazine, newspaper, website, browser, platform, gene, protein, enzyme]
  work-nouns: [film, movie, documentary, comedy, drama, thriller, western, musical, opera, play, novel, novella, book,
    poem, story, essay, album, single, song, game, series, painting, sculpture]

add-to-lexicons:
  currencies: [dollar, euro, pound, yen, franc, yuan, rupee, cent, penny]
  units: [percent, point, metre, meter, kilometre, kilometer, mile, foot, inch, yard, acre, hectare, gram, kilogram,
    ton, tonne, litre, liter, gallon, barrel, degree]
