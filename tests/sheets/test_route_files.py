import pytest
from hypothesis import given

from assistant.games.activity.record import Attempt, Ending, TeamRecord
from assistant.rules.puzzle import STOP_ROUTE
from assistant.sheets.exporters.record_csv import record_csv
from assistant.sheets.importers import strict_reader as strict_reading
from assistant.sheets.importers.route_files import check_route
from tests.sheets.lesson import EXAMPLE, RECORDS
from tests.sheets.saved_forms import in_every_form
from tests.strategies import routes

AS_PRINTED = (
    "Worked example\n"
    "Move blocker C3→C1, blocker C1→B1, runner A1→A5, runner A5→E5, blocker B1→B5, runner E5→C5. "
    "The runner now stops on the target because B5 is occupied. "
    "Passing over C5 during an uninterrupted slide would not complete it.\n"
)
MOVES = [f"{move.piece} {move.direction}" for move in EXAMPLE.moves]
HEADER = "Move,Token,Direction,Stop\n"
ROWS = [f"{n},{m.piece},{m.direction},{m.stop}\n" for n, m in enumerate(EXAMPLE.moves, 1)]
RECORD = HEADER + "".join(ROWS)
WIN = "Solved in 6 moves! Runner went left to C5, against the blocker."


@pytest.fixture
def check(tmp_path):
    def checking(content, puzzle=STOP_ROUTE):
        path = tmp_path / "route.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return check_route(path, puzzle)

    return checking


def table(row_form, record=RECORD):
    return "".join(row_form.format(*line.split(",")) + "\n" for line in record.splitlines())


@in_every_form
@pytest.mark.parametrize("text", [AS_PRINTED, "\n".join(MOVES), f"Zoë’s “best”\n{RECORD}"])
def test_a_route_is_the_same_however_it_was_saved(check, saved, text):
    assert check(saved(text)) == (True, WIN)


@pytest.mark.parametrize(
    "text",
    [
        ", ".join(MOVES),
        "; ".join(MOVES),
        " then ".join(MOVES),
        "Runner and blocker: our route to C5\nClass 4B\n-----\n" + ".\n".join(MOVES),
        "The shortest route takes 6 moves: " + ", ".join(MOVES) + ".",
        "Plan: " + ", ".join(MOVES),
        "\n".join(f"{n}. {move}  # why" for n, move in enumerate(MOVES, 1)) + "\n7. ____",
        "\n".join(f"#{n} {move}" for n, move in enumerate(MOVES, 1)),
        " ".join(f"{n}. {move}" for n, move in enumerate(MOVES, 1)),
        "\n".join(f"* “{move}”" for move in MOVES),
        "blocker north\nwest\nrunner ↓\n->\nblocker to B5\nrunner left 2",
        AS_PRINTED.replace("blocker B1", "blocker\nB1"),
        "".join(ROWS),
        table("{} {} {} {}") + "7 ____ ____ ____",
    ],
)
def test_the_sentences_that_people_write(check, text):
    assert check(text) == (True, WIN)


@pytest.mark.parametrize(
    "text",
    [
        table("{};{};{};{}"),
        table("{}\t{}\t{}\t{}"),
        f"Team record\n{RECORD}",
        "sep=;\n" + table("{};{};{};{}"),
        "sep=~\n" + table("{}~{}~{}~{}"),
        table('"{}", "{}", "{}", "{}"'),
        table("“{}”,“{}”,“{}”,“{}”"),
        table("“a, b”,{},{},{},{}"),
        table("{3},{2},{1},{0}"),
        table(',{},{},"a\nnote",{},{},,'),
        table("{1},{2}"),
        table("{1},{3}"),
        table("| {} | {} | {} | {} |").replace("|\n", "|\n|---|:-:|---|---|\n", 1)
        + "| ________ | ________ | ________ | ________ |\n",
        f'Our 5" board; first try,,,\n,,,\nStart runner A1 / blocker C3 / target C5.\n{RECORD}',
        RECORD + "7,,,\n8,____,____,____\n,,,\nTotal,6,,\nWell done\n",
        HEADER + "".join(ROWS[:3]) + HEADER + "".join(ROWS[3:]),
        HEADER + "".join(reversed(ROWS)),
        "Move #,Token,Direction,Stop\n" + "".join(reversed(ROWS)),
        RECORD.replace("3,", ","),
        RECORD.replace("3,", "#REF!,"),
        "Stop (planned)," + "A1,".join([HEADER, *ROWS]),
        HEADER + "".join(row.replace(",", ".00,", 1) for row in reversed(ROWS)),
        "#,Piece,From,To\n"
        + "".join(f"{n},{m.piece},{m.start},{m.stop}\n" for n, m in enumerate(EXAMPLE.moves, 1)),
        HEADER + "1,B,U,c1\n2,,L,b 1\n3,R,↓,\n4,R,R,E5\n5,the blocker,south,B5\n6,runner,left,C5",
    ],
)
def test_the_records_that_spreadsheets_save(check, text):
    assert check(text) == (True, WIN)


