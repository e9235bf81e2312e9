"""The commands and their flags. A bad argument raises ValueError with the cause in one sentence."""

import os
import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace, RawTextHelpFormatter
from collections.abc import Callable, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any, NoReturn

from assistant.storage.settings import RANGES, Settings

_EDITIONS = ("first", "second", "third", "mixed")
_MOST_PUZZLES = 60
_A_PUZZLE = "a JSON or plain English file, or a DriftingDroids game ID"
_OTHER_COMMANDS = """other commands, each with its own --help:
  ricochet web [--share]          play in a browser, and on everyone's phones
  ricochet solve FILE             find a shortest route
  ricochet print WHAT             make a kit, worksheet, key or record
  ricochet check FILE             check a route or a record
  ricochet doctor                 check the microphone, the model and the voice
  ricochet fetch                  get every model now, to play with no network"""


class _Parser(ArgumentParser):
    def __init__(self, prog: str, description: str, epilog: str | None = None) -> None:
        super().__init__(
            prog,
            description=description,
            epilog=epilog,
            formatter_class=RawTextHelpFormatter,
            allow_abbrev=False,  # a new flag would change what an old abbreviation means
        )

    def error(self, message: str) -> NoReturn:
        cause = re.sub(r"^argument (\S+): ", r"bad \1: ", message).replace("invalid choice: ", "")
        raise ValueError(f"{cause[0].upper()}{cause[1:]}; see {self.prog} --help.")


def parse_arguments(argv: Sequence[str]) -> Namespace:
    """Playing has no command word, which argparse's own subcommands cannot express."""
    parsers = {
        "web": _web,
        "solve": _solve,
        "print": _print,
        "check": _check,
        "doctor": _doctor,
        "fetch": _fetch,
    }
    if argv and argv[0] in parsers:
        return parsers[argv[0]]().parse_args(argv[1:], Namespace(command=argv[0]))
    return _play().parse_args(argv, Namespace(command="play"))


def game_flags(arguments: Namespace) -> dict[str, Any]:
    """Those that choose a game or a save, by the names that `open_session` has for them."""
    names = ("game", "puzzle", "save", "resume", "players", "edition", "seed")
    return {name: getattr(arguments, name) for name in names}


def setting_overrides(arguments: Namespace) -> dict[str, Any]:
    """The settings that flags gave. Such a flag is absent from `arguments` unless it was used."""
    given = vars(arguments)
    return {field.name: given[field.name] for field in fields(Settings) if field.name in given}


