"""Files of each version must open whole in every later release."""

import json
from dataclasses import fields

import pytest

from assistant.games.actions import Action
from assistant.games.lesson import listed_puzzles
from assistant.session.snapshot import state_of
from assistant.storage import journal
from assistant.storage.save_format import read_actions, write_actions
from assistant.storage.settings import Settings, load_settings
from tests.saves.samples import FOLDER, FOLDER_2


def table_in(name, folder=FOLDER):
    replay = journal.replay((folder / f"{name}.ricochet").read_bytes(), name)
    assert replay.damaged_at is None
    return replay.table


def test_every_kind_of_action_is_in_a_sample_and_is_written_as_it_was_read():
    lines = [
        json.loads(line)["actions"]
        for path in (*FOLDER.glob("*.ricochet"), *FOLDER_2.glob("*.ricochet"))
        for line in path.read_bytes().splitlines()[1:]
    ]
    kinds = {type(action) for line in lines for action in read_actions(line)}
    assert kinds == set(Action.__subclasses__())
    assert [write_actions(read_actions(line)) for line in lines] == lines


def test_an_activity_opens_whole():
    game = table_in("activity").game
    owls, hawks, crew = game.teams
    assert (game.names, game.team, game.quiet) == (("Owls", "Hawks", "Zoë's Crew"), crew, True)
    plan = owls.history.present.plan
    assert (len(plan.steps), plan.checked, plan.steps[1].distance) == (6, True, 2)
    outcomes = [(each.ending, each.hints) for each in hawks.record().attempts]
    assert (outcomes, hawks.allowed) == ([("gave_up", 1), ("solved", 0)], 4)
    assert state_of(game)["pieces"] == {"runner": "A1", "blocker": "B1"}
    assert (len(crew.history.past), len(crew.history.future)) == (2, 1)


def test_a_game_of_ricochet_robots_opens_whole():
    game = table_in("robots").game
    state, match = state_of(game), game.match
    assert (state["phase"], state["scores"]) == ("over", {"Anna": 0, "Ben": 1, "Cara": 0})
    assert state["pieces"] == {
        "red": "A1",
        "green": "I12",
        "blue": "J7",
        "yellow": "A15",
        "black": "J4",
    }
    assert match.board.faces == ("1C", "2D", "3C", "4D")
    assert (len(match.pile), match.allowance("Anna").head_start) == (15, 30)


def test_a_board_being_built_opens_whole_with_the_game_before_it():
    table = table_in("editor")
    draft, [before] = table.game.draft, table.earlier
    board = draft.board
    assert (board.columns, board.rows, draft.must_turn) == (6, 4, True)
    assert [len(board.walls), len(board.blocked), len(board.diagonals)] == [1, 1, 1]
    assert state_of(table.game)["pieces"] == {"runner": "A1", "red": "F4"}
    assert state_of(table.game)["target"] == {"cell": "F1", "piece": "runner"}
    assert state_of(before)["pieces"] == {"runner": "A5", "blocker": "C3"}


def test_a_lesson_of_version_2_opens_whole():
    table = table_in("lesson", FOLDER_2)
    games = [each.game for each in listed_puzzles(table)]
    assert [(game.title, game.card.length) for game in games] == [
        ("Warm-up", 0),
        ("", 7),
        ("", 8),
        ("", 1),
    ]
    assert games[3].card[:3] == ("2031-05-12", "course", 1)
    assert table.game is games[0]
    moves = {team.name: len(team.history.present.route.moves) for team in table.game.teams}
    assert moves == {"Owls": 2, "Foxes": 0, "Bears": 1}
    assert (
        journal.replay((FOLDER_2 / "lesson.ricochet").read_bytes(), "").margin.clock.length == 1200
    )


def test_a_mirrored_game_of_version_2_opens_whole():
    game = table_in("mirror", FOLDER_2).game
    assert (game.match.switches.mirror, game.match.switches.fifth, game.day) == (1, 1, "2031-05-12")
    assert state_of(game)["scores"] == {"Mum": 0, "Dad": 1}
    assert state_of(game)["pieces"]["yellow"] == "F9"
    assert game.match.tracking.asked


def test_lines_from_a_newer_release_are_not_taken_for_damage():
    data = (FOLDER_2 / "lesson.ricochet").read_bytes()
    newer = b'{"actions": [{"do": "fly"}], "version": 3, "revision": 0}\n'
    with pytest.raises(ValueError, match="newer release"):
        journal.replay(data + newer, "lesson")


def test_the_settings_open_whole():
    stored = json.loads((FOLDER / "settings.json").read_bytes())
    settings, is_sound = load_settings(FOLDER / "settings.json")
    assert is_sound and stored.pop("version") == 1
    assert settings.words == tuple(stored.pop("words").items()) == (("rudder", "runner"),)
    # Every value in the sample differs from the usual one, so a key that was lost would show.
    usual = {field.name: field.default for field in fields(Settings)}
    for name, value in stored.items():
        assert getattr(settings, name) == value != usual[name]
