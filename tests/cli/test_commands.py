"""Arguments, and the commands that do not play."""

import codecs
import json
import re

import pytest

from assistant.cli.arguments import parse_arguments, setting_overrides
from tests.cli.program import WINNING_ROUTE, complaint, objects, run

pytestmark = pytest.mark.slow

PRINTED = {
    "size": [5, 5],
    "pieces": {"runner": "A1", "blocker": "C3"},
    "target": {"cell": "C5", "piece": "runner"},
}
ONE_MOVE = PRINTED | {"target": {"cell": "A5", "piece": "runner"}}
IMPOSSIBLE = PRINTED | {"pieces": {"runner": "A1"}}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "printed.json").write_text(json.dumps(PRINTED))
    (tmp_path / "easy.json").write_text(json.dumps(ONE_MOVE))
    (tmp_path / "broken.json").write_text('{"size": [5, 5],')
    return tmp_path


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--bogus"], "--bogus"),
        (["sovle"], "sovle"),
        (["\x1b[2J\nx"], "2J"),
        (["--game", "chess"], "chess"),
        (["--game", "robots", "--edition", "ninth"], "ninth"),
        (["--seed", "one"], "whole number"),
        (["--rate", "nan"], "0.5 to 3"),
        (["--save"], "--save"),
        (["--save", ""], "empty"),
        (["--save", "broken.json"], "broken.json"),
        (["--puzzle", "absent.json"], "absent.json"),
        (["--json", "--puzzle", "broken.json"], "JSON"),
        (["solve"], "FILE"),
        (["solve", "."], "folder"),
        (["solve", "printed.json", "--seconds", "0"], "--seconds"),
        (["print", "poster"], "poster"),
        (["print", "kit", "-o", "kit.csv"], "record"),
        (["print", "kit", "-o", "absent/kit.html"], "kit.html"),
        (["print", "record", "--save", "absent.ricochet"], "absent.ricochet"),
        (["check", "absent.txt"], "absent.txt"),
    ],
)
def test_a_bad_argument_or_file_gets_one_sentence_with_its_cause(arguments, cause):
    assert cause in complaint(run(*arguments))


def test_only_the_flags_given_override_settings():
    assert setting_overrides(parse_arguments(["--voice", "--json"])) == {}
    flags = "--plain --microphone USB --model small --voice-name john --rate 1.5 --wake-word robot"
    given = parse_arguments([*flags.split(), "--headset", "--speech-pause", "2"])
    assert setting_overrides(given) == {
        "plain": True,
        "microphone": "USB",
        "model": "small",
        "voice": "john",
        "rate": 1.5,
        "wake_word": "robot",
        "headset": True,
        "speech_pause": 2.0,
    }


def test_version():
    assert re.fullmatch(rb"ricochet \d+\.\d+\.\d+\s+", run("--version").stdout)


def test_a_seed_deals_the_same_game_each_time():
    def dealt(seed):
        flags = ["--game", "robots", "--edition", "third", "--seed", seed, "--players", "Al", "Bo"]
        return objects(run("--json", *flags))[0]["state"]

    first = dealt(1)
    assert first == dealt(1) != dealt(2)
    assert "silver" in first["pieces"]
    assert first["scores"] == {"Al": 0, "Bo": 0}


def test_solve_gives_a_route_that_wins_when_said():
    answer = run("solve", "printed.json").stdout.decode()
    assert "6 moves" in answer
    turns = objects(run("--json", "--puzzle", "printed.json", given=answer.split(":")[1]))
    assert turns[-1]["state"]["solved"]


def test_solve_writes_an_object_for_each_puzzle(folder):
    puzzles = [ONE_MOVE | {"id": "easy"}, IMPOSSIBLE | {"id": "alone"}]
    (folder / "two.jsonl").write_text("\n".join(map(json.dumps, puzzles)))
    assert objects(run("solve", "two.jsonl", "--json")) == [
        {"id": "easy", "status": "solved", "moves": [["runner", "down"]]},
        {"id": "alone", "status": "impossible", "moves": []},
    ]
    assert run("solve", "two.jsonl").stdout.decode().splitlines() == [
        "easy: The shortest route takes 1 move: runner down.",
        "alone: There is no route.",
    ]


def test_solve_numbers_the_puzzles_that_have_no_id(folder):
    (folder / "two.json").write_text(json.dumps([IMPOSSIBLE, IMPOSSIBLE]))
    assert run("solve", "two.json").stdout.decode().splitlines() == [
        "Puzzle 1: There is no route.",
        "Puzzle 2: There is no route.",
    ]


def test_solve_says_what_it_proved_when_it_gives_up(folder):
    pieces = {"red": "A1", "green": "Z1", "blue": "A26", "yellow": "Z26"}
    far = {"size": [26, 26], "pieces": pieces, "target": {"cell": "M13", "piece": "red"}}
    (folder / "far.json").write_text(json.dumps(far))
    (answer,) = objects(run("solve", "far.json", "--json", "--seconds", "0.05"))
    assert (answer["status"], answer["moves"], answer["limit"]) == ("gave_up", [], "time")


@pytest.mark.parametrize(
    ("route", "flags", "status"),
    [
        (WINNING_ROUTE, [], 0),
        (WINNING_ROUTE[:-1], [], 1),
        (["runner up"], [], 1),
        (["runner down"], ["--puzzle", "easy.json"], 0),
    ],
)
def test_check_reports_by_its_status(folder, route, flags, status):
    (folder / "route.txt").write_text("\n".join(route))
    finished = run("check", "route.txt", *flags)
    assert (finished.returncode, finished.stderr) == (status, b"")
    assert finished.stdout.strip()


@pytest.mark.parametrize("what", ["kit", "key"])
def test_print_writes_the_same_page_to_a_file_and_to_any_output(folder, what):
    assert run("print", what, "-o", "page.html").returncode == 0
    page = run("print", what, PYTHONIOENCODING="ascii").stdout
    assert page.lower().startswith(b"<!doctype html>")
    assert page == (folder / "page.html").read_bytes()


def test_the_record_as_csv_is_read_back_by_check(folder):
    run("--save", "game.ricochet", given="\n".join(WINNING_ROUTE))
    run("print", "record", "--save", "game.ricochet", "-o", "record.CSV")
    record = (folder / "record.CSV").read_bytes()
    assert record.startswith(codecs.BOM_UTF8)
    assert record == run("print", "record", "--save", "game.ricochet", "--csv").stdout
    assert run("check", "record.CSV").returncode == 0


@pytest.mark.parametrize(("flag", "name"), [("--puzzle", "easy.json"), ("--save", "game.ricochet")])
def test_print_never_overwrites_what_it_reads(folder, flag, name):
    run("--save", "game.ricochet", given="runner down")
    before = (folder / name).read_bytes()
    assert name in complaint(run("print", "kit", flag, name, "-o", folder / name))
    assert (folder / name).read_bytes() == before


@pytest.mark.parametrize(
    ("game_id", "words"),
    [("C765+42+2E21BD0F+93", b"as printed"), ("C765+42+1421BD0F+93", b"without them")],
)
def test_every_way_to_open_a_game_id_says_what_became_of_its_diagonals(tmp_path, game_id, words):
    puzzle, route = tmp_path / "id.txt", tmp_path / "route.txt"
    puzzle.write_text(game_id)
    route.write_text("red up")
    assert words in run("--puzzle", puzzle).stdout
    assert words in run("check", route, "--puzzle", game_id).stderr
    solved = run("solve", puzzle, "--json")
    assert words in solved.stderr
    assert json.loads(solved.stdout)["status"] == "solved"
