"""The buttons that suit the moment. Each is a line, which goes the way of a typed one."""

from assistant.dialogue.memory import Gap, Offer
from assistant.dialogue.scene import Scene
from assistant.dialogue.seating import latest_context
from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.contest.match import NEVER_MOVES, TAKES_ANY_CHIP
from assistant.games.lesson import listed_puzzles
from assistant.rules.cells import Direction
from assistant.web.views.encoding import Json

# The ways in which the page words a tap, which no name may be allowed to spoil.
TAPPED = (
    *("scratch board red up", "plan runner down", "add runner down", "runner down then right"),
    *("bid 7", "I bid seven", "what is around C3", "move the runner to A5", "please move it up"),
    *("back one", "keep my route", "clear the scratch board", "clear the plan", "start over"),
)


def _button(label: str, line: str = "", icon: str = "", *, primary: bool = False) -> Json:
    return {"label": label, "line": line or label.lower(), "icon": icon, "primary": primary}


def _switch(label: str, on: bool, lines: tuple[str, str]) -> Json:
    """`lines` turn it on, and off."""
    return _button(label, lines[on]) | {"on": on}


def _mode(label: str, prefix: str) -> Json:
    return {"label": label, "prefix": prefix}


def controls_json(scene: Scene, *, is_host: bool) -> Json:
    """`scene` is as the seat's next line would find it."""
    blank: Json = {"modes": [], "buttons": [], "table": [], "menus": [], "seats": [], "bids": False}
    if scene.memory.paused:
        resume = _button("Resume the game", "resume game", "play", primary=True)
        return blank | {"buttons": [resume] * is_host}
    if isinstance(scene.game, Activity):
        return blank | _activity(scene, scene.game, is_host)
    if isinstance(scene.game, Contest):
        return blank | _contest(scene, scene.game, is_host)
    return blank | _editor(scene)


def replies_json(scene: Scene) -> list[str]:
    """The answers to the seat's open question."""
    question = latest_context(scene).question
    if isinstance(question, Offer):
        # The host's question stays in the context of the team in turn, and is not theirs to answer.
        is_own = all(share.author.seat == scene.author.seat for share in question.shares)
        return ["yes", "no"] * is_own
    if isinstance(question, Gap):
        return list(Direction) if question.missing == "direction" else list(scene.layout.position)
    is_asked = scene.memory.unclaimed and scene.author.seat is None
    return list(scene.game.names) if is_asked else []


_TAKE_BACK = _button("Take back", icon="undo")
_ALWAYS = [_button("Read the board"), _button("Rules"), _button("Help"), _button("Repeat")]
_SHORTEST = _button("Was that the shortest?", "was that the shortest", "bulb")
_REVIEW = _button("Review my route", icon="bulb")
_MOST_PUZZLES_OFFERED = 24


def _activity(scene: Scene, game: Activity, is_host: bool) -> Json:
    hint = [_button("Hint", icon="bulb")] * game.hints
    modes = [_mode("Move", ""), _mode("Plan", "plan ")]
    buttons = [_TAKE_BACK, _button("Start over", icon="restart"), *hint]
    if scene.planning:
        modes = [_mode("Plan", "add ")]
        buttons = [_button("Check the plan", icon="tick", primary=True), _TAKE_BACK, *hint]
    elif game.route.solved:
        modes = []
        buttons = [_button("Try again", "start over", "restart", primary=game.scored)]
        is_alone = is_host and not game.names
        buttons += [_REVIEW if is_alone and game.card.origin else _SHORTEST] * game.hints
        onward = "Next puzzle" if game.card.origin else "New puzzle"
        buttons += [_button(onward, icon="spark", primary=not game.scored)] * is_alone
    own = [_button("Redo"), _button("Give up"), _button("Read my moves")]
    own += [_button("Clear the plan")] * bool(game.sheet.plan)
    own += [_button("Can it still be solved?", "can it still be solved")] * game.hints
    own += [_button("Show the solution")] * (is_host and game.hints)
    # The shared microphone names the team, or a line that failed for another would raise a doubt.
    lead = f"{scene.team}, " if is_host and scene.team else ""
    found: Json = {
        "modes": _led(lead, "prefix", modes),
        "buttons": _led(lead, "line", buttons),
        "menus": [
            {"title": "This board", "buttons": _led(lead, "line", own)},
            {"title": "Ask", "buttons": _ALWAYS + [_button("Results")] * bool(game.names)},
        ],
    }
    if is_host:
        found["menus"] += _lesson_menus(scene, game)
        found["table"] = [
            _button("Results", icon="cup"),
            _button("New puzzle", icon="spark"),
        ] * bool(game.names)
        found["seats"] = [_button("Give another attempt", "give {name} another attempt")]
    return found


