version: 1
doc: English adjectives of countries and peoples.

lexicons:
  nationalities: [Afghan, Albanian, Algerian, American, Angolan, Argentine, Argentinian, Armenian, Australian, Austrian,
    Azerbaijani, Bangladeshi, Belarusian, Belgian, Bolivian, Bosnian, Brazilian, British, Bulgarian, Burmese, Cambodian,
    Cameroonian, Canadian, Catalan, Chilean, Chinese, Colombian, Congolese, Croatian, Cuban, Cypriot, Czech, Danish,
    Dominican, Dutch, Ecuadorian, Egyptian, English, Estonian, Ethiopian, Filipino, Finnish, Flemish, French, Georgian,
    German, Ghanaian, Greek, Guatemalan, Haitian, Honduran, Hungarian, Icelandic, Indian, Indonesian, Iranian, Iraqi,
    Irish, Israeli, Italian, Ivorian, Jamaican, Japanese, Jordanian, Kazakh, Kenyan, Korean, Kuwaiti, Latvian, Lebanese,
    Libyan, Lithuanian, Macedonian, Malaysian, Maltese, Mexican, Moldovan, Mongolian, Moroccan, Nepalese, Nicaraguan,
    Nigerian, Norwegian, Ottoman, Pakistani, Palestinian, Panamanian, Paraguayan, Persian, Peruvian, Philippine, Polish,
    Portuguese, Prussian, Qatari, Romanian, Russian, Rwandan, Saudi, Scottish, Senegalese, Serbian, Singaporean, Slovak,
    Slovene, Slovenian, Somali, Soviet, Spanish, Sudanese, Swedish, Swiss, Syrian, Taiwanese, Tanzanian, Thai, Tunisian,
    Turkish, Ugandan, Ukrainian, Uruguayan, Uzbek, Venezuelan, Vietnamese, Welsh, Yemeni, Yugoslav, Zambian, Zimbabwean]
