"""The words that Whisper is shown before it listens, so that it knows how they are spelled.

Whisper takes a prompt for what was said just before. It skips speech that repeats the end of one,
so no prompt ends with a whole move.
"""

from assistant.reply import Expectation

_PAUSED = "Pause game. Resume game. Okay."
_MOST_NAMES = 12
_SMALL_BOARD = 8  # columns


def prompt_for(expected: Expectation, wake_word: str, *, paused: bool = False) -> str:
    names = ", ".join(expected.names[:_MOST_NAMES])
    parts = [wake_word.capitalize(), names, _PAUSED if paused else _examples(expected)]
    return " ".join(part if part[-1] in ".?" else f"{part}." for part in parts if part)


def _examples(expected: Expectation) -> str:
    small = expected.columns <= _SMALL_BOARD
    first, second, third, fourth = ((expected.pieces or ("red",)) * 4)[:4]
    a_name, another = ((expected.names or ("I",)) * 2)[:2]
    if expected.awaiting in ("direction", "cell"):
        if small:
            return "Up. B2. Left. A4. Down. E3. Right. C5."
        return "Up. B7. Left. K12. Down. E3. Right. N15."
    if expected.phase == "bidding":
        return (
            f"{a_name} bids 7. {another} bids 12. {another}, 6. Try {first} down, then {second} "
            f"left. Where can {third} go? Row 14. Close the bidding. How long is left?"
        )
    if expected.phase == "editing":
        return (
            f"New board 6 by 6. Wall right of B2. Put {first} on A3. Target on E4. Block D1. Done."
        )
    cells = ("B2 to E2", "D4", "A3 to C3") if small else ("B2 to K2", "N14", "E13 to I13")
    moves = (
        f"{first.title()} down. {third.title()} {cells[0]}. Move {second} to {cells[1]}. "
        f"{fourth.title()} left, then {first} up, {second} right. {fourth.title()} {cells[2]}."
    )
    if expected.awaiting == "yes":
        return f"{moves} No. Yes. Okay."
    if expected.phase == "ready":
        return f"{moves} Pause game. Quit. Scores. Next chip. Okay."
    return f"{moves} Pause game. Quit. Undo. Read the board. Okay."
