import pytest

from oie.reading.language import recognise_language


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Marie Curie discovered radium .", "en"),
        ("Rabbits drink milk .", "en"),
        ("THE VAN DID NOT STOP", "en"),
        ("Marie Curie entdeckte Radium .", "de"),
        ("Der Hund schläft .", "de"),
        ("Cervantes escribió novelas .", "es"),
        ("Los gatos beben leche .", "es"),
        ("Marie Curie a découvert le radium .", "fr"),
        ("L’ eau bout .", "fr"),
        ("La polizia ha detto che il conducente non si è fermato .", "it"),
        ("A polícia disse que o motorista não parou .", "pt"),
        ("O presidente de Portugal visitou a cidade .", "pt"),
        ("De politie zei dat de bestuurder niet stopte .", "nl"),
        ("Hij woont in een klein huis .", "nl"),
        ("La policia va dir que el conductor no es va aturar .", "ca"),
        ("Els gats de la ciutat beuen llet .", "ca"),
        ("Poliisi kertoi , että kuljettaja ei pysäyttänyt autoa ajoissa .", "fi"),
        ("Кошки пьют молоко .", "ru"),
        ("12 : 30", None),
        ("", None),
    ],
)
def test_one_sentence(text, code):
    assert recognise_language(text.split()) == code
