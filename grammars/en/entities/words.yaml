version: 1
doc: The English words of the entity rules. `rules/entities/lexicons` explains the lists.
include: rules/entities

add-to-patterns:
  impersonal-pronoun: {or: {form: it}}

add-to-lexicons:
  certainty: {pronoun: 0.82, thing-in-crowd: 0.9}  # no gender tells one thing from another
  entity-wording: {owned: "{owner}'s {thing}", owned-after-s: "{owner}' {thing}"}
  personal-pronouns: {he: masc, him: masc, she: fem, her: fem, it: neut,
    they: masc-plural fem-plural neut-plural, them: masc-plural fem-plural neut-plural}
  possessives: {his: masc, her: fem, its: neut, their: masc-plural fem-plural neut-plural}
  reflexives: [himself, herself, itself, themselves]
  speech-participants: {i: i, me: i, my: i, myself: i, we: we, us: we, our: we, ourselves: we, you: you, your: you,
    yourself: you}
  impersonal-verbs: [rain, snow, hail, drizzle, thunder, seem, matter, dawn, transpire, behove]
  vague-verbs: [do, make, take, mean, get, happen, come, go, know, say, like, hate, love, try, help, believe, think,
    feel,
    look, sound, doubt, admit, deny, put, turn, depend, hurt, work, stop, forget, understand]
  nameless-pronouns: {everyone: masc fem neut-plural, everybody: masc fem neut-plural, someone: masc fem neut-plural,
    somebody: masc fem neut-plural, anyone: masc fem neut-plural, anybody: masc fem neut-plural,
    nobody: masc fem neut-plural, who: masc fem, each: masc fem neut, one: masc fem, something: neut, anything: neut,
    everything: neut, nothing: neut, this: neut, that: neut, what: neut, these: neut-plural, those: neut-plural,
    some: neut-plural, many: neut-plural, all: neut-plural, both: neut-plural}
  impersonal-predicates: [late, early, dark, sunny, rainy, windy, cloudy, foggy, time, noon, midnight, morning, night,
    evening, "o'clock", unclear, possible, impossible, necessary, true, worth, okay, ok, fine]

  definite-articles: [the]
  demonstratives: [this, that, these, those, said]
  quantifiers: [some, any, each, every, all, both, another, either, such, many, most, more, several, few, much,
    various, certain, multiple, numerous]
  negative-determiners: ["no", neither]
  contrasting-words: [other, next, previous, rival, opposite, latter]
  genitive-markers: [of, "'s", "’s", "'"]
  locative-prepositions: [in, near, throughout]
  reflexive-prepositions: [with, around, behind, before, beside, above, below, beneath, near, upon, within, between]
  term-introducers: [hereinafter, hereafter, herein, call, refer, know, nickname, style, subsidiary, affiliate]
  defining-verbs: [mean, refer, denote]

  male-titles: [mr, mr., mister, sir, lord, king, prince, emperor, pope, duke, earl, baron, count, father, brother,
    uncle, sheikh, sultan, tsar]
  female-titles: [mrs, mrs., ms, ms., miss, madam, madame, dame, lady, queen, princess, empress, duchess, baroness,
    countess, sister, aunt, mother]
  other-titles: [dr, dr., doctor, prof, prof., rev., reverend, hon., sergeant, sgt., lt., col., capt., major, commander,
    inspector, detective, constable, marshal, premier, councillor, archbishop, cardinal, rabbi, imam]
  male-nouns: [man, boy, gentleman, guy, lad, son, husband, dad, daddy, grandfather, grandson, nephew, boyfriend, groom,
    widower, monk, priest, businessman, chairman, spokesman, congressman, policeman, salesman, statesman, fisherman,
    waiter, stepfather, stepson]
  female-nouns: [woman, girl, daughter, wife, mum, mom, mama, grandmother, granddaughter, niece, girlfriend, bride,
    widow, nun, actress, waitress, businesswoman, chairwoman, spokeswoman, congresswoman, policewoman, heroine,
    mistress, maid, goddess, hostess, stepmother, stepdaughter]
  person-nouns: [person, people, child, baby, kid, friend, colleague, cousin, parent, spouse, sibling, neighbour,
    neighbor, partner, guest, stranger, victim, suspect, witness, patient, nurse, doctor, surgeon, physician, student,
    pupil, teacher, scholar, researcher, engineer, architect, author, writer, poet, editor, reporter, painter, sculptor,
    composer, singer, songwriter, dancer, actor, producer, designer, photographer, player, athlete, footballer,
    champion, lawyer, attorney, prosecutor, defendant, plaintiff, soldier, pilot, driver, farmer, worker, employee,
    clerk, chef, cook, owner, boss, chief, deputy, candidate, official, diplomat, member, spokesperson, analyst,
    expert, critic, philosopher, inventor, entrepreneur, banker, merchant, heir, successor, predecessor, assistant,
    servant, hero, god, teenager, adult, citizen, resident, customer, user, voter, reader, visitor, participant]
  company-nouns: [company, firm, corporation, business, manufacturer, retailer, carmaker, automaker, airline, insurer,
    conglomerate, startup, enterprise]
  organisation-nouns: [organisation, organization, group, bank, foundation, charity, association, society, union,
    federation, league, club, team, band, orchestra, opera, party, government, ministry, department, agency, authority,
    administration, bureau, board, council, committee, commission, parliament, congress, senate, assembly, court,
    army, navy, police, university, college, school, academy, institute, institution, hospital, museum, trust, fund,
    newspaper, publisher, subsidiary, cooperative]
  city-nouns: [city, town, village, municipality, borough]
  country-nouns: [country, nation, kingdom, republic]
  site-nouns: [state, states, province, region, county, district, township, capital, suburb, settlement, port, island,
    islands, river, lake, sea, ocean, bay, mountain, mountains, mount, valley, desert, forest, park, street, road,
    avenue, square, bridge, airport, station, stadium, castle, palace]
  countries: [Afghanistan, Albania, Algeria, America, Angola, Argentina, Armenia, Australia, Austria, Bangladesh,
    Belarus, Belgium, Bolivia, Bosnia, Brazil, Britain, Bulgaria, Cambodia, Cameroon, Canada, Chile, China, Colombia,
    Congo, Croatia, Cuba, Cyprus, Denmark, Ecuador, Egypt, England, Estonia, Ethiopia, Finland, France, Germany, Ghana,
    Greece, Guatemala, Haiti, Hungary, Iceland, India, Indonesia, Iran, Iraq, Ireland, Israel, Italy, Jamaica, Japan,
    Kazakhstan, Kenya, Korea, Latvia, Lebanon, Libya, Lithuania, Malaysia, Mali, Malta, Mexico, Mongolia, Morocco,
    Nepal, Netherlands, Nigeria, Norway, Pakistan, Panama, Paraguay, Peru, Philippines, Poland, Portugal, Qatar,
    Romania, Russia, Rwanda, Scotland, Senegal, Serbia, Slovakia, Slovenia, Somalia, Spain, Sudan, Sweden, Switzerland,
    Syria, Taiwan, Tanzania, Thailand, Tunisia, Turkey, Uganda, UK, Ukraine, Uruguay, US, U.S., USA, Venezuela,
    Vietnam, Wales, Yemen, Zambia, Zimbabwe]
  weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  units: [dollar, euro, pound, yen, franc, cent, percent, metre, meter, kilometre, kilometer, mile, foot, inch, acre,
    hectare, tonne, ton, kilogram, gram, litre, liter, gallon, degree]
  female-names: [Andrea, Joan, Simone]
