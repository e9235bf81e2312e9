"""Practice over days, on an injected calendar, and the file that remembers it."""

import csv
import shutil
from pathlib import Path

import pytest

from assistant import Conversation
from assistant.conversation import session_of
from assistant.practice.progress import Result, level_after, streak
from assistant.practice.puzzles import daily_puzzle
from assistant.session.startup import open_session
from assistant.sheets.exporters.puzzle_text import puzzle_text
from assistant.storage.folders import exports_folder, progress_file
from assistant.storage.progress_file import load_progress
from tests.activity.classroom import WINNING, WINNING_SLOWLY, say
from tests.practice.learner import kinds, waste, win

SAMPLE = Path(__file__).with_name("progress-version1.jsonl")


def own(session):
    progress = session.scene().progress
    return progress.of(progress.who)


def sampled():
    progress_file().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(SAMPLE, progress_file())


def test_three_days_of_practice_across_restarts(sitting):
    session = sitting("2031-05-12")
    assert "4 moves" in say(session, "today's puzzle").text
    win(session)
    assert "5 moves" in say(session, "practice").text
    assert "goes up to puzzles of 6" in win(session).text

    session = sitting("2031-05-13")
    assert "Your streak stands at 1 day" in say(session, "my progress").text
    assert "6 moves" in say(session, "practice").text
    say(session, "hint", "hint")
    waste(session, 1)
    session = sitting("2031-05-13", resume=True)
    text = win(session).text
    assert "goes down to puzzles of 5" in text and "2 days running" in text
    assert "lost ground on move 1" in text and "would have" not in text

    session = sitting("2031-05-14")
    assert "Yesterday you solved 1 puzzle" in say(session, "how did I do yesterday").text
    assert "5 moves" in say(session, "practice").text
    win(session)
    text = say(session, "how am I doing").text
    assert "solved 4 puzzles" in text and "2 hints" in text and "stands at 3 days" in text
    assert "stands at 0 days, and your best was 3" in say(sitting("2031-05-16"), "my progress").text


def test_todays_puzzle_is_the_same_for_everyone_and_waits_if_begun(sitting):
    first, second = sitting(seed=1), sitting(seed=2, game="robots")
    assert say(first, "daily puzzle").text == say(second, "puzzle of the day").text
    waste(second, 1)
    say(second, "new puzzle", "today's puzzle")
    assert len(second.game.route.moves) == 1
    assert daily_puzzle("2031-05-13").puzzle != second.game.puzzle


def test_a_date_keeps_its_puzzle_in_every_release():
    assert puzzle_text(daily_puzzle("2031-05-12").puzzle).splitlines()[1:5] == [
        "Put the runner on A5.",
        "Put the blocker on C6.",
        "Target F3 for the runner.",
        "Wall right of A4.",
    ]


def test_a_puzzle_counts_once_however_often_it_is_won(sitting):
    session = sitting()
    say(session, WINNING_SLOWLY, "undo", "redo", "undo", "runner left", "start over", WINNING)
    assert [(each.moves, each.minimum) for each in own(session)] == [(8, 6)]


def test_a_declined_or_supposed_win_counts_for_nothing(sitting):
    session = sitting()
    say(session, "course step 1", "what if runner left", "maybe runner left", "no")
    assert own(session) == [] and not progress_file().exists()


def test_a_class_and_a_family_leave_no_progress_but_a_solo_chip_does(sitting):
    say(sitting(), "teams are Owls and Foxes", WINNING)
    family = sitting(game="robots", players=["Anna", "Ben"], seed=1)
    say(family, "next chip", "Ben bids 20", "close the bidding")
    assert "Ben won the chip" in win(family).text
    assert not progress_file().exists()
    session = sitting(game="robots", seed=1)
    say(session, "next chip", "hint")
    win(session)
    assert [(each.moves > 0, each.hints) for each in own(session)] == [(True, 1)]


def test_a_review_names_the_first_move_that_lost_ground():
    talk = Conversation()
    assert talk.say("where did I go wrong").status == "refused"
    talk.say(f"blocker up, blocker right, blocker left, {WINNING.partition('left, ')[2]}")
    text = talk.say("where did I go wrong").text
    assert "move 2, when the blocker went right to E1" in text and "would have sent" in text
    talk.say(f"start over, {WINNING}")
    assert "No move was lost" in talk.say("review my route").text


def test_people_share_a_computer(sitting):
    session = sitting()
    assert "were those yours" in say(session, WINNING, "my name is Anna").text
    say(session, "yes")
    assert len(own(session)) == 1
    assert "say practise as" in say(session, "my sister wants a turn").text
    say(session, "practise as Ben", "course step 1", "runner left")
    session = sitting()
    assert "Ben, who has solved 1 puzzle. I also keep that of Anna" in say(session, "who am I").text
    assert say(session, "erase my progress").status == "question"
    assert len(own(session)) == 1
    say(session, "yes")
    session = sitting()
    assert own(session) == [] and "Ben" not in str(session.scene().progress.results)
    assert "Anna, who has solved 1" in say(session, "switch player to anna").text


