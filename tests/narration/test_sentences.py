"""Every Event has its English, no English is left over, and every kind of Command is answered."""

import ast
import re
from pathlib import Path

import assistant
import grammar
from assistant.dialogue.ranking import ABOUT_THE_TALK, HANDLERS
from assistant.narration.narrator import TELLERS, sentences
from grammar.words.vocabulary import vocabulary

SOURCES = [
    path.read_text(encoding="utf-8") for path in Path(assistant.__file__).parent.rglob("*.py")
]
KNOWN = {*TELLERS, *sentences(), "moved"}


def calls():
    """Each call that names its Event outright, with the facts that it passes."""
    places = {"event": 0, "refusal": 0, "tell": 1, "ask": 1, "refuse": 1}
    for node in (node for source in SOURCES for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in places:
            named = node.args[places[node.func.id] :][:1]
            if named and isinstance(named[0], ast.Constant):
                yield named[0].value, {keyword.arg for keyword in node.keywords}


def test_every_event_has_a_sentence_and_the_facts_that_it_needs():
    for name, facts in calls():
        assert name in KNOWN
        needed = set(re.findall(r"{(\w+)", sentences().get(name, "")))
        assert needed <= facts or None in facts, name  # None is a ** that cannot be read here


def test_every_sentence_is_used():
    text = " ".join(SOURCES)
    built = r"(cell|gave_up)_.*|.*_(on|off|set)|on_diagonal|endless|size|orientation|rules"
    assert [n for n in KNOWN if f'"{n}"' not in text and not re.fullmatch(built, n)] == []


def test_sentences_hold_only_words_and_ordinary_punctuation():
    for name, sentence in sentences().items():
        assert re.fullmatch(r"""[A-Za-z0-9 .,;:?!'"-]*""", re.sub(r"{.*?}", "", sentence)), name


def test_every_kind_of_command_has_a_handler():
    rules = (Path(grammar.__file__).parent / "sentences.lark").read_text(encoding="utf-8")
    groups = re.findall(
        r"^_(?!part|after|step|thing|line|wish|option|sides)\w+:(.*(?:\n +\|.*)*)", rules, re.M
    )
    kinds = set(re.findall(r"\b[a-z]\w+", " ".join(groups))) - {"request"}
    for first in vocabulary().phrases.start.after.values():
        kinds |= {e.value.split("/")[0] for e in first.possible if e.terminal == "REQUEST"}
    assert kinds == {*HANDLERS, *ABOUT_THE_TALK}
