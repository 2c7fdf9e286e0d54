version: 1
doc: English nouns of quantity, circumstance and office.

lexicons:
  quantity-nouns: [lot, number, dozen, hundred, thousand, million, billion, majority, minority, half, third, quarter,
    percent, "%", part, portion, rest, couple, handful, plenty, amount, kind, sort, type, variety, series, range,
    pair, total, share, fraction, bit, lack, absence]
  circumstance-nouns: [time, day, year, month, week, night, morning, moment, period, way, reason, place, fact]
  forms-of-address: [mr, mr., mrs, mrs., ms, ms., miss, dr, dr., sir, st, st., prof., messrs.]
  titles: [president, minister, chancellor, senator, governor, mayor, king, queen, prince, princess, emperor, pope,
    bishop, judge, justice, general, colonel, captain, lieutenant, admiral, professor, chairman, chairwoman,
    director, secretary, ambassador, congressman, congresswoman, representative, coach, manager, ceo, executive,
    leader, spokesman, spokeswoman, founder, commissioner, officer, sen., rep., gov., gen.]
