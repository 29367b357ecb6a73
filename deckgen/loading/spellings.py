"""A file may write its keys and fixed words as a sheet prints them, in either language."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from deckgen.files import Map, Node, Problems, Seq
from deckgen.files.bundle import is_bundled
from deckgen.files.fields import Record
from deckgen.game import ORDERS, SYSTEMS, GoalCondition, Place, Zone
from deckgen.game.cards import BOONS, CONDITIONS, WOUND_GRADES, Aim, Target, Wounds
from deckgen.game.matrix import EFFECTS, Cell
from deckgen.game.paper import CARD_SIZES, PAPERS, Backs
from deckgen.loading.language import Language, split_list
from deckgen.loading.lexicon import name_of
from deckgen.loading.words import stock_phrases
from deckgen.words import LANGS, Message, Text, Where, is_lang
from deckgen.words.vocabulary import Vocabulary, nearest

_NO_RULES, _HUMAN = "no-rules", "human"
_LANGS = set(LANGS)
# The fixed words that a key takes.
_VALUES: dict[str, tuple[str, ...]] = {
    "system": tuple(SYSTEMS),
    "systems": tuple(SYSTEMS),
    "rules": (*(rule for system in SYSTEMS.values() for rule in system.options), _NO_RULES),
    "order": ORDERS,
    "lang": LANGS,
    "effect": EFFECTS,
    "aim": get_args(Aim),
    "allows": ("instructs", "informs"),
    "move": ("mirror",),
    "target": get_args(Target),
    "heals": ("margin",),
    "modifier": tuple(BOONS),
    "kind": (_HUMAN,),
    "paper": tuple(PAPERS),
    "card_size": tuple(CARD_SIZES),
    "backs": get_args(Backs),
    "flip": ("long", "short"),
    "ink": ("color", "low"),
}


class Spellings:
    """Rewrites a file in our own keys and words, so that it can be merged and validated.

    A word that it does not know stays as it is, for validation to report.
    """

    def __init__(self, terms: Mapping[str, object], problems: Problems) -> None:
        self._terms, self._problems = terms, problems
        self._vocabulary = cache(self._make_vocabulary)

    def standard(self, node: Map, shape: Any) -> Map:
        """`shape` is a record's class, or a `dict` of such."""
        if node.where.source.path and is_bundled(Path(node.where.source.path)):
            return node  # written in our own keys
        return self._map(node, _bare(shape), "")

    def _node(self, node: Node, shape: Any, key: str, where: Where) -> Node:
        shape = _bare(shape)
        item = get_args(shape)[0] if get_origin(shape) is tuple else None
        if isinstance(node, Map):
            return self._map(node, GoalCondition if item is GoalCondition else shape, key)
        if isinstance(node, Seq):
            items = zip(node, node.places, strict=True)
            found = [(self._node(each, item, key, place), place) for each, place in items]
            return Seq(node.where, [each for each in found if each[0] != _NO_RULES or key != "rules"])
        words = _VALUES.get("effect" if shape is Cell else "heals" if shape is Wounds else key)
        if key == "goal" and GoalCondition not in (shape, item):  # an Intention's, which names only kinds
            words = CONDITIONS
        if node is None or not words or node in words or node.lstrip("+-").isdigit():
            return node
        if key == "kind":  # most are the game's own words, which should not load every list of ours
            names = [*stock_phrases("terms")[_HUMAN], *name_of(self._terms.get(_HUMAN))]
            return Vocabulary(key, {_HUMAN: names}).find(node) or node
        find = self._vocabulary(words).find
        if item:
            listed = [(word, where) for word in split_list(node, find) if word]
            return self._node(Seq(where, listed), shape, key, where)
        return find(node) or node

    def _map(self, node: Map, shape: Any, key: str) -> Map:
        shapes, standard = _keys_of(shape), Map(node.where)
        each_shape = _bare(get_args(shape)[1]) if not shapes and get_origin(shape) is dict else None
        for written, value in node.items():
            where = node.places[written]
            is_known = not shapes or written in shapes or (LANGS[0] in shapes and is_lang(written))
            word = written if is_known else self._key(written, shapes, where)
            if word in standard:
                line = standard.places[word].line
                self._problems.add(where, "problems.duplicate-key", word=written, line=line)
            elif each_shape:
                standard.put(word, self._node(value, each_shape, key, where), where)
            elif word in shapes and (word in _VALUES or word in ("goal", "wounds") or _may_hold_keys(value)):
                standard.put(word, self._node(value, shapes[word], word, where), where)
            else:
                standard.put(word, value, where)
        return standard

    def _key(self, written: str, keys: Mapping[str, Any], where: Where) -> str:
        vocabulary = self._vocabulary(tuple(keys))
        if found := vocabulary.find(written):
            return found
        # Validation offers only our own keys, so a slip in another spelling is reported here.
        if (near := vocabulary.near(written, 0.8)) and nearest(written, keys) != vocabulary.find(near):
            remedy = Message("problems.did-you-mean", word=near)
            self._problems.add(where, "problems.unknown-key", word=written, hint=remedy)
            return vocabulary.resolve(near)
        return written

    def _make_vocabulary(self, words: Iterable[str]) -> Vocabulary:
        def spellings(word: str) -> list[str]:
            listed = (stock_phrases(topic).get(word, ()) for topic in ("file-words", "tactic-columns"))
            others = ",".join(text for each in listed for text in each).split(",")
            return [*map(str.strip, others), *Language().spellings(word), *name_of(self._terms.get(word))]

        return Vocabulary("word", {word: spellings(word) for word in words})


def _may_hold_keys(node: Node) -> bool:
    """False for a word, a list of words, and a text under `en` and `es`: most of a game."""
    if isinstance(node, Map):
        return not node.keys() <= _LANGS
    return isinstance(node, Seq) and any(isinstance(item, Map) for item in node)


def _bare(shape: Any) -> Any:
    """The type without its validators and its `| None`."""
    while not isinstance(shape, type) and get_origin(shape) in (Annotated, Union, UnionType):
        shape = get_args(shape)[0]
    return shape


def _keys_of(shape: Any) -> Mapping[str, Any]:
    """The keys that a map of this shape may have, with their own shapes. A map by id has none."""
    if shape in (Text, Wounds, GoalCondition):
        return dict.fromkeys({Text: LANGS, Wounds: WOUND_GRADES, GoalCondition: CONDITIONS}[shape])
    if shape in (Zone, Place):  # which may be just a name
        return _fields(shape) | dict.fromkeys(LANGS)
    return _fields(shape) if isinstance(shape, type) and issubclass(shape, Record) else {}


@cache
def _fields(record: type[Record]) -> dict[str, Any]:
    return record.typed_fields()
