"""The examples of chapter 3 and section 6.3 of Anthofer (2017). It only pictures the results of 5 to 20."""

import pytest

import oie
from oie.writing.published import proposition

GRAMMARS = {lang: oie.load_grammar("props", lang) for lang in ("en", "de", "es", "fr", "universal")}


def parsed(tree):
    return oie.parse_tree(tree, GRAMMARS["en"].definitions.usual_tags)


def printed(tree, lang="en"):
    return sorted(proposition(extraction) for extraction in GRAMMARS[lang].extract(parsed(tree)))


def converted(tree):
    """The edges as text, and the marks of each node."""
    graph = GRAMMARS["en"].converted(parsed(tree))
    texts = {node.id: node.text for node in graph.nodes}
    edges = sorted(f"{texts[edge.source]} -{edge.label}-> {texts[edge.target]}" for edge in graph.edges)
    return edges, {node.text: node.marks for node in graph.nodes}


WATCH = (
    "[nsubj:pass [det The] watch [nmod [case on] [nmod:poss my/PRON] arm]] [aux has/Tense=Pres|Mood=Ind]"
    " [advmod not/PART] [aux:pass been/VerbForm=Part] made/VERB/VerbForm=Part"
    " [xcomp [advmod very] durable/ADJ]"
)
ARNOLD = "Arnold/PROPN [flat Schwarzenegger]"

