"""Sentences of the Romance languages that invite a false fact, from raw text."""

import pytest

import oie

# The sentence, a fact that must be asserted, and words that no asserted fact may have in a row.
SPANISH = [
    ("El horno tiene un cristal. Abre la puerta.", "El horno; tiene; un cristal", "Abre"),
    ("La finca produce uvas, higos y almendras.", "La finca; produce; higos", "uvas; es"),
    (
        "Los socios tuvieron que cerrar la tienda.",
        "Los socios; tuvieron que cerrar; la tienda",
        "socios; cerrar",
    ),
    ("Hay que limpiar los filtros.", "; Hay que limpiar; los filtros", "; limpiar;"),
    ("El gobierno ha de aprobar la ley.", "El gobierno; ha de aprobar; la ley", "ha aprobar"),
    ("La villa dejó de ser capital.", "La villa; dejó de ser; capital", "dejó ser de"),
    ("La torre estuvo a punto de caer.", "La torre; estuvo a punto de; caer", "estuvo caer"),
    (
        "El juez citó al alcalde. El alcalde habría cobrado comisiones.",
        "El juez; citó al; alcalde",
        "cobrado",
    ),
    (
        "La policía detuvo a un hombre. El detenido sería un espía.",
        "La policía; detuvo a; un hombre",
        "espía",
    ),
    ("El motor tiene un filtro. Limpie el filtro cada mes.", "El motor; tiene; un filtro", "Limpie"),
    ("Fue Lucía Prado quien pintó el mural.", "Lucía Prado; pintó; el mural", "Fue;"),
    ("El río pasa a través del valle.", "El río; pasa a través del; valle", "a través;"),
    ("Vega vive en Quito, donde abrió una tienda.", "Vega; vive en; Quito", "Quito; abrió"),
    ("El conde gobernó de 1410 a 1432.", "El conde; gobernó de; 1410 a 1432", "de 1410 a;"),
    ("La ministra está de acuerdo con el plan.", "La ministra; está de acuerdo con; el plan", "está;"),
    ("Los físicos midieron el efecto Hall.", "Los físicos; midieron; el efecto Hall", "Hall; es"),
    (
        "En ratas, la dieta redujo el colesterol.",
        "la dieta; redujo; el colesterol En ratas",
        "redujo el colesterol En;",
    ),
    ("Su padre era médico y su madre, maestra.", "su madre; era; maestra", "médico y"),
    ("Ana estudió derecho y Luis, medicina.", "Luis; estudió; medicina", "Luis; es;"),
    (
        "La banda triunfó gracias al apoyo de la radio y a la prensa.",
        "La banda; triunfó gracias a; la prensa",
        "triunfó a;",
    ),
    (
        "El tratado fue firmado por tres países: Francia, Italia y Bélgica.",
        "El tratado; fue firmado por; Italia",
        "Francia; es",
    ),
    ("Fueron los romanos los que construyeron el puente.", "los romanos; construyeron; el puente", "Fueron;"),
    ("Fue en 1492 cuando Colón llegó a América.", "Colón; llegó a América en; 1492", "Fue en"),
    (
        "El valle es tan seco que el trigo no crece.",
        "El valle; es; tan seco que el trigo no crece",
        "crece; es",
    ),
    ("El sensor es como un ojo.", "El sensor; es como; un ojo", "es; un ojo"),
    ("Forma parte de la comarca.", "; Forma parte de; la comarca", "parte de la"),
    ("Marta visitó la casa cuyo tejado ardió.", "Marta; visitó; la casa cuyo tejado ardió", "casa tejado"),
    ("El entonces ministro firmó la ley.", "El entonces ministro; firmó; la ley", "El ministro"),
    ("Se dice que el lago está seco.", "; Se dice; que el lago está seco", "lago; está"),
]
FRENCH = [
    (
        "L'usine fabrique des vélos, des motos et des tracteurs.",
        "L'usine; fabrique; des motos",
        "fabrique des;",
    ),
    (
        "Le juge a entendu le maire. Le maire aurait touché une prime.",
        "Le juge; a entendu; le maire",
        "prime",
    ),
    ("La police a arrêté un homme. Le suspect serait un espion.", "La police; a arrêté; un homme", "espion"),
    ("Le moteur contient un filtre. Nettoyez le filtre.", "Le moteur; contient; un filtre", "Nettoyez"),
    ("Ce sont les Romains qui ont construit le pont.", "les Romains; ont construit; le pont", "Ce; sont"),
    ("Le roi a fait construire un pont.", "Le roi; a fait construire; un pont", "a construire"),
    ("La neige tombe. D'après la police, le conducteur a fui.", "La neige; tombe", "conducteur"),
    (
        "Hélène Marchal, née le 4 mai 1921 à Nancy et morte le 2 juin 1999 à Paris, "
        "est une actrice française.",
        "Hélène Marchal; est; une actrice française",
        "Nancy est",
    ),
    (
        "Le Dernier Train est un film américain réalisé par John Hale, sorti en 1954.",
        "Le Dernier Train; sorti en; 1954",
        "John Hale; sorti",
    ),
    (
        "Cette espèce se rencontre au Brésil, en Argentine et au Paraguay.",
        "Cette espèce; se rencontre en; Argentine",
        "Brésil en",
    ),
    ("Le peintre meurt à Rome le 3 mars 1605.", "Le peintre; meurt à; Rome", "; Rome le 3"),
    (
        "L'étude a révélé un lien entre le bruit et la résistance à l'effort.",
        "L'étude; a révélé un lien entre; le bruit et la résistance à l'effort",
        "un lien à",
    ),
    ("Son père était médecin et sa mère institutrice.", "sa mère; était; institutrice", "médecin et"),
    ("C'est alors que Léa quitte Lyon.", "Léa; quitte; Lyon", "C';"),
    ("C'est avec joie que la ville accueille le festival.", "la ville; accueille; le festival", "C';"),
    ("Ce n'est qu'en 1950 que le pont fut achevé.", "le pont; fut achevé en; 1950", "Ce;"),
    (
        "Le parc abrite plusieurs espèces, dont le lynx, le loup et l'ours.",
        "Le parc; abrite; le loup",
        "dont",
    ),
    ("La région a pour capitale Rennes.", "La région; a pour capitale; Rennes", "a; Rennes"),
    ("La rivière prend sa source dans les Alpes.", "La rivière; prend sa source dans; les Alpes", "prend;"),
    (
        "Il défend la thèse selon laquelle le climat change.",
        "Il; défend; la thèse selon laquelle le climat change",
        "climat; change",
    ),
    (
        "Léa a acheté la maison dont le toit a brûlé.",
        "Léa; a acheté; la maison dont le toit a brûlé",
        "maison le",
    ),
]
ITALIAN = [
    (
        "Il ponte è pericoloso, ha detto il sindaco.",
        "il sindaco; ha detto; Il ponte è pericoloso",
        "ponte; è",
    ),
    ("Il forno ha un vetro. Apri la porta.", "Il forno; ha; un vetro", "Apri"),
    ("La ditta occupa oltre 300 persone.", "La ditta; occupa; oltre 300 persone", "oltre;"),
    (
        "Il museo resta chiuso a partire da lunedì.",
        "Il museo; resta chiuso a partire da; lunedì",
        "; a partire",
    ),
    ("Questo è il peggior posto al mondo.", "Questo; è; il peggior posto al mondo", "posto; "),
    ("Il giudice indaga. Il ministro avrebbe ricevuto denaro.", "Il giudice; indaga", "ricevuto"),
    (
        "Il pittore, le cui opere sono esposte a Roma, morì nel 1950.",
        "le opere del pittore; sono esposte a; Roma",
        "Il pittore; sono",
    ),
]
PORTUGUESE = [
    ("A ponte é perigosa, disse o prefeito.", "o prefeito; disse; A ponte é perigosa", "ponte; é"),
    ("O forno tem um vidro. Abra a porta.", "O forno; tem; um vidro", "Abra"),
    ("A loja abriu há dois anos.", "A loja; abriu há; dois anos", "; há"),
    ("Em vez de vender a casa, Rita alugou o sótão.", "Rita; alugou; o sótão", "Rita; vender"),
    ("O rei transformou a vila em um porto.", "O rei; transformou a vila em; um porto", "transformou;"),
    ("A fábrica fechou, o que preocupa os sindicatos.", "A fábrica; fechou", "fábrica; preocupa"),
]
TRAPS = {"es": SPANISH, "fr": FRENCH, "it": ITALIAN, "pt": PORTUGUESE}


@pytest.mark.parametrize(
    ("lang", "text", "wanted", "wrong"), [(lang, *trap) for lang, traps in TRAPS.items() for trap in traps]
)
def test_trap(lang, text, wanted, wrong):
    model = f"{lang}_core_news_md"
    pytest.importorskip(model)
    found = oie.extract(text, lang=lang, parser_model=model, asserted_only=True, min_confidence=0)
    facts = [str(fact) for fact in found]
    assert wanted in facts
    assert [fact for fact in facts if wrong in fact] == []
