"""Words that may be no direction: "right now", "right, runner down", "next up, the blocker"."""

from grammar.route.grouping import MOTION_PARTS, PIECE_PARTS, Part

_RIGHT, _UP, _LINK = Part("direction", "right"), Part("direction", "up"), Part("link")


def settle_up(parts: list[Part]) -> tuple[list[Part], bool]:
    """Gives the parts, and whether an "up" that was dropped may have been a move."""
    settled: list[Part] = []
    doubtful = False
    for index, part in enumerate(parts):
        if part.kind != "up_next":
            settled.append(part)
            continue
        said = [each.kind for each in settled if each.kind in PIECE_PARTS | MOTION_PARTS]
        ahead = [each.kind for each in parts[index + 1 :] if each.kind not in ("verb", "lead")]
        wants_a_way = bool(said) and said[-1] in PIECE_PARTS
        if not wants_a_way and ahead and ahead[0] in PIECE_PARTS:
            settled.append(_LINK)
            doubtful |= bool(said)
        else:
            settled += [_UP, _LINK] if part.value == "before" or wants_a_way else [_LINK, _UP]
    return settled, doubtful


def settle_right(parts: list[Part], *, asked: bool) -> tuple[list[Part], bool, bool]:
    """Gives the parts, whether they are in doubt, and whether an opening "right" was dropped."""
    if dropped := _opens_sentence(parts):
        parts = parts[1:]
    settled: list[Part] = []
    doubtful = False
    for index, part in enumerate(parts):
        ahead = [later.kind for later in parts[index + 1 : index + 3]]
        has_motion = bool(settled) and settled[-1].kind in MOTION_PARTS | {"count", "distance"}
        if part.kind == "right_now":
            if has_motion or (not settled and ahead):
                doubtful |= has_motion and bool(ahead) and ahead[0] != "link"
            else:
                settled.append(_RIGHT)
                doubtful |= not ahead or ahead[0] not in PIECE_PARTS | {"verb"}
        elif part == _RIGHT and ahead == ["direction", "edge"] and not has_motion:
            doubtful = True  # "right down to the bottom"
        else:
            doubtful |= part == _RIGHT and asked and has_motion and not ahead  # "up, right?"
            settled.append(part)
    return settled, doubtful, dropped


def _opens_sentence(parts: list[Part]) -> bool:
    rest = [part for part in parts[1:] if part.kind != "link"]
    if not rest or parts[0] != _RIGHT or rest[-1].kind in PIECE_PARTS:
        return False
    if rest[0].kind == "cell":
        return len(rest) > 1
    return rest[0].kind in ("piece", "initial", "verb", "lead", "start")
