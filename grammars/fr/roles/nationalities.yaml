version: 1
doc: French adjectives of countries and peoples.

lexicons:
  nationalities: [algérien, allemand, américain, anglais, argentin, australien, autrichien, belge, brésilien,
    britannique, camerounais, canadien, chilien, chinois, colombien, congolais, cubain, danois, écossais, égyptien,
    espagnol, finlandais, français, grec, haïtien, hongrois, indien, iranien, irlandais, israélien, italien, ivoirien,
    japonais, kényan, libanais, luxembourgeois, marocain, mexicain, néerlandais, norvégien, polonais, portugais,
    québécois, roumain, russe, sénégalais, soviétique, suédois, suisse, tchèque, tunisien, turc, ukrainien]
