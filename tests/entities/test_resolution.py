import pytest
from msgspec.structs import replace

import oie
from oie.data import GrammarError
from oie.data.folders import GRAMMARS
from oie.engine import Grammar, load_grammar
from oie.entities import explain, resolve, unmet
from oie.entities.discourse import Discourse
from oie.entities.resolution import mentions_in
from oie.reading.brackets import parse_tree

TAGS = load_grammar("facts", "en").definitions.usual_tags
FINITE = "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin"

ADA = "[nsubj [compound Ada/PROPN] Roth/PROPN] built [obj [det a] mill/Number=Sing]"
SHE = "[nsubj She/PRON] sells [obj flour/Number=Sing]"


def document(*trees, **fields):
    return [
        replace(parse_tree(tree, TAGS), document="d", number=number, sent_id=str(number), **fields)
        for number, tree in enumerate(trees, 1)
    ]


def resolved(sentences, lang="en", grammar="facts", **options):
    extractor = load_grammar(grammar, lang)
    results = [(sentence, extractor.extract(sentence)) for sentence in sentences]
    chains = resolve(results, lang, **options)
    arguments = {a.text: a for _, found in results for each in found for a in each.arguments}
    return arguments, chains


def names(sentences, *args, **options):
    arguments, _ = resolved(sentences, *args, **options)
    return {text: argument.entity and argument.entity.name for text, argument in arguments.items()}


def test_a_pronoun_shares_the_entity_of_its_name():
    arguments, _ = resolved(document(ADA, SHE))
    assert arguments["She"].entity == arguments["Ada Roth"].entity
    assert (arguments["She"].entity.id, arguments["She"].entity.type) == ("d#1", "person")
    assert (arguments["She"].kind, arguments["Ada Roth"].kind) == ("pronoun", "name")


def test_a_chain_begins_with_the_fullest_name_and_goes_on_in_text_order():
    _, chains = resolved(document("[nsubj Roth/PROPN] won", ADA, "[nsubj [nmod:poss Her/PRON] son] left"))
    assert [mention.text for mention in chains[0].mentions] == ["Ada Roth", "Roth", "Her"]


def test_entities_are_the_same_whether_or_not_chains_are_wanted():
    sentences = document(ADA, SHE)
    without, chains = resolved(sentences, chains=False)
    assert (without, chains) == (resolved(sentences)[0], [])


def test_a_pronoun_between_two_women_is_left_open():
    met = "[nsubj [compound Ada/PROPN] Roth/PROPN] met [obj [compound Eva/PROPN] Lind/PROPN]"
    arguments, _ = resolved(document(met, SHE))
    assert (arguments["She"].entity, arguments["She"].kind) == (None, "pronoun")


def test_sentences_alone_get_the_same_ids_in_any_chunks():
    sentences = document(ADA, SHE, ADA)
    _, whole = resolved(sentences, across_sentences=False)
    parts = [chain for each in sentences for chain in resolved([each], across_sentences=False)[1]]
    assert whole == parts
    assert len({chain.entity.id for chain in whole}) == len(whole) == 5
    assert names(sentences, across_sentences=False)["She"] is None


def test_another_language_has_names_only():
    found = names(document(ADA, SHE, "[nsubj Roth/PROPN] sells [obj bread]"), "fi")
    assert (found["Roth"], found["She"], found["bread"]) == ("Ada Roth", None, None)


def test_the_language_of_a_sentence_overrides_that_of_the_document():
    assert names(document(ADA, SHE, lang="en"), "universal")["She"] == "Ada Roth"


def test_what_is_owned_is_not_its_owner():
    arguments, _ = resolved(document(ADA, "[nsubj [nmod:poss Her/PRON] husband] sells [obj flour]"))
    husband = arguments["Her husband"].entity
    assert (husband.name, husband.type) == ("Ada Roth's husband", None)


def test_a_coordination_is_not_its_first_conjunct():
    both = "[nsubj Ada/PROPN [conj [cc and] Tom/PROPN]] own [obj [det a] mill]"
    assert names(document(both), grammar="baseline")["Ada and Tom"] == "Ada and Tom"
    either = "[nsubj Ada/PROPN [conj [cc or] anybody/PRON]] owns [obj [det a] mill]"
    assert names(document(either), grammar="baseline")["Ada or anybody"] is None


@pytest.mark.parametrize(("stop", "name"), [("", "Helen Tarn"), (" [punct .]", "Tarn")])
def test_a_surname_in_a_heading_is_the_person_below_it(stop, name):
    heading = f"[nsubj Tarn/PROPN/entity=organisation] quits [obj office]{stop}"
    story = "[nsubj [compound Helen/PROPN] Tarn/PROPN] sells [obj flour]"
    assert names(document(heading, story))["Tarn"] == name


def test_rules_of_ones_own_take_the_place_of_the_shipped(tmp_path):
    (rules := tmp_path / "mine.yaml").write_text(
        "extends: en/entities\nadd-to-lexicons: {female-names: [Zyl]}"
    )
    sentences = document("[nsubj Ada/PROPN] met [obj Zyl/PROPN]", "[nsubj He/PRON] sells [obj flour]")

    def he(**options):
        return oie.extract(sentences, lang="en", across_sentences=True, **options)[-1].arguments[0].entity

    assert he().name == "Zyl"
    assert he(entity_rules=rules) is None
    with pytest.raises(GrammarError, match="no entity rules"):
        he(entity_rules=GRAMMARS / "en" / "facts.yaml")


