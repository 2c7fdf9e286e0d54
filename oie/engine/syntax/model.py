"""The shape of a rule file. Validation and the JSON Schema both come from these types."""

from typing import ClassVar, Literal, TypeAlias

from msgspec import Struct

from oie.data.confidence import Confidence
from oie.data.document import EntityType
from oie.data.extraction import ContextKind
from oie.engine.syntax.parse import Place

FORMAT_VERSION = 1


def _key(field: str) -> str:
    return field.rstrip("_").replace("_", "-")


class Model(Struct, rename=_key, forbid_unknown_fields=True):
    open_keys: ClassVar[tuple[str, str] | None] = None
    """The field that takes the keys which the author names, and the regular expression that they fit."""


class Located(Model, dict=True):
    place: ClassVar[Place | None] = None
    """Set on each instance that is read from a file."""


Names: TypeAlias = str | list[str]


class Values(Model):
    """A set of values that is not simply listed."""

    in_: Names = []
    regex: str | None = None
    same: str | None = None
    exactly: Names = []
    not_: "Value | None" = None


Value: TypeAlias = str | list[str] | Values


class Test(Located):
    """What a node must be like. All of its keys must hold."""

    open_keys = ("feats", "[A-Z]")

    from_: str | None = None
    to: str | None = None
    via: Value | None = None
    shared: bool | None = None
    side: Literal["left", "right"] | None = None
    upos: Value | None = None
    xpos: Value | None = None
    form: Value | None = None
    lemma: Value | None = None
    word: Value | None = None
    feats: dict[str, Value] = {}
    marks: dict[str, Value] = {}
    misc: dict[str, Value] = {}
    entity: Value | None = None
    is_: "Tests" = []
    not_: "Tests" = []
    any: "list[str | Test]" = []
    has: "Tests" = []
    lacks: "Tests" = []
    under: "Tests" = []
    next: "Test | None" = None
    previous: "Test | None" = None
    before: Names = []
    after: Names = []
    just_before: Names = []
    just_after: Names = []
    same: Names = []
    besides: Names = []


Tests: TypeAlias = str | Test | list[str | Test]


class Block(Located):
    """Variables, each with a test."""

    open_keys = ("nodes", ".")

    nodes: dict[str, Test] = {}
    unless: "Blocks" = []
    any: "list[Block]" = []
    optional: "Blocks" = []
    all: dict[str, Test] = {}


Blocks: TypeAlias = Block | list[Block]


class Pattern(Test):
    """A named test for `is` and `not`; or, with `match`, variables for a rule to `use`."""

    doc: str = ""
    public: bool = False
    replaces: bool = False
    match: Blocks = []


class PatternAddition(Model):
    """Alternatives and exceptions to an inherited pattern. One that has a `match` takes `unless`."""

    doc: str = ""
    or_: Tests = []
    not_: Tests = []
    unless: Blocks = []


class Take(Test):
    """Dependents that a span takes, and the span that gives their words."""

    as_: str | None = None


class Span(Model):
    """A choice of words, found by walking down from a node."""

    doc: str = ""
    public: bool = False
    replaces: bool = False
    words: Literal["all", "own", "none"] = "all"
    take: str | Take | list[str | Take] = []
    skip: Tests = []
    then: str | None = None
    replace: str | Take | list[str | Take] = []
    optional: Tests = []
    instead: Tests = []
    spelt: str | None = None


class Part(Model):
    """Spans of variables, whose words are put in sentence order; or a named slot to `use`."""

    open_keys = ("spans", ".")

    spans: dict[str, Names] = {}
    without: Names = []
    before: str | None = None
    after: str | None = None
    spelt: str | None = None
    marked_by: str | None = None
    use: str | None = None
    with_: dict[str, str] = {}


Slot: TypeAlias = str | Part | list[str | Part]


class NamedSlot(Model):
    """Parts that several `emit` blocks share."""

    parts: Slot
    doc: str = ""
    public: bool = False
    replaces: bool = False


class Emit(Model):
    """An extraction. Each key of the author's own is the role of an argument."""

    open_keys = ("roles", ".")

    relation: Slot
    roles: dict[str, Slot] = {}
    more: list[dict[str, Slot]] = []
    lemma: Slot | None = None
    status: str | None = None
    implicit: bool = False
    limit: int = 64


class EdgeChange(Model):
    from_: str
    to: str
    via: Value | None = None


class Link(Model):
    from_: str
    to: str
    as_: str


class Relabel(Link):
    via: Value | None = None


class Attach(Model):
    node: str
    as_: str
    to: str | None = None


class Add(Model):
    node: str
    upos: str
    form: str = ""
    lemma: str | None = None
    before: str | None = None
    after: str | None = None


class Join(Model):
    node: str
    into: str


class Scope(Model):
    node: str
    under: str | None = None
    kind: ContextKind | None = None
    text: Slot = ""
    besides: str | None = None


class Action(Model):
    """One change to the graph."""

    mark: dict[str, Names] | None = None
    set: dict[str, dict[str, str]] | None = None
    unset: dict[str, Names] | None = None
    link: Link | None = None
    unlink: EdgeChange | None = None
    relabel: Relabel | None = None
    attach: Attach | None = None
    move_dependents: EdgeChange | None = None
    copy_dependents: EdgeChange | None = None
    move_heads: EdgeChange | None = None
    copy_heads: EdgeChange | None = None
    add: Add | None = None
    delete: Names | None = None
    merge: Join | None = None
    absorb: Join | None = None
    scope: Scope | None = None