# The example's number, its tree, the edges of its graph, and its propositions.
EXAMPLES = {
    5: (
        WATCH,
        "made durable -obj-> watch, made durable -mod-> very, watch -prep_on-> arm, have -subj-> my,"
        " have -dobj-> arm",
        ["not made very durable:(obj:The watch on my arm )", "have:(subj:my , dobj:arm )"],
    ),
    6: (
        "[nsubj [nummod [amod Several] million] people [nmod [case in] [det the] [amod United] States/PROPN]]"
        " [aux have] seen/VERB [obj Thelma/PROPN [conj [cc &] Louise/PROPN]]",
        "seen -subj-> Several million people, Several million people -prep_in-> United States,"
        " seen -dobj-> Thelma & Louise",
        ["seen:(subj:Several million people in the United States , dobj:Thelma & Louise )"],
    ),
    7: (
        "[nsubj:pass [det The] watch] [aux:pass was] made/VERB [obl [case by] [det a] [amod Swiss] company]",
        "made -subj-> company, made -obj-> watch, company -mod-> Swiss",
        ["made:(subj:a Swiss company , obj:The watch )"],
    ),
    8: (
        "[expl There] is/VERB/be [nsubj [det a] spider]",
        "Exists -subj-> spider",
        ["Exists:(subj:a spider )"],
    ),
    9: (
        "[nsubj I/PRON] [aux will] go/VERB [advmod outside] [advcl [mark if] [nsubj it/PRON]"
        " [cop is] warm/ADJ]",
        "if -condition-> warm, if -outcome-> go, go -subj-> I, go -mod-> outside, warm -prop_of-> it",
        ["if:(condition:it is warm , outcome:I will go outside )"],
    ),
    10: (
        "[nsubj:pass [det The] [amod main] role] [aux:pass is] played/VERB [obl [case by]"
        f" [amod muscular] {ARNOLD}]",
        "played -obj-> role, role -mod-> main, played -subj-> Arnold Schwarzenegger,"
        " muscular -prop_of-> Arnold Schwarzenegger",
        [
            "played:(subj:Arnold Schwarzenegger , obj:The main role )",
            "muscular:(prop_of:Arnold Schwarzenegger )",
        ],
    ),
    11: (
        "[nsubj Graz/PROPN] [cop is] beautiful/ADJ",
        "beautiful -prop_of-> Graz",
        ["beautiful:(prop_of:Graz )"],
    ),
    12: (
        "[nsubj Graz/PROPN] [cop is] [det the] [amod best] city/NOUN",
        "SameAs -sameAs_arg-> Graz, SameAs -sameAs_arg-> city, city -mod-> best",
        ["SameAs:(sameAs_arg:Graz , sameAs_arg:the best city )"],
    ),
    13: (
        "[nsubj Astrophysicists [appos [punct ,] [amod educated] people [punct ,]]] research/VERB [obj"
        " [det the] cosmos]",
        "research -subj-> Astrophysicists, research -dobj-> cosmos, people -prop_of-> Astrophysicists,"
        " people -mod-> educated, Astrophysicists -dup-> people",
        [
            "people:(prop_of:Astrophysicists , mod:educated )",
            "research:(subj:Astrophysicists , dobj:the cosmos )",
            "research:(subj:educated people , dobj:the cosmos )",
        ],
    ),
    14: (
        f"[nsubj {ARNOLD} [appos [punct ,] [det an] actor [punct ,]]] [cop is] muscular/ADJ",
        "muscular -prop_of-> Arnold Schwarzenegger, Arnold Schwarzenegger -dup-> actor,"
        " SameAs -sameAs_arg-> Arnold Schwarzenegger, SameAs -sameAs_arg-> actor",
        [
            "muscular:(prop_of:Arnold Schwarzenegger )",
            "muscular:(prop_of:an actor )",
            "SameAs:(sameAs_arg:Arnold Schwarzenegger , sameAs_arg:an actor )",
        ],
    ),
    15: (
        "[nsubj He/PRON] said/VERB/say [ccomp [mark that] [nsubj she/PRON] looks/VERB/look"
        " [xcomp beautiful/ADJ]]",
        "said -subj-> He, said -comp-> beautiful, beautiful -prop_of-> she, beautiful -source-> looks",
        ["said:(subj:He , comp:she looks beautiful )"],
    ),
    16: (
        "Here/ADV [cop is] [nsubj [nmod:poss my/PRON] office]",
        "Here -prop_of-> office, have -subj-> my, have -dobj-> office",
        ["Here:(prop_of:my office )", "have:(subj:my , dobj:office )"],
    ),
    17: (
        "[advcl [mark If] [nsubj you/PRON] slow [compound:prt down/ADP] [punct ,]] [nsubj you/PRON]"
        " [aux can] walk/VERB"
        " [conj [cc and] talk/VERB]",
        "If -condition-> slow down, slow down -subj-> you, If -outcome-> walk, If -outcome-> talk,"
        " and -conj_and-> walk, and -conj_and-> talk, walk -subj-> you, talk -subj-> you",
        ["If:(condition:you slow down , outcome:you can walk and talk )"],
    ),
    18: (
        "[nsubj Plants] [cop are] nice/ADJ [conj [cc and] green/ADJ]",
        "and -conj_and-> nice, and -conj_and-> green, nice -prop_of-> Plants, green -prop_of-> Plants",
        [
            "nice:(prop_of:Plants )",
            "green:(prop_of:Plants )",
            "and:(conj_and:Plants are nice , conj_and:Plants are green )",
        ],
    ),
    "19-20": (
        "[nsubj [amod Beautiful] flowers [conj [cc and] trees/NOUN]] [cop are] plants/NOUN",
        "plants -prop_of-> flowers, plants -prop_of-> trees, and -conj_and-> flowers, and -conj_and-> trees,"
        " flowers -mod-> Beautiful, trees -mod-> Beautiful",
        ["plants:(prop_of:Beautiful flowers , prop_of:Beautiful trees )"],
    ),
    21: (
        f"[nsubj {ARNOLD} [appos [punct ,] [det a] [compound Hollywood/PROPN] actor [punct ,]]] comes/VERB"
        " [obl [case from] Austria/PROPN] [punct .]",
        "comes -subj-> Arnold Schwarzenegger,"
        " comes -prep_from-> Austria, Arnold Schwarzenegger -dup-> Hollywood actor,"
        " SameAs -sameAs_arg-> Arnold Schwarzenegger, SameAs -sameAs_arg-> Hollywood actor",
        [
            "comes:(subj:Arnold Schwarzenegger , prep_from:Austria )",
            "comes:(subj:a Hollywood actor , prep_from:Austria )",
            "SameAs:(sameAs_arg:Arnold Schwarzenegger , sameAs_arg:a Hollywood actor )",
        ],
    ),
}


@pytest.mark.parametrize("number", EXAMPLES)
def test_the_thesis_examples(number):
    tree, edges, propositions = EXAMPLES[number]
    assert converted(tree)[0] == sorted(edges.split(", "))
    assert printed(tree) == sorted(propositions)