def _led(lead: str, key: str, controls: list[Json]) -> list[Json]:
    return [each | {key: lead + each[key]} for each in controls]


def _lesson_menus(scene: Scene, game: Activity) -> list[Json]:
    switches = [
        _switch("Hints", game.hints, ("hints on", "hints off")),
        _switch("Plan first", game.plan_first, ("require a plan first", "plans are optional")),
        _switch("Quiet checks", game.quiet, ("check routes quietly", "read routes aloud")),
    ]
    puzzles = [_button(f"New {level} puzzle") for level in ("easy", "medium", "hard")]
    puzzles += [_button(each) for each in ("Harder", "New puzzle with walls", "Next puzzle")]
    puzzles += [_button("Host key"), *_other_games(scene)]
    return [
        {"title": "Rules", "buttons": switches},
        {"title": "Puzzle", "buttons": puzzles},
        {"title": "The lesson", "buttons": _of_lesson(scene, game)},
    ]


def _of_lesson(scene: Scene, game: Activity) -> list[Json]:
    others = [each for each in listed_puzzles(scene.table) if each.depth]
    buttons = [
        _button(f"Open {each.game.title or f'puzzle {each.number}'}", f"open puzzle {each.number}")
        for each in others[-_MOST_PUZZLES_OFFERED:]
    ]
    buttons += [_button("Make three harder puzzles")]
    buttons += [_button("Total scores"), _button("Reset everyone")] * bool(game.names)
    if (clock := scene.memory.clock) is None:
        return [*buttons, _button("A 20 minute clock", "set a timer for 20 minutes")]
    running = _button("Pause the clock" if clock.is_running else "Run the clock")
    return [*buttons, running, _button("Put the clock away", "timer off")]


def _other_games(scene: Scene) -> list[Json]:
    return [_button("Edit the board"), *_way_back(scene), _button("Pause the game", "pause game")]


def _way_back(scene: Scene) -> list[Json]:
    return [_button("Previous game")] * bool(scene.table.earlier)


def _must_turn(on: bool) -> Json:
    return _switch("Must turn", on, ("must turn on", "must turn off"))


def _contest(scene: Scene, game: Contest, is_host: bool) -> Json:
    match, seat = game.match, scene.author.seat
    found: Json = {"menus": [{"title": "Ask", "buttons": [*_ALWAYS, *_EXPLORING]}]}
    if match.phase == "bidding":
        found |= _bidding(scene, game)
    elif match.phase == "showing" and (is_host or match.showing == seat):
        kept = {each.player for each in match.round.kept} if match.round else set()
        owners = {match.showing, *[None] * is_host}
        has_route = owners & {*kept, *scene.memory.scratches}
        play = [_button("Play my route", "show my route", "play", primary=True)] * bool(has_route)
        found["modes"] = [_mode("Move", "")]
        found["buttons"] = [*play, _TAKE_BACK, _button("Give up", icon="flag")]
    elif scene.scratch:
        found["buttons"] = [_button("Clear the scratch board", icon="restart")]
    elif match.phase != "showing" and match.last and match.last.route.solved:
        found["buttons"] = [_SHORTEST]
    if is_host:
        found["table"] = _running_the_round(scene, game)
        found["menus"] += _contest_menus(scene, game)
        found["seats"] = [
            _button("Give the chip", "give that chip to {name}"),
            _button("Cancel the bid", "cancel {name}'s bid"),
            _button("Head start", "give {name} a head start"),
            _button("30 extra seconds", "give {name} 30 extra seconds"),
            _button("No time limit", "no timer for {name}"),
            _button("The usual time", "give {name} the usual time"),
        ]
    return found


