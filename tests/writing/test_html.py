"""The page, in headless Chromium."""

import re
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

import oie
from oie.writing.conllu import annotated

ENGLISH = Path(__file__).parents[2] / "examples" / "en.conllu"
MARKUP = "</script><img/src=x/onerror=document.title=1><!--<script>&amp;"


def written(tmp_path, conllu):
    (tmp_path / "in.conllu").write_text(conllu, "utf-8")
    oie.apply(tmp_path / "in.conllu", tmp_path / "out.html", lang="en", jobs=1)
    return tmp_path / "out.html"


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not on the PATH")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def show(browser, tmp_path):
    page = browser.new_page(offline=True)
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    yield lambda conllu: page.goto(written(tmp_path, conllu).as_uri()) and page
    page.close()
    assert (len(requests), errors) == (1, [])


def test_the_file_holds_no_markup_of_a_sentence(tmp_path):
    page = written(tmp_path, ENGLISH.read_text("utf-8").replace("Cats", MARKUP)).read_text("utf-8")
    assert "onerror" in page
    assert re.findall(r"</?script|<img|<!--", page) == ["<script", "</script"] * 2


def test_slots_tree_rule_and_status(show):
    police = show(ENGLISH.read_text("utf-8")).locator("article", has_text="Police said")
    assert police.locator("svg path").count() == police.locator("svg rect").count() == 11
    reported = police.locator("li.unasserted")
    assert "not asserted · attribution: Police said" in reported.inner_text()
    (rule,) = {e.rule for e in oie.extract_file(ENGLISH) if not e.asserted}
    assert rule in reported.locator(".rule").inner_text()
    reported.hover()
    assert police.locator("h2 mark").all_inner_texts() == ["the driver", "did not stop", "the van"]
    assert police.locator("rect.relation").count() == 3


def test_markup_stays_text(show):
    page = show(ENGLISH.read_text("utf-8").replace("Cats", MARKUP).replace("en-4", MARKUP))
    last = page.locator("article").last
    for part in (".id", "h2 mark.oie-subject", "li mark.oie-subject", "svg text"):
        assert last.locator(part).first.text_content() == MARKUP
    assert (page.locator("img").count(), page.title()) == (0, "Extractions")


def test_five_thousand_sentences_are_drawn_as_needed_and_all_are_filtered(show):
    text = ENGLISH.read_text("utf-8").rstrip() + "\n\n"
    page = show(text * 1249 + text.replace("Cats", "Yaks"))
    assert page.inner_text("output").startswith("sentences: 5,000")
    assert page.locator("article").count() == 25
    page.locator("article").last.scroll_into_view_if_needed()
    page.locator("article").nth(49).wait_for()
    page.select_option("[name=status]", "unasserted")
    assert page.inner_text("output") == "sentences: 1,250 · extractions: 1,250"
    page.select_option("[name=status]", "")
    page.fill("[name=words]", "tails YAKS")
    assert page.locator("h2").all_inner_texts() == ["Yaks have tails."]
    page.select_option("[name=rule]", "apposition")
    assert page.locator("article").count() == 0


def test_an_entity_shows_its_facts_and_leads_to_its_neighbours(show):
    ada = "Ada/PROPN/NER=B-PER [flat Roth/PROPN/NER=I-PER]"
    trees = [
        f"[nsubj {ada}] visited/VERB/visit [obj Bonn/PROPN/NER=B-LOC]",
        "[nsubj She/PRON/she/Gender=Fem|Number=Sing|Person=3|PronType=Prs] bred/VERB/breed [obj yaks/NOUN]",
        "[nsubj Bonn/PROPN/NER=B-LOC] grew/VERB/grow",
    ]
    page = show(
        "".join(annotated(replace(oie.parse_tree(t), sent_id=str(n)), []) for n, t in enumerate(trees, 1))
    )
    page.select_option("[name=entity]", label="Ada Roth (2)")
    assert "She [Ada Roth]" in page.inner_text("#entity ul")
    assert page.locator("article").count() == 2
    page.locator("#entity nav button", has_text="Bonn").click()
    assert page.inner_text("#entity h1") == "Bonn place"
    assert page.locator("#entity nav button").all_inner_texts() == ["Ada Roth"]
    page.locator("#entity mark", has_text="Ada Roth").click()
    assert page.inner_text("#entity h1") == "Ada Roth person"
