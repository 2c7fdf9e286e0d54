version: 1
doc: English nouns of quantity, circumstance and office, and those of fixed phrases.

lexicons:
  quantity-nouns: [lot, number, dozen, hundred, thousand, million, billion, majority, minority, half, third, quarter,
    percent, "%", part, portion, rest, couple, handful, plenty, amount, kind, sort, type, variety, series, range,
    pair, total, share, fraction, bit, lack, absence]
  circumstance-nouns: [manner, extent, degree, rate, speed, age, point, time, day, year, month, week, night, morning,
    moment, period, way, reason, place, fact]
  forms-of-address: [mr, mr., mrs, mrs., ms, ms., miss, dr, dr., sir, st, st., prof., messrs.]
  titles: [president, minister, chancellor, senator, governor, mayor, king, queen, prince, princess, emperor, pope,
    bishop, judge, justice, general, colonel, captain, lieutenant, admiral, professor, chairman, chairwoman, director,
    secretary, ambassador, congressman, congresswoman, representative, coach, manager, ceo, executive, leader,
    spokesman, spokeswoman, founder, commissioner, officer, sen., rep., gov., gen., writer, author, poet, novelist,
    playwright, journalist, editor, painter, artist, sculptor, architect, composer, singer, songwriter, musician,
    rapper, guitarist, bassist, drummer, pianist, actor, actress, filmmaker, producer, philosopher, historian,
    economist, scientist, physicist, chemist, biologist, mathematician, astronomer, psychologist, engineer, inventor,
    explorer, lawyer, attorney, prosecutor, politician, businessman, businesswoman, entrepreneur, activist, analyst,
    player, striker, goalkeeper, midfielder, quarterback, champion, duke, duchess, archbishop, cardinal, sultan,
    premier, sergeant, commander, archaeologist, conductor, referee, academic, researcher, scholar, critic, reporter,
    columnist, correspondent, photographer, designer, dancer, comedian, violinist, vocalist, theologian, priest, pastor,
    rabbi, diplomat, envoy, adviser, advisor, investor, banker, treasurer, rector, trainer, boxer, wrestler,
    cyclist, defender, sociologist, geologist, physician, surgeon]
  named-things: [department, ministry, committee, council, commission, court, assembly, office, bureau, agency, party,
    company, group, bank, corporation, inc., corp., co., ltd., hospital, school, college, university, institute,
    academy, foundation, street, road, avenue, square, park, bridge, county, island, river, lake, bay, hotel, hall,
    center, centre, stadium, airport, station, church, museum, theatre, theater, award, prize, cup, trophy, act,
    conference, congress, synod, board, union, club, society, association, library, gallery, cathedral, abbey, castle,
    palace, tower, arena, embassy, laboratory, observatory, prison, cemetery, building]
  preposition-nouns: [front, respect, relation, regard, terms, spite, addition, favor, favour, honor, honour, behalf,
    lieu, accordance, response, exchange, return, contrast, comparison, conjunction, connection, means, virtue, top,
    light, view, collaboration, cooperation, partnership, association, support, advance, exception, charge, search,
    pursuit, need, case, event, absence, place]
  light-verb-nouns: [place, part, care, advantage, charge, control, effect, use, sense, rise, birth, way, attention,
    track, fire, hold, rid, love, shape, possession, account, root, note, hostage]
  light-verbs: [take, make, give, have, pay, keep, set, lose, catch, get, fall, do]
  months: [january, february, march, april, may, june, july, august, september, october, november, december]
  time-nouns: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, today, yesterday, tomorrow, tonight,
    second, minute, hour, day, week, weekend, month, year, decade, century, morning, noon, afternoon, evening, night,
    midnight, spring, summer, autumn, winter, season, time, moment, period, a.m., p.m.]
  fiction-nouns: [novel, story, film, movie, play, episode, dream, legend, myth, tale, fantasy, scenario, simulation]
  opinion-nouns: [opinion, view, eyes, estimation, judgement, judgment, words, mind, telling, account]
  connective-nouns: [example, instance, contrast, fact, addition, course, particular, turn, short, result, meantime,
    consequence, conclusion, such]
  adverbial-nouns: [least, most, first, all, best, worst, general, part, theory, principle, vain, large, once, times,
    average, will, last, far, length, random, whole, full, brief, private, public, earnest]
  name-suffixes: [inc, inc., ltd, ltd., co., corp., llc, plc, jr, jr., sr, sr.]
  population-nouns: [mouse, mice, rat, rodent, animal, mammal, primate, monkey, rabbit, dog, cat, pig, fly, zebrafish,
    yeast, human, patient, adult, child, infant, newborn, adolescent, teenager, man, woman, male, female, boy, girl,
    smoker, diabetic, athlete, volunteer, participant, subject, individual, elderly, cell, vitro, vivo, case, group,
    cohort, population, worker, nurse, student, model]
  place-nouns: [city, town, village, province, region, district, county, state, country, municipality, island, river,
    lake, mountain, valley, coast, area, suburb, capital, street, borough, parish, township, territory, peninsula, bay,
    sea, park]
  functional-nouns: [role, position, post, job, duty, purpose, reason, way, form, name, title, feature, quality,
    condition, circumstance, factor, matter, thing, term, capacity, hobby, interest, occasion, case, level, rate, size,
    age, price, goal, aim, objective, result, outcome, point]
  owned-nouns: [father, mother, parent, son, daughter, child, brother, sister, sibling, twin, husband, wife, spouse,
    partner, widow, uncle, aunt, cousin, nephew, niece, grandfather, grandmother, grandson, granddaughter, grandchild,
    ancestor, descendant, heir, family, friend, girlfriend, boyfriend, lover, neighbor, neighbour, colleague, rival,
    ally, enemy, teacher, student, pupil, mentor, lawyer, attorney, doctor, agent, assistant, aide, adviser, advisor,
    spokesman, spokeswoman, employee, staff, crew, customer, client, supplier, member, fan, supporter, coach, manager,
    owner, founder, president, chairman, director, leader, mayor, governor, government, parliament, army, navy, fleet,
    team, subsidiary, division, branch, headquarters, office, factory, plant, mine, store, shop, warehouse, laboratory,
    studio, house, home, apartment, flat, villa, castle, palace, estate, farm, land, garden, car, truck, van, bicycle,
    boat, ship, yacht, plane, aircraft, jet, horse, dog, cat, computer, phone, website, company, firm, business,
    product, brand, patent, collection, library, museum, university, school, hospital, church, cathedral, airport,
    harbor, harbour, port, station, stadium, campus, park, bridge, tower, engine, roof, tributary, island, colony,
    suburb, population, constitution, flag, logo, currency, album, single, song, novel, book, film, poem, painting,
    band, label, newspaper, magazine, network, channel, club, party, cabinet, council, court, police, embassy, capital,
    economy, border, coast, district, province, territory, grandparent, fiancé, fiancée, mistress, successor,
    predecessor, teammate, servant, bodyguard, secretary, minister, ambassador, executive, editor, publisher, relative,
    affiliate, unit, treasurer, budget, publication, essay, hymn, lawn, language, region, reputation, theory, policy,
    program, programme, campaign, career, service, salary, citizen, resident, soldier, troop, follower,
    disciple, manuscript, diary, tomb, grave, room, kitchen, gun, weapon, show, series, software]
  eponymous-nouns: [name, nickname, title, word, term, phrase, slogan, motto, label, letter, pseudonym]
  relational-nouns: [change, increase, decrease, rise, fall, decline, drop, reduction, improvement, demand, need, basis,
    cause, reason, effect, impact, influence, reaction, response, answer, solution, link, connection, relation,
    relationship, correlation, association, difference, access, interest, role, part, career, degree, aide, adviser,
    advisor, successor, predecessor, heir, sequel, reference, contribution, support, opposition, loyalty, threat, risk,
    attack, tribute, vulnerability, resistance, proxy, candidate, nomination, record, transfer, advantage, emphasis,
    focus, trend, right, ban, limit, approach, commentary, contract, agreement, deal, home, figure, character, factor,
    element, participant, expert, specialist, step, exception, alternative, obstacle, barrier, precursor, addition,
    transition, specialisation, specialization, sympathy, regret, shift, conversion, commitment, resemblance,
    similarity, exposure, dependence, reliance, preference, objection, amendment, introduction, entrance, gateway]
  classifying-nouns: [city, town, village, hamlet, province, state, island, municipality, township, borough, parish,
    canton]