def test_a_clause_is_not_the_noun_at_its_head():
    said = (
        "[nsubj Ada/PROPN] said/VERB/say [ccomp [mark that] [nsubj Tom/PROPN] [cop is] [det a] miller/NOUN]"
    )
    [clause] = [
        entity for text, entity in names(document(said), grammar="clauses").items() if "Tom is" in text
    ]
    assert clause is None


def test_the_preposition_of_an_argument_is_set_apart(tmp_path):
    rules = tmp_path / "whole.yaml"
    rules.write_text(
        "rules: [{id: oblique, match: {verb: {}, noun: {from: verb, via: obl}},"
        " emit: {subject: {subtree: noun}, relation: {word: verb}}}]"
    )
    arguments, _ = resolved(document("[nsubj Ada/PROPN] lives [obl [case in] Bath/PROPN]"), grammar=rules)
    assert (arguments["in Bath"].entity.name, arguments["in Bath"].preposition) == ("Bath", "in")


def test_a_quantified_noun_is_not_the_concept():
    arguments, _ = resolved(document("[nsubj [amod most] cats] fear [obj water]"))
    assert (arguments["most cats"].entity.name, arguments["most cats"].entity.type) == ("most cats", None)
    assert arguments["water"].entity.type == "other"


@pytest.mark.parametrize(
    "tree",
    [
        f"Vendió/VERB/vender/{FINITE} [obj harina/Gender=Fem|Number=Sing]",
        f"[cop Fue/ser/{FINITE}] molinera/NOUN/Gender=Fem|Number=Sing",
    ],
)
def test_a_dropped_subject_gets_the_entity(tree):
    arguments, chains = resolved(document(f"[nsubj Inés/PROPN] nació/VERB/nacer/{FINITE}", tree), "es")
    assert (arguments[""].entity.name, arguments[""].kind) == ("Inés", "dropped")
    assert chains[0].mentions[1].spans == ()


def test_chains_in_the_input_are_followed():
    first, second, third = document(
        "[nsubj [compound Ada/PROPN] Roth/PROPN] met [obj [compound Eva/PROPN] Lind/PROPN]",
        SHE,
        "[nsubj Tom/PROPN] sells [obj [nmod:poss his/PRON] corn]",
    )
    first.misc = ["Entity=(e1-person-2", "Entity=e1)", "_", "Entity=(e2-person-2", "Entity=e2)|SpaceAfter=No"]
    second.misc = ["Entity=(e2-person-1)", "_", "_"]
    found = names([first, second, third])
    assert (found["She"], found["his corn"]) == ("Eva Lind", "corn")


def test_the_lead_in_of_a_list_is_mentioned_once():
    items = document("[nsubj Acme/PROPN] sells [obj nails]", "[nsubj Acme/PROPN] sells [obj glue]", offset=0)
    _, chains = resolved(items)
    assert [len(chain.mentions) for chain in chains] == [1, 1, 1]


def test_an_undefined_company_is_the_one_that_the_document_is_about():
    company = "[nsubj [det The] Company/company] sells [obj phones]"
    footer = "[compound Tarn/PROPN] Inc./PROPN"
    assert names(document(*[company] * 3, *[footer] * 3))["The Company"] == "Tarn Inc."
    rivals = [footer.replace("Tarn", name) for name in ("Brell", "Ostrel")]
    assert names(document(*[company] * 3, *[footer] * 3, *rivals))["The Company"] == "Tarn Inc."
    assert names(document(*[company] * 3, footer))["The Company"] == "Company"


def test_a_short_form_of_two_names_is_neither():
    trees = [f"[nsubj [compound Tarn/PROPN] {word}/PROPN] grew" for word in ("Corporation", "Foundation")]
    assert names(document(*trees, "[nsubj Tarn/PROPN] sells [obj glue]"))["Tarn"] == "Tarn"


def test_the_candidates_of_a_mention_do_not_grow_with_the_document():
    def most_candidates(pages):
        trees = [ADA, SHE, "[nsubj [det The] mill/Number=Sing] burnt"] * pages
        discourse = Discourse(mentions_in(document(*trees), "en", phrases=False), explains=True)
        return max(len(weighing.candidates) for weighing in discourse.weighings.values())

    assert most_candidates(100) == most_candidates(10)


def test_explain_says_why_and_why_not():
    _, [verdict, weights, *_], [lonely] = explain(document(ADA, SHE, "[nsubj They/PRON] left"), "en")
    assert verdict.startswith("`She` = Ada Roth")
    assert "`Ada Roth` in sentence 1" in weights and "subject +2" in weights
    assert lonely == "`They` is unresolved: nothing nearby agrees with it"


def test_an_example_fails_on_a_wrong_antecedent():
    grammar = Grammar(GRAMMARS / "en" / "entities.yaml")
    assert unmet(grammar, document(ADA, SHE), ["She = Ada Roth (person)", "not She = mill"]) == []
    assert unmet(grammar, document(ADA, SHE), ["She = ?"])[0] == "missing: She = ?"


def test_an_unknown_trait_in_a_preference_is_a_mistake(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("extends: en/entities\npreferences:\n  mine: {antecedent: subjct, weight: 1}\n")
    with pytest.raises(GrammarError, match="did you mean `subject`"):
        unmet(Grammar(path), document(ADA), [])


def test_a_middle_name_that_comes_late_is_another_persons():
    other = "[nsubj [compound Ada/PROPN] [compound Vera/PROPN] Roth/PROPN] sells [obj flour]"
    assert names(document(ADA, other))["Ada Roth"] == "Ada Vera Roth"
    assert names(document(ADA, ADA, other))["Ada Roth"] == "Ada Roth"
