"""The moves in a line of other words, as a plain route."""

from grammar.mentions.spots import Mentions

_SIDES = {"top": "up", "bottom": "down", "upside": "up", "downside": "down", "higher": "up"}
_REPAIRS = frozenset({"no", "sorry", "mean", "meant", "rather", "correction", "oops", "wait"})
_DENIALS = frozenset({"not", "instead", "never", "than"})
# Between two directions, these show that the second is a move too, and no "hurry up".
_GOING_ON = frozenset(
    "then and next it goes go going to the send move slide after that finally".split()
)


def routes(said: Mentions) -> list[str]:
    """Ways to read the moves, the likeliest first."""
    steps = _steps(said)
    whole = [step for step in steps if step[0] and step[1]]
    first = steps.index(whole[0]) if whole else 0
    moving = [step for step in steps[first:] if step[1]]
    pieces = [piece for piece, _ in steps if piece]
    if not whole and pieces:  # "up with the red one", "I wanted the green"
        moving = [(pieces[-1], moving[-1][1] if moving else "")]
    texts = (", then ".join(" ".join(filter(None, s)) for s in each) for each in (moving, whole))
    return [text for text in texts if text]


def _steps(said: Mentions) -> list[tuple[str, str]]:
    """Each is a piece and its motion, either of which may be lacking."""
    steps: list[tuple[str, str]] = []
    is_denied = is_repair = False
    for at, spot in enumerate(said.spots):
        is_denied &= not spot.opens_clause
        is_denied |= spot.value in _DENIALS and said.word(at + 1) != "sure"
        is_repair |= spot.value in _REPAIRS and bool(steps)
        piece, motion = spot.value * (spot.kind == "piece"), _motion(said, at)
        if is_denied or not (piece or motion):
            is_denied &= not motion
            continue
        old_piece, old_motion = steps[-1] if steps else ("", "")
        if piece and old_piece and (not old_motion or is_repair):
            is_obstacle = not old_motion and said.word(at - 2) in ("into", "against", "to")
            steps[-1] = (old_piece, f"against {piece}") if is_obstacle else (piece, "")
        elif piece:
            steps.append((piece, ""))
        elif old_piece and (not old_motion or is_repair):
            steps[-1] = (old_piece, motion)
        elif old_motion and not _is_new_motion(said, at, old_motion):
            steps[-1] = (old_piece, f"{old_motion} {motion}" if spot.kind == "cell" else old_motion)
        else:
            steps.append(("", motion))
        is_repair = False
    return steps


def _motion(said: Mentions, at: int) -> str:
    spot = said.spots[at]
    if spot.kind == "cell":
        opens_span = said.word(at + 1) in ("to", "→", "-") and at + 2 in said.of("cell")
        is_start = said.word(at - 1) in ("from", "off") or (
            opens_span and said.word(at - 1) != "to"
        )
        return "" if is_start else f"to {spot.value}"
    if spot.kind == "way":
        stands_alone = at == 0 and spot.value == "right" and said.spots[1:2]
        return "" if stands_alone or said.word(at + 1) in ("now", "away") else spot.value
    return _SIDES.get(spot.value, "")


def _is_new_motion(said: Mentions, at: int, last: str) -> bool:
    spot = said.spots[at]
    if spot.kind == "cell":
        return "to " in last
    is_linked = (
        spot.opens_clause or said.word(at - 1) in _GOING_ON or said.spots[at - 1].kind == "way"
    )
    return is_linked and _motion(said, at) != last.split()[0]