def test_talk_about_a_name_signs_nobody_in():
    talk = Conversation()
    assert talk.say("my name is not important").status != "done"
    assert session_of(talk).scene().progress.who == ""


@pytest.mark.parametrize("line", ["I am Mia", "this is Mia", "hello, I'm Mia", "i am mia"])
def test_an_introduction_signs_in_after_a_yes_and_at_once_when_the_name_is_known(line):
    session = session_of(Conversation())
    assert say(session, line).text == "Did you mean practise as Mia?"
    assert session.scene().progress.who == ""
    say(session, "yes")
    assert session.scene().progress.who == "Mia"
    say(session, "course step 1", "runner left", "practise as Ben", line)
    assert session.scene().progress.who == "Mia"


@pytest.mark.parametrize(
    "lines",
    [
        ["I am stuck"],
        ["I am done"],
        ["this is hard"],
        ["This Is Hard"],
        ["I am hungry"],
        ["i am flummoxed"],
        ["this is Red"],
        ["teams are Owls and Foxes", "I am Mia"],
        ["play Ricochet Robots with Anna", "this is Mia"],
    ],
)
def test_a_remark_or_a_name_among_players_is_no_introduction(lines):
    session = session_of(Conversation())
    assert "practise as" not in say(session, *lines).text
    assert session.scene().progress.who == ""


def test_two_games_at_once_lose_nothing(sitting):
    first, second = sitting(), open_session(overrides={}, background=False)
    say(first, WINNING)
    say(second, "course step 1", "runner left")
    second.close()
    assert len(load_progress(progress_file()).results) == 2


def test_version_1_opens_whole_and_exports(sitting):
    sampled()
    session = sitting("2031-05-13")
    progress = session.scene().progress
    assert (progress.people, progress.is_damaged) == (["Zoë", "Anna"], False)
    assert [(each.origin, each.moves, each.hints) for each in progress.of("Anna")] == [
        ("", 8, 0),
        ("course", 1, 1),
        ("daily", 0, 0),
    ]
    say(session, "practise as Anna", "export my progress")
    with (exports_folder() / "progress.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.reader(file))
    assert rows[2] == ["Anna", "2031-05-12", "course", "1", "solved", "1", "1", "1"]
    assert len(rows) == 4


@pytest.mark.parametrize("damage", [b'{"who": "Anna", "day": "2031-0', b"\0\xff" * 40, b"[[1]]"])
def test_a_damaged_file_is_kept_and_what_is_sound_is_used(damage, sitting):
    sampled()
    before = progress_file().read_bytes() + damage
    progress_file().write_bytes(before)
    session = sitting()
    assert "progress_is_damaged" in kinds(say(session, "my progress"))
    say(session, "course step 2", "runner left, down")
    assert progress_file().read_bytes().startswith(before)
    assert len(own(sitting())) == 2
    say(sitting(), "erase my progress", "yes")
    assert damage in progress_file().read_bytes()
    assert len(load_progress(progress_file()).of("Anna")) == 3


def test_a_result_that_cannot_be_written_is_told_and_tried_again(sitting):
    session = sitting()
    progress_file().mkdir(parents=True)
    assert "progress_not_kept" in kinds(say(session, WINNING))
    progress_file().rmdir()
    say(session, "course step 1", "runner left")
    assert len(own(sitting())) == 2


def result(minimum, moves, hints=0, day="2031-05-12"):
    return Result("", day, f"{minimum} {moves} {hints} {day}", "practice", 0, minimum, moves, hints)


@pytest.mark.parametrize(
    ("results", "level"),
    [
        ([], 2),
        ([result(6, 6)], 7),
        ([result(6, 7)], 2),
        ([result(6, 6), result(7, 0)], 6),
        ([result(6, 6), result(7, 10), result(6, 6, 2)], 5),
        ([result(6, 6), result(12, 0)], 7),
        ([result(2, 0), result(2, 9)], 2),
        ([result(25, 25)], 14),
    ],
)
def test_the_level_follows_the_player(results, level):
    assert level_after(results) == level


def test_a_streak_runs_over_the_end_of_a_year_and_not_over_giving_up():
    days = ["2031-12-29", "2031-12-31", "2032-01-01"]
    results = [*(result(2, 2, day=each) for each in days), result(2, 0, day="2031-12-30")]
    assert streak(results, "2032-01-02") == (2, 2)


def test_the_trend_compares_the_latest_solves_with_those_before(sitting):
    session = sitting()
    for number in range(2, 8):
        say(session, f"course step {number}")
        waste(session, number == 2)
        win(session)
    assert "getting tighter" in say(session, "am I getting better").text
