"""Lark's LALR parser, stepped one terminal at a time."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from zlib import crc32

from lark import Lark, Token, Tree, UnexpectedToken
from lark.parsers.lalr_interactive_parser import InteractiveParser

LOOSE = "_LOOSE"  # the terminal, with no words, that opens a loose route
_GRAMMAR = Path(__file__).with_name("sentences.lark")


class State:
    """A stack of the parser. Each step from it is made once by Lark, and then remembered."""

    def __init__(self, automaton: "Automaton", parser: InteractiveParser) -> None:
        self._automaton = automaton
        self._parser = parser
        self._next: dict[str, State | None] = {}
        self.hopes = frozenset(parser.choices())  # all that can come next, and some that cannot

    def after(self, terminal: str) -> "State | None":
        if terminal not in self._next:
            parser = self._parser.copy(deepcopy_values=False)
            try:
                parser.feed_token(Token(terminal, ""))
                self._next[terminal] = self._automaton.state_of(parser)
            except UnexpectedToken:
                self._next[terminal] = None
        return self._next[terminal]

    @cached_property
    def may_end(self) -> bool:
        if "$END" in self.hopes:
            with suppress(UnexpectedToken):
                self._parser.copy(deepcopy_values=False).feed_token(Token("$END", ""))
                return True
        return False


class Automaton:
    def __init__(self, cache_folder: Path | None) -> None:
        text = _GRAMMAR.read_text(encoding="utf-8")
        rules = re.sub(r"//.*", "", text)
        self.terminals = frozenset(re.findall(r"\b_?[A-Z][A-Z_]+\b", rules))
        self._lark = Lark(
            f"{rules}\n%declare {' '.join(sorted(self.terminals))}\n",
            parser="lalr",
            lexer="basic",
            strict=True,
            maybe_placeholders=False,
            cache=_cache_file(cache_folder, rules),
        )
        self._states: dict[tuple[object, ...], State] = {}
        stepper = self._lark.parse_interactive("")
        stepper.parser_state.parse_conf.callbacks = {}  # stepping needs no trees
        self.start = self.state_of(stepper)

    def state_of(self, parser: InteractiveParser) -> State:
        stack = tuple(parser.parser_state.state_stack)
        if stack not in self._states:
            self._states[stack] = State(self, parser)
        return self._states[stack]

    def rules(self) -> dict[str, list[tuple[str, ...]]]:
        """Each rule's alternatives, with every option and repetition spelt out by Lark."""
        found: dict[str, list[tuple[str, ...]]] = {}
        for rule in self._lark.rules:
            symbols = tuple(str(symbol.name) for symbol in rule.expansion)
            found.setdefault(str(rule.origin.name), []).append(symbols)
        return found

    def tree(self, tokens: Iterable[tuple[str, str]]) -> Tree[Token]:
        parser = self._lark.parse_interactive("")
        for terminal, value in tokens:
            parser.feed_token(Token(terminal, value))
        tree: Tree[Token] = parser.feed_eof()
        return tree


@cache
def automaton(cache_folder: Path | None) -> Automaton:
    return Automaton(cache_folder)


def _cache_file(folder: Path | None, rules: str) -> str | bool:
    """Lark's own choice is the shared temporary folder, which is no place to unpickle from."""
    if folder is not None:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            # Two installed versions would otherwise undo each other's at every start.
            return str(folder / f"grammar-{crc32(rules.encode()):08x}.lark-cache")
    return False