@pytest.mark.parametrize(
    ("text", "start", "real"),
    [
        ("Title\nblocker up\n\nrunner to A3\nnonsense", "Step 2, on line 4,", "A5"),
        (AS_PRINTED.replace("A5→E5", "A5→C5"), "Step 4, on line 2,", "E5"),
        (RECORD.replace("B1", "A1"), "Step 2, on line 3,", "B1"),
        (RECORD.replace("Stop", "Stop (cell)").replace("B1", "A1"), "Step 2, on line 3,", "B1"),
        (RECORD.replace("3,runner", "3,red"), "Step 3, on line 4,", "no red"),
        ("runner down 2", "Step 1, on line 1,", "A5"),
        ("blocker up\nblocker left to the edge", "Step 2, on line 2,", "B1"),
        ("runner down, runner right", "The route ends unsolved.", "passing the target"),
    ],
)
def test_the_first_bad_step_is_given_with_the_real_stop(check, text, start, real):
    won, report = check(text)
    assert not won
    assert report.startswith(start) and real in report and "?" not in report


def test_an_enormous_ruled_line_is_passed_over(check):
    assert check("-" * 5_000_000 + f"\n{AS_PRINTED}") == (True, WIN)


def test_idle_and_unused_steps_are_pointed_out(check):
    won, report = check("\n".join(["runner up", *MOVES, "Hooray!", "runner up"]))
    assert won and report.startswith(WIN)
    assert "line 1 is not counted" in report and "from line 9, are unused" in report


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no moves"),
        (HEADER + "1,,,\n", "no moves"),
        ("Title\nup", "line 2: a step does not say which piece"),
        ("blocker up\nrunner\nblocker left", "line 2: a step does not say which way the runner"),
        ("blocker up\nthen somewhere else", 'line 2: "then somewhere else"'),
        ("blocker up\nright, runner down", "line 2"),
        ("blocker up\nno, left", "line 2"),
        ("blocker up\ntake back", "line 2"),
        ("blocker sideways\nrunner down", "line 1"),
        ("blocker wobbles oddly up\nrunner down", "line 1"),
        ("1. xyzzy\n2. runner down", "line 1"),
        ("blocker up " * 500, "line 1: a sentence runs on"),
        (RECORD.replace("down", "sideways"), 'line 4: the Direction column has "sideways"'),
        (RECORD.replace("down", "down left"), "line 4: the Direction column"),
        (RECORD.replace("A5", "55"), "line 4: the Stop column"),
        (RECORD.replace("3,runner", "3,Sam"), "line 4: the Token column"),
        (RECORD.replace("3,", "2,"), "line 4: move 2 is already on line 3"),
        (HEADER + "".join(reversed(ROWS)).replace("3,", ","), "line 5: this move needs a number"),
        (RECORD.replace("3,", '3,"'), "line 4: a quotation is never closed"),
        (RECORD.replace(ROWS[2], "runner;down;A5\n"), "line 4"),
        (HEADER + "1," + "x" * 200_000, "line 2: a cell is far too long"),
        ("Token,Direction,Token,Direction\n", "line 1: the header has two Token columns"),
        (b" " * 10_000_001, "10 MB"),
    ],
    ids=lambda value: ascii(value[-30:]),
)
def test_an_unclear_file_names_its_line_and_cause(check, text, words):
    with pytest.raises(ValueError, match=r"route\.csv") as caught:
        check(text)
    assert words in str(caught.value)


@pytest.mark.parametrize("order", [list, lambda rows: sorted(rows, key=lambda r: r.split(",")[3])])
def test_our_export_is_reported_attempt_by_attempt_even_after_sorting(check, order):
    header, *rows = record_csv(RECORDS).splitlines()
    rows[3] = rows[3].replace("Owls", "OWLS.")
    won, report = check("\n".join([header, *order(rows), "Total,40,43,,,,,12"]))
    assert won
    assert dict(line.partition(".")[0].split(": ") for line in report.splitlines()) == {
        "Owls, attempt 1": "The route ends unsolved",
        "Owls, attempt 2": WIN[:-1],
        "Foxes, attempt 3": "There are no moves",
        "Foxes, attempt 4": WIN[:-1],
    }


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        (f"{HEADER}1,runner,down,A5\n{''.join(ROWS)}", "Attempt 1", "Attempt 2"),
        (
            f"Team Owls\nAttempt 2\n{HEADER}1,runner,down,A5\nAttempt 3\n{RECORD}",
            "Owls, attempt 2",
            "Owls, attempt 3",
        ),
        (
            f"Team,{HEADER}Owls,1,runner,down,A5\nFoxes,{','.join(ROWS)}",  # merged cells
            "Owls",
            "Foxes",
        ),
    ],
)
def test_attempts_are_told_apart_on_a_sheet_filled_in_by_hand(check, text, first, second):
    won, report = check(text)
    lost, solved = report.splitlines()
    assert won and lost.startswith(f"{first}: The route ends") and solved == f"{second}: {WIN}"


@given(routes())
def test_any_exported_route_gets_its_own_verdict(check, route):
    record = TeamRecord('=“A”, "B"', (Attempt(1, route, Ending.GAVE_UP, True, 0),))
    won, report = check(record_csv([record]), route.puzzle)
    assert won == route.solved
    assert (f"{len(route.moves)} move" if route.moves else "no moves") in report


@pytest.mark.parametrize(
    "text",
    [
        "runner down, runner up, " * 1000,
        "".join(f"{n}. runner {('up', 'down')[n % 2]}\n" for n in range(1, 2001)),
        HEADER + "".join(f"{n},runner,{('up', 'down')[n % 2]},\n" for n in range(1, 2001)),
    ],
    ids=["one line", "numbered", "record"],
)
def test_a_long_route_is_parsed_once_for_each_different_move(check, monkeypatch, text):
    parsed, parse = [], strict_reading.parse
    monkeypatch.setattr(strict_reading, "parse", lambda *a: parsed.append(a) or parse(*a))
    assert "2000 moves" in check(text)[1]
    assert len(parsed) <= 3
