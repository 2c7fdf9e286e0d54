"""German and Dutch from raw text: sentences that invite a false or garbled fact."""

import pytest

import oie

spacy = pytest.importorskip("spacy")

# The text, a fact that it gives, and a piece that no fact may have. A full stop is the end of the fact.
TRAPS = {
    "de": [
        (
            "Die Hochschule Anhalt baute ein Wohnheim.",
            "Die Hochschule Anhalt; baute; ein Wohnheim",
            "Anhalt; ist",
        ),
        ("Der Hof verkauft Äpfel, Birnen und Nüsse.", "Der Hof; verkauft; Birnen", "Äpfel; ist"),
        (
            "Er zahlte, weil der Fahrer den Bus nicht anhielt.",
            "der Fahrer; nicht anhielt; den Bus",
            "anhielt nicht",
        ),
        (
            "Sie sprach mit dem alten Lehrer, der in Ulm wohnt.",
            "der alte Lehrer; wohnt; in Ulm",
            "alten Lehrer; wohnt",
        ),
        (
            "Sie reiste zu den Inseln, die im Norden liegen.",
            "die Inseln; liegen; im Norden",
            "den Inseln; liegen",
        ),
        (
            "Der Rat hält den Plan für einen Fehler.",
            "Der Rat; hält; den Plan für einen Fehler",
            "hält; den Plan.",
        ),
        (
            "Bei Ratten senkte das Mittel den Puls.",
            "das Mittel; senkte; Bei Ratten den Puls",
            "senkte; den Puls",
        ),
        (
            "Wir kennen zwei Vereine, die Kinder betreuen.",
            "zwei Vereine; betreuen; Kinder",
            "betreuen; die Kinder",
        ),
        ("Der Damm brach, sodass das Wasser die Felder überflutete.", "Der Damm; brach", "; sodass"),
        ("Die Seuche wütete 1629-1631.", "Die Seuche; wütete; 1629-1631", "wütete; 1629."),
        ("Der Ort wächst. Der Wirt sagt, der Koch habe Geld gestohlen.", "Der Ort; wächst", "der Koch; habe"),
        ("Köln und Bonn liegen am Rhein.", "Bonn; liegt; am Rhein", "Bonn; liegen"),
        ("Anna verließ die Stadt, weil sie fror.", "Anna; verließ die Stadt; weil sie fror", "verließ; weil"),
        ("Er wohnt in der Gemeinde Oberau.", "Oberau; ist; eine Gemeinde", "ist; die Gemeinde"),
        (
            "Er traf den Chef der Bank, die im Mai schloss.",
            "die Bank; schloss; im Mai",
            "Chef der Bank; schloss",
        ),
        (
            "Der Ätna ist der höchste Vulkan in Italien.",
            "Der Ätna; ist; der höchste Vulkan in Italien",
            "der höchste Vulkan.",
        ),
    ],
    "nl": [
        (
            "De raad verkocht het pand niet in 2020.",
            "De raad; verkocht niet; het pand in 2020",
            "; verkocht;",
        ),
        ("Het dorp groeit. De kok zou geld hebben gestolen.", "Het dorp; groeit", "De kok;"),
        ("De prijs stijgt. Als de bank weigert, sluit de winkel.", "De prijs; stijgt", "de winkel;"),
        ("De boer verkoopt kaas en melk.", "De boer; verkoopt; melk", "kaas; is"),
        ("Hij kocht niet alleen brood, maar ook melk.", "Hij; kocht; brood", "kocht niet"),
        ("De universiteit Leiden opende een lab.", "De universiteit Leiden; opende; een lab", "Leiden; is"),
    ],
}


def facts(text, lang):
    model = f"{lang}_core_news_md"
    if not spacy.util.is_package(model):
        pytest.skip(f"needs {model}")
    return oie.extract(text, lang=lang, parser_model=model, asserted_only=True, min_confidence=0.21)


@pytest.mark.parametrize(
    ("lang", "text", "given", "never"), [(lang, *trap) for lang, traps in TRAPS.items() for trap in traps]
)
def test_trap(lang, text, given, never):
    found = [f"{fact}." for fact in facts(text, lang)]
    assert f"{given}." in found
    assert not [fact for fact in found if never in fact]


@pytest.mark.parametrize(
    ("lang", "text", "lemma"),
    [
        ("de", "Peter wohnt in Ulm.", "wohnen in"),
        ("de", "Die Firma gab den Verkauf bekannt.", "bekanntgeben"),
        ("nl", "De directeur legde zijn functie neer.", "neerleggen"),
    ],
)
def test_lemma_has_its_particle_or_preposition_once(lang, text, lemma):
    assert [fact.relation.lemma for fact in facts(text, lang)] == [lemma]
