version: 1
doc: Italian adjectives of countries and peoples.

lexicons:
  nationalities: [albanese, americano, argentino, australiano, austriaco, belga, brasiliano, britannico, canadese,
    cileno, cinese, croato, cubano, danese, egiziano, finlandese, francese, giapponese, greco, indiano, inglese,
    iraniano, irlandese, israeliano, italiano, marocchino, messicano, norvegese, olandese, polacco, portoghese, rumeno,
    russo, scozzese, spagnolo, statunitense, svedese, svizzero, tedesco, turco, ucraino, ungherese]