def test_removed_words_remain_as_features():
    marks = converted(WATCH)[1]
    assert marks["made durable"].items() >= {"negated": "yes", "voice": "passive", "tense": "past"}.items()
    assert marks["watch"].items() >= {"determiner": "the", "definiteness": "definite"}.items()


@pytest.mark.parametrize(
    ("tree", "expected"),
    [
        (
            "[obl [case Wegen/ADP/wegen] [det dieses] [amod ehrenamtlichen] Engagements] [aux:pass wurde]"
            " [nsubj:pass er/PRON] [obl 2006/NUM] [obl [case von] Kinderlachen/PROPN]"
            " [obl [case mit] [det dem] Kind-Award] ausgezeichnet/VERB/auszeichnen [punct .]",
            "auszeichnen:(subj:von Kinderlachen , obj:er , prep_wegen:dieses ehrenamtlichen Engagements ,"
            " prep_mit:dem Kind-Award , mod:2006 )",
        ),
        (
            "[advmod So] stiegen/VERB/steigen [nsubj [det die] Fahrgastzahlen] [advmod drastisch/ADJ]"
            " [compound:prt an/ADP] [punct .]",
            "ansteigen:(subj:die Fahrgastzahlen , mod:So , mod:drastisch )",
        ),
        (
            "[nsubj GASAG/PROPN] [cop ist/AUX/sein] [obl [case seit] 1995/NUM] Hauptsponsor/NOUN"
            " [nmod [det des/Case=Gen] Eishockey-Clubs/Case=Gen [flat Eisbären] [flat Berlin]]"
            " [nmod [case im/ADP/in] Profi- [conj [cc und] Juniorenbereich/NOUN]] [punct .]",
            "SameAs:(prep_seit:1995 , sameAs_arg:GASAG ,"
            " sameAs_arg:Hauptsponsor des Eishockey-Clubs Eisbären Berlin im Profi- und Juniorenbereich )",
        ),
    ],
)
def test_the_outputs_of_props_de(tree, expected):
    assert printed(tree, "de") == [expected]


@pytest.mark.parametrize(
    ("lang", "tree", "expected"),
    [
        ("de", "[expl Es] gibt/VERB/geben [obj Spinnen]", "existiert:(subj:Spinnen )"),
        ("de", "[det:poss meine/Poss=Yes] Uhr/NOUN", "haben:(subj:ich , dobj:Uhr )"),
        ("de", "[nmod Adas/PROPN/Case=Gen] Uhr/NOUN", "haben:(subj:Adas , dobj:Uhr )"),
        (
            "de",
            "[nsubj er/PRON] sieht/VERB/sehen [xcomp müde/ADJ] [compound:prt aus/ADP]",
            "müde:(prop_of:er , source:sieht aus )",
        ),
        (
            "de",
            "[nsubj er/PRON] las/VERB [advcl [mark während] [nsubj sie/PRON] schlief]",
            "während:(condition:sie schlief , outcome:er las )",
        ),
        ("es", "Hay/VERB/haber [obj arañas]", "existe:(subj:arañas )"),
        (
            "fr",
            "[expl Il] [expl:comp y] a/VERB/avoir [obj [det des] araignées]",
            "existe:(subj:des araignées )",
        ),
        ("universal", "[nsubj Roma/PROPN] [cop è] bella/ADJ", "bella:(prop_of:Roma )"),
    ],
)
def test_other_languages(lang, tree, expected):
    assert printed(tree, lang) == [expected]


def test_kein_negates_and_diesem_is_definite():
    (negated,) = GRAMMARS["de"].extract(parsed("[nsubj er/PRON] hat/VERB/haben [obj [det keine] Uhr]"))
    assert (negated.negated, str(negated)) == (True, "er; haben; keine Uhr")
    (noun,) = GRAMMARS["de"].converted(parsed("[det diesem/DET/dieser] Haus/NOUN")).nodes
    assert noun.marks["definiteness"] == "definite"


def test_a_conditional_is_stated_unless_its_whole_sentence_is_not():
    conditional = "[nsubj we/PRON] leave/VERB [advcl [mark if] [nsubj it/PRON] rains]"
    (stated,) = GRAMMARS["en"].extract(parsed(conditional))
    (asked,) = GRAMMARS["en"].extract(parsed(f"{conditional} [punct ?]"))
    assert stated.asserted
    assert [context.kind for context in asked.context] == ["question"]