class Expected(Model):
    """An extraction, key by key. Each key of the author's own is the role of an argument."""

    open_keys = ("roles", ".")

    reads: str | None = None
    relation: str | None = None
    lemma: str | None = None
    roles: dict[str, Names] = {}
    negated: bool | None = None
    modality: Literal["possible", "necessary", "none"] | None = None
    context: ContextKind | list[ContextKind] = []


Expectations: TypeAlias = str | Expected | list[str | Expected]


class Example(Model):
    """A tree, and what must come of it."""

    tree: str | None = None
    conllu: str | None = None
    gives: Expectations = []
    never: Expectations = []
    edges: Names = []
    marks: dict[str, Names] = {}
    then: Names = []
    """The trees of the sentences that follow."""
    refers: Names = []
    fires: bool = True
    tested_with: str | None = None


class Rule(Model):
    id: str
    doc: str = ""
    replaces: bool = False
    stage: str | None = None
    before: str | None = None
    after: str | None = None
    while_empty: str | None = None
    use: Names = []
    match: Blocks = []
    unless: Blocks = []
    any: list[Block] = []
    optional: Blocks = []
    all: dict[str, Test] = {}
    do: Action | list[Action] = []
    emit: Emit | list[Emit] = []
    examples: list[Example] = []


class Role(Model):
    """Which participant of an event fills a role of a typed relation, and what it must be."""

    from_: Names
    type: EntityType | list[EntityType] = []
    optional: bool = False
    is_: Tests = []
    not_: Tests = []


class Wording(Model):
    """Other words for a typed relation, and the roles that come from elsewhere with them."""

    words: Names
    from_: dict[str, Names] = {}


class TypedRelation(Model):
    words: Names
    roles: dict[str, Role]
    doc: str = ""
    also: list[Wording] = []
    examples: list[Example] = []


class RuleAddition(Model):
    """What is added to an inherited rule. A slot under `emit` takes the place of the one with its key."""

    doc: str = ""
    match: Blocks = []
    unless: Blocks = []
    any: list[Block] = []
    optional: Blocks = []
    all: dict[str, Test] = {}
    do: Action | list[Action] = []
    emit: dict[str, Slot] = {}
    examples: list[Example] = []


class Stage(Model):
    doc: str = ""
    replaces: bool = False
    run: Literal["once", "repeat", "first"] = "once"
    keep: Literal["all", "longest"] = "all"
    before: str | None = None
    after: str | None = None


class Law(Model):
    """A change to a sentence, and what it must do to the extractions."""

    becomes: Names
    expect: Literal["negated", "unasserted", "renamed", "kept"] | None = None
    doc: str = ""
    replaces: bool = False
    use: Names = []
    match: Blocks = []


FlawPlace: TypeAlias = Literal["subject", "relation", "object", "gap"]


class Flaw(Model):
    """What no extraction may look like. Its `match` tests the words at the ends of a slot or of a gap."""

    doc: str = ""
    replaces: bool = False
    at: list[FlawPlace] | FlawPlace = []
    match: Block | None = None
    unless: Blocks = []
    unpaired: Names = []
    confidence: float = 0
    examples: list[Example] = []


class Preference(Model):
    """What makes an antecedent likelier, or less likely."""

    weight: float
    doc: str = ""
    anaphor: Names = []
    antecedent: Names = []
    pair: Names = []


class Mark(Model):
    doc: str
    public: bool = False
    replaces: bool = False


Words: TypeAlias = list[str] | dict[str, str]


class Lexicon(Model):
    """A list of words, or a map from word to text. The words alone may stand for the whole."""

    words: Words
    doc: str = ""
    public: bool = False
    replaces: bool = False


class RuleFile(Model):
    """A rule file of oie-rules."""

    version: int = FORMAT_VERSION
    doc: str = ""
    extends: str | None = None
    include: Names = []
    tested_with: str | None = None
    public: bool = False
    unsafe: str | None = None
    labels: list[str] = []
    tags: list[str] = []
    features: list[str] = []
    entity_types: dict[EntityType, list[str]] = {}
    marks: dict[str, str | Mark] = {}
    punctuation: list[str] = []
    usual_tags: dict[str, str] = {}
    lexicons: dict[str, Lexicon] = {}
    add_to_lexicons: dict[str, Words] = {}
    patterns: dict[str, Pattern] = {}
    add_to_patterns: dict[str, PatternAddition] = {}
    spans: dict[str, Span] = {}
    add_to_spans: dict[str, Span] = {}
    slots: dict[str, NamedSlot] = {}
    stages: dict[str, Stage] = {}
    stage: str | None = None
    disable: Names = []
    rules: list[Rule] = []
    add_to_rules: dict[str, RuleAddition] = {}
    relations: dict[str, TypedRelation] = {}
    examples: list[Example] = []
    laws: dict[str, Law] = {}
    flaws: dict[str, Flaw] = {}
    preferences: dict[str, Preference] = {}
    confidence: Confidence | None = None