_EXPLORING = [
    _button("Describe the target"),
    _button("Every robot's stops", "where can everyone go"),
    _button("The bids", "what are the bids"),
    _button("Scores"),
]


def _bidding(scene: Scene, game: Contest) -> Json:
    solo, trying = game.match.solo, _mode("Try", "scratch board ")
    if scene.scratch is None:
        own = [_button("Hint", icon="bulb")] * (scene.author.seat is None)
        buttons = [*own, _button("Give up", icon="flag")] * solo
        return {
            "modes": [*[_mode("Move", "")] * solo, trying],
            "buttons": buttons,
            "bids": not solo,
        }
    use = _button("Keep route", "keep my route", "tick")
    if solo:
        use = _button("Play this route", "show my route", "play", primary=True)
    clear = _button("Clear", "clear the scratch board", "restart")
    return {
        "modes": [trying],
        "buttons": [_button("Back one", icon="undo"), clear, use],
        "bids": not solo,
    }


def _running_the_round(scene: Scene, game: Contest) -> list[Json]:
    match, timer = game.match, scene.memory.timing.timer
    if match.phase == "ready":
        return [_button("Next chip", icon="spark", primary=True)]
    if match.phase == "over":
        return [_button("New game", icon="spark", primary=True)]
    buttons = []
    if match.phase == "bidding" and not match.solo:
        closing = _button("Close the bidding", icon="tick", primary=True)
        buttons.append(closing if match.queue else _button("Nobody can do it", icon="flag"))
    if timer and not (match.phase == "showing" and match.queue):
        resume = _button("Resume the timer", icon="play")
        buttons.append(resume if timer.since is None else _button("Pause the timer", icon="pause"))
    return buttons


_HOUSE_RULES = (
    ("Fifth robot stays still", NEVER_MOVES, "the fifth robot never moves"),
    ("Fifth robot takes any chip", TAKES_ANY_CHIP, "the fifth robot may take any chip"),
)


def _contest_menus(scene: Scene, game: Contest) -> list[Json]:
    switches = game.match.switches
    lengths = [
        _button(f"{seconds} seconds", f"set the timer to {seconds} seconds")
        for seconds in (30, 60, 120)
    ]
    rules = [
        _switch("Timer", bool(switches.timer), ("timer on", "timer off")),
        _must_turn(bool(switches.must_turn)),
        _switch("Real board", bool(switches.mirror), ("mirror our board", "stop mirroring")),
    ]
    if game.match.fifth:
        rules += [
            _switch(label, switches.fifth == rule, (line, "no house rules"))
            for label, rule, line in _HOUSE_RULES
        ]
    table = [
        _button(each) for each in ("Undo", "Redo", "Hint", "Show the solution", "Set it aside")
    ]
    return [
        {"title": "Rules", "buttons": [*rules, *lengths]},
        {"title": "The table", "buttons": [*table, _button("End the game"), *_other_games(scene)]},
    ]


def _editor(scene: Scene) -> Json:
    own = [_must_turn(scene.layout.must_turn), _button("Redo"), *_way_back(scene)]
    return {
        "buttons": [
            _button("Start playing", icon="play", primary=True),
            _TAKE_BACK,
            _button("Can it be solved?", "can it be solved", "bulb"),
        ],
        "menus": [
            {"title": "This board", "buttons": own},
            {"title": "Ask", "buttons": _ALWAYS},
        ],
    }
