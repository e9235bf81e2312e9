"""Play in a pseudo-terminal, at the full prompt and at the plain one."""

import json
import re
import signal
import sys

import pytest

from assistant.storage.folders import settings_file
from tests.cli.program import WINNING_ROUTE, objects, run

pytestmark = pytest.mark.slow

both_modes = pytest.mark.parametrize("flags", [(), ("--plain",)], ids=["full", "plain"])
PICTURE = re.compile(r"A\W+B\W+C\W+D\W+E")
COLOUR = re.compile(rb"\x1b\[(\d+;)*(3\d|9\d)(;\d+)*m")
UP, TAB, CTRL_C, CTRL_D = "\x1b[A", "\t", "\x03", "\x04"


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.ricochet"


def state_left_by(window, save):
    window.wait_for_prompt()
    window.type(CTRL_D)
    assert window.wait_for_exit() == 0
    return objects(run("--json", "--save", save))[0]["state"]


def remember(**settings):
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().write_text(json.dumps(settings))


def pictures(window):
    return len(PICTURE.findall(window.text)) // 2  # the columns are named above and below


@both_modes
def test_the_printed_puzzle_is_won_by_typing(open_window, save, flags):
    window = open_window("--save", save, *flags)
    for line in WINNING_ROUTE:
        window.say(line)
    assert state_left_by(window, save)["solved"]


def test_words_come_first_and_the_picture_only_when_it_has_changed(open_window):
    window = open_window()
    assert not PICTURE.search(window.lines[0])
    assert pictures(window) == 1
    window.say("where is the blocker")
    assert pictures(window) == 1
    window.say("runner down")
    assert pictures(window) == 2
    assert "A5" in window.lines[window.lines.index("> runner down") + 1]


def test_the_words_stay_in_sight_when_the_picture_fills_the_window(open_window):
    window = open_window(size=(8, 120))
    window.say("runner down")
    assert re.search("down.*A5", window.lines[-2])


def test_a_picture_too_wide_for_the_window_is_not_drawn(open_window):
    window = open_window("--game", "robots", size=(60, 50))
    assert "columns wide" in window.text
    assert pictures(window) == 0


@pytest.mark.parametrize(
    ("flags", "variables"), [(["--plain"], {}), ([], {"TERM": "dumb"})], ids=["flag", "dumb"]
)
def test_plain_mode_writes_each_thing_once_with_no_escape_sequence(open_window, flags, variables):
    window = open_window(*flags, **variables)
    window.say("runner down")
    assert b"\x1b" not in window.written
    assert window.written.count(b"> ") == 2
    assert pictures(window) == 0


def test_it_falls_back_to_plain_where_prompt_toolkit_cannot_start(open_window):
    broken = (
        "import sys, prompt_toolkit.output; prompt_toolkit.output.create_output = lambda: 1 / 0;"
        "from assistant.cli.main import main; sys.exit(main())"
    )
    window = open_window(command=[sys.executable, "-c", broken])
    window.say("runner down")
    assert "A5" in window.text
    assert b"\x1b" not in window.written


def test_words_only_switches_at_once_and_is_remembered(open_window):
    window = open_window()
    window.say("words only")
    switched = len(window.written)
    window.say("runner down")
    assert b"\x1b" not in window.written[switched:]
    assert pictures(window) == 1

    later = open_window()
    assert b"\x1b" not in later.written
    later.say("show the picture")
    assert pictures(later) == 1


def test_no_color_is_honoured(open_window):
    assert COLOUR.search(open_window().written)
    assert not COLOUR.search(open_window(NO_COLOR="1").written)


def test_an_ascii_terminal_gets_an_ascii_picture(open_window):
    window = open_window(PYTHONIOENCODING="ascii")
    assert window.written.isascii()
    assert pictures(window) == 1
    assert "?" not in window.text


@pytest.mark.parametrize("newline", ["\n", "\r", "\r\n"])
def test_pasted_lines_are_played_in_turn_and_an_unended_one_waits(open_window, save, newline):
    window = open_window("--save", save, size=(120, 120))
    window.paste(newline + newline.join(WINNING_ROUTE))
    window.wait_for_prompt(WINNING_ROUTE[-1])
    shown = [line for line in window.lines if line.startswith(">")]
    assert shown == [f"> {line}" for line in WINNING_ROUTE]
    window.paste(newline)
    assert state_left_by(window, save)["solved"]


