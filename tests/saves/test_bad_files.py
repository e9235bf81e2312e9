"""Damaged, foreign and newer saves are left untouched, and explained."""

import codecs
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.session.stored_games import stored_table
from assistant.storage import journal
from assistant.storage.folders import saves_folder
from tests.activity.classroom import say, stops
from tests.saves.disk import played
from tests.saves.samples import FOLDER

LESSON = (
    "teams are Owls and Foxes",
    "runner down",
    "runner right",
    "Foxes, blocker up",
    "blocker left",
    "Owls, runner up",
)


@pytest.fixture
def path(launch, tmp_path):
    played(launch(save=tmp_path / "lesson.ricochet"), *LESSON)
    return tmp_path / "lesson.ricochet"


def spoil(path, number):
    lines = path.read_bytes().split(b"\n")
    lines[number - 1] = b"\x00\xff" * 20
    path.write_bytes(b"\n".join(lines))


def test_a_torn_end_loses_only_its_line(launch, path):
    torn = path.read_bytes()[:-20]
    path.write_bytes(torn)
    session = launch(save=path)
    assert "damaged at line 7" in session.greeting().text
    assert (stops(session, "Owls"), stops(session, "Foxes")) == (["A5", "E5"], ["C1", "B1"])
    table = played(session, "Owls, runner left")
    assert path.read_bytes() == torn
    assert launch(save=path).table == table


def test_damage_in_the_middle_spares_the_other_teams(launch, path):
    spoil(path, 4)
    session = launch(save=path)
    assert "damaged at line 4" in session.greeting().text
    assert (stops(session, "Owls"), stops(session, "Foxes")) == (["A5"], ["C1", "B1"])
    table, [warning] = stored_table(path, None, "record")
    game = table.game
    assert game == session.game and "line 4" in warning


def test_the_record_of_a_damaged_save_has_the_play_since_its_recovery(launch, path):
    spoil(path, 4)
    table = played(launch(save=path), "Owls, blocker right")
    assert stored_table(path, None, "record")[0] == table


def test_a_move_that_the_rules_forbid_is_damage(launch, path):
    path.write_bytes(path.read_bytes().replace(b'"to": "E1"', b'"to": "E3"'))
    assert stops(launch(save=path), "Owls") == ["A5", "E5"]


def test_a_lost_line_never_makes_a_later_one_take_back_the_wrong_move(launch, tmp_path):
    path = tmp_path / "save"
    played(launch(save=path), *LESSON[:2], "blocker up", "no, that was the Foxes")
    spoil(path, 4)
    assert stops(launch(save=path), "Owls") == ["A5"]


@pytest.mark.parametrize(
    "resave",
    [lambda data: codecs.BOM_UTF8 + data.replace(b"\n", b"\r\n"), bytes.rstrip],
    ids=["notepad", "no last newline"],
)
def test_a_save_that_an_editor_rewrote_is_sound(launch, path, resave):
    path.write_bytes(resave(path.read_bytes()))
    table = played(launch(save=path), "runner left")
    again = launch(save=path)
    assert again.table == table
    assert "damaged" not in again.greeting().text


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data.replace(b'"version": 1', b'"version": 2'), "newer release"),
        (lambda data: data[:60], "damaged in its first line"),
        (lambda data: data.replace(b'"runner": "A1"', b'"runner": "Z9"'), "damaged set-up"),
        (lambda data: b'{"size": [5, 5]}', "not a Ricochet save"),
        (lambda data: b"[" * 200_000, "not a Ricochet save"),
        (lambda data: b"\x89PNG" + bytes(2_000_000), "not a Ricochet save"),
    ],
)
def test_a_file_with_no_game_to_recover(launch, path, change, cause):
    data = change(path.read_bytes())
    path.write_bytes(data)
    with pytest.raises(ValueError, match=cause):
        launch(save=path)
    saves_folder().mkdir(parents=True)
    moved = path.rename(saves_folder() / "game-tuesday.ricochet")
    session = launch()
    reply = say(session, "runner down", "resume Tuesday")
    assert reply.status == "refused" and cause in reply.text
    say(session, "runner right")
    assert stops(session) == ["A5", "E5"]
    assert moved.read_bytes() == data


def places(value):
    """Every container and key within some JSON."""
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    return [found for key in keys for found in [(value, key), *places(value[key])]]


@pytest.mark.slow
@settings(max_examples=300)
@given(
    st.sampled_from(sorted(FOLDER.glob("*.ricochet"))),
    st.randoms(use_true_random=False),
    st.sampled_from([None, True, -1, 0, 10**30, 1.5, "", "A1", "Z26", "red", [], [1], {}]),
)
def test_any_wrong_value_is_damage_and_never_a_crash(sample, rng, value):
    records = [json.loads(line) for line in sample.read_bytes().splitlines()]
    holder, key = rng.choice(places(rng.choice(records)))
    holder[key] = value
    try:
        replay = journal.replay("\n".join(map(json.dumps, records)).encode(), "it")
    except ValueError as error:
        assert "left untouched" in str(error)
    else:
        again = journal.replay(replay.sound, "the copy")
        assert (again.table, again.damaged_at) == (replay.table, None)
