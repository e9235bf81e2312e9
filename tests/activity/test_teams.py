import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.activity.classroom import classroom, say, stops, team
from tests.activity.lines import TEAM_LINES


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("teams are Owls, Foxes, Bears and Otters", "Owls|Foxes|Bears|Otters"),
        ("teams are owls foxes bears and otters", "Owls|Foxes|Bears|Otters"),
        ("teams are owls foxes mice otters", "Owls|Foxes|Mice|Otters"),
        ("teams are red pandas and owls", "Red Pandas|Owls"),
        ("teams are owls and red pandas blue whales", "Owls|Red Pandas|Blue Whales"),
        ("teams are the owls and the foxes", "Owls|Foxes"),
        ("teams are \"Owls\" and 'Foxes'.", "Owls|Foxes"),
        ("teams are oak ash and elm", "Oak|Ash|Elm"),
        ("teams are table one table two", "Table One|Table Two"),
        ("we have three teams oak ash elm", "Oak|Ash|Elm"),
        ("four teams", "Team 1|Team 2|Team 3|Team 4"),
    ],
)
def test_one_sentence_sets_up_the_teams(line, names):
    assert classroom(line).game.names == tuple(names.split("|"))


@pytest.mark.parametrize(
    ("name", "spoken"),
    [
        ("<script>", "<script>"),
        ("=SUM(A1)", "=SUM(A1)"),
        ("Éléphants", "elephants"),
        ("Night Owls", "the night owls"),
        ("Anna's Crew", "anna's crew"),
        ("{team}", "{team}"),
        ("Team 2", "team two"),
    ],
)
def test_an_odd_name_stays_text_and_can_be_addressed(name, spoken):
    session = classroom(f"teams are Foxes and {name}")
    assert say(session, f"{spoken}, runner down").text.startswith(f"{name}: ")
    assert (stops(session, name), stops(session, "Foxes")) == (["A5"], [])


def test_a_name_cannot_carry_a_terminal_escape():
    assert "\x1b" not in say(classroom(), "teams are \x1b[2JOwls and Foxes").text


@pytest.mark.parametrize(
    ("name", "warning"),
    [
        ("Runners", "like a piece"),
        ("Red", "like a piece"),
        ("B2", "like a cell"),
        ("Up", "like a direction"),
        ("Howls", "sound alike"),
    ],
)
def test_a_risky_name_brings_a_warning(name, warning):
    assert warning in say(classroom(), f"teams are Owls and {name}").text
    assert "Careful" not in say(classroom(), "teams are Owls, Blues and Foxes").text


@pytest.mark.parametrize("names", ["Owls and owls", "Owls and " + "x" * 41])
def test_unusable_names_are_refused(names):
    session = classroom()
    assert say(session, f"teams are {names}").status == "refused"
    assert session.game.names == ()


@pytest.mark.parametrize(
    "line",
    [
        "no, that was the Foxes",
        "sorry, Foxes said that",
        "give that move to the Foxes",
        "wrong team, it was the Foxes",
    ],
)
def test_a_whole_line_moves_to_the_team_that_said_it(line):
    session = classroom("teams are Owls and Foxes", "blocker up", "runner down, then right", line)
    assert (stops(session, "Owls"), stops(session, "Foxes")) == (["C1"], ["A5", "E5"])
    assert session.state()["team"] == "Foxes"


def test_each_team_has_its_own_undo():
    session = classroom("teams are Owls and Foxes", "runner down", "Foxes, blocker up")
    say(session, "Owls, undo")
    assert (stops(session, "Owls"), stops(session, "Foxes")) == ([], ["C1"])


def test_adding_and_renaming_keep_the_work():
    session = classroom("teams are Owls and Foxes", "runner down", "one more team named Seals")
    say(session, "rename Owls to Hawks", "right")
    assert session.game.names == ("Hawks", "Foxes", "Seals")
    assert stops(session, "Hawks") == ["A5", "E5"]


def test_a_removed_team_is_kept_in_the_previous_game():
    session = classroom("teams are Owls and Foxes", "runner down", "remove Owls", "yes")
    assert session.game.names == ("Foxes",)
    say(session, "previous game")
    assert stops(session, "Owls") == ["A5"]


NAMES = ("Owls", "Foxes", "Red Pandas")


@pytest.mark.slow
@given(st.lists(st.tuples(st.sampled_from(NAMES), TEAM_LINES), min_size=10, max_size=30))
def test_no_line_for_one_team_changes_another(turns):
    """Each team also does what it would alone, so pronouns and questions are its own."""
    setting_up = f"teams are {', '.join(NAMES)}"
    shared, alone = classroom(setting_up), {name: classroom(setting_up) for name in NAMES}
    for name, line in turns:
        others = [each for each in shared.game.teams if each.name != name]
        together, apart = (say(each, f"{name}, {line}") for each in (shared, alone[name]))
        assert [each for each in shared.game.teams if each.name != name] == others
        assert together.status == apart.status
        assert team(shared, name).history.present == team(alone[name], name).history.present
