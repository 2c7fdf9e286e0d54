version: 1
doc: German adjectives of countries and peoples.

lexicons:
  nationalities: [ägyptisch, amerikanisch, argentinisch, australisch, belgisch, brasilianisch, britisch, bulgarisch,
    chilenisch, chinesisch, dänisch, deutsch, englisch, finnisch, französisch, griechisch, indisch, iranisch, irisch,
    isländisch, israelisch, italienisch, japanisch, kanadisch, kenianisch, kolumbianisch, kroatisch, kubanisch,
    mexikanisch, neuseeländisch, niederländisch, nigerianisch, norwegisch, österreichisch, polnisch, portugiesisch,
    rumänisch, russisch, schottisch, schwedisch, schweizerisch, serbisch, slowakisch, sowjetisch, spanisch,
    südafrikanisch, südkoreanisch, tschechisch, türkisch, ukrainisch, ungarisch, US-amerikanisch]