@both_modes
def test_lines_that_arrive_as_one_burst_of_keys_are_all_played(open_window, save, flags):
    window = open_window("--save", save, *flags)
    window.type("\n".join([*WINNING_ROUTE, "quit", ""]))
    assert window.wait_for_exit() == 0
    assert objects(run("--json", "--save", save))[0]["state"]["solved"]


def test_a_gigantic_paste_is_refused_and_play_goes_on(open_window, save):
    window = open_window("--save", save)
    window.paste("runner down " * 2000 + "\nblocker up\n")
    window.wait_for("> blocker up")
    assert "4,000" in window.text
    assert state_left_by(window, save)["pieces"] == {"runner": "A1", "blocker": "C1"}


def test_pasted_control_characters_never_reach_the_terminal(open_window):
    window = open_window()
    window.paste("help\n\x1b]0;title\x07 \x9b2J\nwhat did you hear\n")
    window.wait_for("> what did you hear")
    window.wait_for_prompt()
    assert b"\x1b]" not in window.written
    assert "\x9b".encode() not in window.written


@pytest.mark.parametrize(("word", "said"), [("submit", "Submit."), ("over", "over")])
def test_the_closing_word_submits_without_a_key(open_window, save, word, said):
    remember(closing_word=word)
    window = open_window("--save", save)
    window.paste(f"runner down {said}")
    window.wait_for("A5")
    assert state_left_by(window, save)["pieces"]["runner"] == "A5"


def test_a_line_waits_for_enter_unless_a_pause_is_set(open_window):
    window = open_window()
    window.paste("runner down")
    window.wait_for_prompt("runner down")
    window.watch(1)
    assert window.cursor_line == "> runner down"

    remember(submit_pause=0.2)
    window = open_window()
    window.paste("runner down")
    window.wait_for("A5")


def test_history_recalls_a_line_without_submitting_it(open_window):
    window = open_window()
    window.paste("runner down submit")
    window.wait_for("A5")
    window.wait_for_prompt()
    window.watch(0.5)  # history is loaded after the prompt is drawn
    window.type(UP)
    window.wait_for_prompt("runner down submit")
    window.watch(1)
    assert window.cursor_line == "> runner down submit"


def test_tab_completes_from_the_grammar(open_window):
    window = open_window()
    window.type("runner dow" + TAB)
    window.wait_for_prompt("runner down")


@both_modes
def test_the_timer_speaks_over_a_half_typed_line_and_leaves_it_intact(open_window, flags):
    window = open_window(*flags, size=(200, 200))
    window.say("play Ricochet Robots with Anna and Ben")
    window.say("set the timer to 5 seconds")
    window.say("next chip")
    window.type("Anna bids seven\rBen bids s")
    window.wait_for("> Anna bids seven")
    window.wait_for_prompt("Ben bids s")
    assert window.cursor_line.endswith(" left") == ("--plain" not in flags)
    before = len(window.lines)
    window.wait_until(lambda: len(window.lines) > before)
    window.wait_for_prompt("Ben bids s")
    announced = window.lines[before - 1 : -1]
    assert any(re.search("[Tt]ime", line) for line in announced)
    assert all(line == "> Ben bids s" or "Ben bids s" not in line for line in announced)

    window.type("ix\r")
    window.wait_for("> Ben bids six")
    window.wait_for_prompt()
    answer = window.lines[window.lines.index("> Ben bids six") + 1]
    assert re.search(r"Ben\b.*\b6\b", answer), "a bid begun in time counts"


@both_modes
@pytest.mark.parametrize(("keys", "status"), [(CTRL_D, 0), ("quit\r", 0), ("run" + CTRL_C, 130)])
def test_leaving_restores_the_terminal(open_window, flags, keys, status):
    window = open_window(*flags)
    window.type(keys)
    assert window.wait_for_exit() == status
    assert window.is_sane
    assert window.cursor_line == ""


@both_modes
def test_being_terminated_restores_the_terminal(open_window, flags):
    window = open_window(*flags)
    assert not window.is_sane
    window.child.kill(signal.SIGTERM)
    assert window.wait_for_exit() == 143
    assert window.is_sane


def test_an_installed_copy_plays_at_the_full_prompt(open_window, installed):
    window = open_window(command=installed)
    window.say("runner down")
    assert "Runner went down to A5" in window.text
