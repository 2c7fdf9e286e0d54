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
        ("Фірма не заплатила своїм робітникам .", "uk"),
        ("Фабриката не им плати на работниците, а тие ќе штрајкуваат .", "mk"),
        ("Η εταιρεία δεν πλήρωσε .", "el"),
        ("Firma nie zapłaciła pracownikom .", "pl"),
        ("Įmonė nesumokėjo darbuotojams .", "lt"),
        ("Podjetje ni plačalo delavcev .", "sl"),
        ("Tvrtka nije platila radnike .", "hr"),
        ("Firma nu a plătit muncitorii .", "ro"),
        ("Företaget betalade inte arbetarna .", "sv"),
        ("Virksomheden har ikke betalt sine medarbejdere .", "da"),
        ("Selskapet ble ikke solgt etter krigen .", "nb"),
        ("会社 は 給料 を 払わ なかっ た 。", "ja"),
        ("회사는 임금을 주지 않았다 .", "ko"),
        ("这家 公司 没有 给 工人 发 工资 。", "zh"),
        ("這家 公司 沒有 給 工人 發 工資 。", "zh-hant"),
        ("12 : 30", None),
        ("", None),
    ],
)
def test_one_sentence(text, code):
    assert recognise_language(text.split()) == code