def _play() -> _Parser:
    parser = _Parser(
        "ricochet",
        "Play the stop route activity or Ricochet Robots by typing or speaking.\n"
        'Say "help" in the game to hear what you can say.',
        _OTHER_COMMANDS,
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    _add_game(parser)

    add = parser.add_argument_group("input and output").add_argument
    add("--plain", action="store_true", default=SUPPRESS, help="words only, for a screen reader")
    add("--json", action="store_true", help="write one JSON object for each line read")
    add("--speak", action="store_true", help="answer aloud")
    add("--voice", dest="listen", action="store_true", help="listen, and answer aloud")
    _add_voice_settings(parser)
    return parser


def _web() -> _Parser:
    parser = _Parser("ricochet web", "Play in a browser. The first line written is the address.")
    add = parser.add_argument
    add("--share", action="store_true", help="let other devices on this network join")
    add("--port", metavar="N", type=_port, help="listen on this port; 0 takes a free one")
    add("--no-browser", dest="browser", action="store_false", help="do not open the page")
    _add_game(parser)
    return parser


def _add_game(parser: _Parser) -> None:
    add = parser.add_argument_group("the game").add_argument
    add("--game", choices=("route", "robots"), help="the 5 by 5 route by default")
    add("--puzzle", metavar="FILE", type=_name, help=_A_PUZZLE)
    add("--save", metavar="FILE", type=_path, help="create this save, or resume from it")
    add("--resume", action="store_true", help="carry on with the last game")
    add("--players", metavar="NAME", nargs="+", default=(), help="who is playing")
    add("--edition", choices=_EDITIONS, help="the box; the first by default")
    add("--seed", metavar="N", type=_whole_number, help="deal the same game each time")


def _add_voice_settings(parser: _Parser) -> None:
    add = parser.add_argument_group(
        "voice, for this run only", argument_default=SUPPRESS
    ).add_argument
    add("--microphone", metavar="NAME", help="a microphone that ricochet doctor lists")
    add("--model", metavar="NAME", help="a Whisper model's name, or its folder")
    add("--voice-name", dest="voice", metavar="NAME", help="the voice that answers")
    add("--rate", metavar="N", type=_between(*RANGES["rate"]), help="speaking rate; 1 is usual")
    add("--wake-word", metavar="WORD", help="obey only speech that starts with this word")
    add("--headset", action="store_true", help="speaking over a reply stops it")
    add(
        "--speech-pause",
        metavar="SECONDS",
        type=_between(*RANGES["speech_pause"]),
        help="the silence that ends what you say",
    )


def _solve() -> _Parser:
    parser = _Parser("ricochet solve", "Find a shortest route, or prove that there is none.")
    add = parser.add_argument
    add("file", metavar="FILE", type=_name, help=f"{_A_PUZZLE};\nor JSON Lines of puzzles")
    add("--json", action="store_true", help="write one JSON object for each puzzle")
    add(
        "--seconds",
        metavar="N",
        type=_between(0.001, 86_400),
        default=30.0,
        help="give up on a puzzle after this long; 30 by default",
    )
    return parser


def _print() -> _Parser:
    parser = _Parser("ricochet print", "Make a page to print from a browser.")
    add = parser.add_argument
    add(
        "what",
        metavar="kit|worksheet|key|record",
        choices=("kit", "worksheet", "key", "record"),
        help="the players' kit, a sheet of puzzles, the host's key, or the moves played",
    )
    add("--save", metavar="FILE", type=_path, help="this saved game; for a record, else the last")
    add("--puzzle", metavar="FILE", type=_name, help=_A_PUZZLE)
    add("-o", "--output", metavar="FILE", type=_path, help="write here, not to standard output")
    add("--csv", action="store_true", help="the record as CSV, as when FILE ends in .csv")
    add("--example", action="store_true", help="put the worked example in the kit")
    add = parser.add_argument_group("a worksheet, and its key").add_argument
    add("--puzzles", metavar="N", type=_count, help="how many; with --save, the lesson's first N")
    add("--level", choices=("easy", "medium", "hard"), help="2 to 4, 4 to 7 or 7 to 12 moves")
    add("--seed", metavar="N", type=_whole_number, help="the same set each time; else today's")
    add("--large", action="store_true", help="large print, with one puzzle to a page")
    return parser


def _check() -> _Parser:
    parser = _Parser("ricochet check", "Check a route. The status is 0 if it wins, and 1 if not.")
    add = parser.add_argument
    add("file", metavar="FILE", type=_path, help="sentences, or a record as CSV")
    add("--puzzle", metavar="FILE", type=_name, help=f"{_A_PUZZLE};\nthe printed 5 by 5 by default")
    return parser


def _doctor() -> _Parser:
    parser = _Parser("ricochet doctor", "Check the microphone, the model and the voice.")
    _add_voice_settings(parser)
    return parser


def _fetch() -> _Parser:
    parser = _Parser("ricochet fetch", "Get every model now, to play with no network.")
    add = parser.add_argument
    add("--model", metavar="NAME", default=SUPPRESS, help="a Whisper model's name")
    add("--voice-name", dest="voice", metavar="NAME", default=SUPPRESS, help="a voice's name")
    return parser


def _name(text: str) -> str:
    # An unset shell variable gives an empty name, which must not pass for no file at all.
    if not text:
        raise ArgumentTypeError("the name is empty")
    # Windows's shells leave ~ alone, and a save must not end up in a folder of that name.
    is_at_home = text.startswith(("~/", f"~{os.sep}"))
    return os.path.expanduser(text) if is_at_home else text  # noqa: PTH111


def _path(text: str) -> Path:
    return Path(_name(text))


def _whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a whole number") from None


def _count(text: str) -> int:
    if not 1 <= (count := _whole_number(text)) <= _MOST_PUZZLES:
        raise ArgumentTypeError(f"{text!r} is not a number from 1 to {_MOST_PUZZLES}")
    return count


def _port(text: str) -> int:
    if not 0 <= (port := _whole_number(text)) <= 65535:
        raise ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return port


def _between(least: float, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        try:
            if least <= float(text) <= most:
                return float(text)
        except ValueError:
            pass
        raise ArgumentTypeError(f"{text!r} is not a number from {least:g} to {most:g}")

    return number
