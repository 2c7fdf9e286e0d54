version: 1
doc: Portuguese adjectives of countries and peoples.

lexicons:
  nationalities: [alemão, americano, angolano, argentino, australiano, austríaco, belga, brasileiro, britânico,
    cabo-verdiano, canadense, canadiano, chileno, chinês, colombiano, cubano, dinamarquês, egípcio, escocês, espanhol,
    finlandês, francês, grego, holandês, húngaro, indiano, inglês, iraniano, irlandês, israelita, israelense, italiano,
    japonês, marroquino, mexicano, moçambicano, norte-americano, norueguês, polaco, polonês, português, romeno, russo,
    sueco, suíço, turco, ucraniano, uruguaio, venezuelano]
