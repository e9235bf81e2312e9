"""Chips and bids, and the table's right to overrule either."""

from dataclasses import replace

from assistant.dialogue.handlers import timer as timing
from assistant.dialogue.memory import Unclaimed
from assistant.dialogue.names import sounds_alike, tidy
from assistant.dialogue.registry import Handlers
from assistant.dialogue.scene import Outcome, Scene, act, ask, refuse, tell
from assistant.games.actions import (
    Action,
    CloseBidding,
    EndGame,
    MakeBid,
    OverruleBid,
    SettleChip,
    TakeBack,
    TurnChip,
)
from assistant.games.contest.game import Contest
from assistant.games.contest.match import HIGHEST_BID
from assistant.games.events import event
from grammar.commands import Command

HANDLERS = Handlers()
_FRESH = 20  # seconds for which a bare name surely answers "Who bids?"


@HANDLERS.add("change", "next_chip", only=Contest)
def next_chip(command: Command, scene: Scene) -> Outcome:
    match = scene.match
    if match.round:
        return refuse(scene, "chip_is_up", chip=match.round.chip)
    if match.phase == "over":
        return refuse(scene, "game_is_over")
    # The chip that nobody could do does not come straight back.
    others = [chip for chip in match.pile if not match.last or chip != match.last.chip]
    return act(scene, TurnChip(scene.rng.choice(others or match.pile).cell)).noting(said=None)


@HANDLERS.add("change", "name_chip", only=Contest)
def name_chip(command: Command, scene: Scene) -> Outcome:
    chip = next(each for each in scene.match.board.targets if each[1:] == command.choices)
    now = scene.match.round
    if now and now.chip == chip:
        return tell(scene, "goal", layout=scene.layout)
    outcome = act(scene, TurnChip(chip.cell)).noting(said=None)
    return replace(outcome, doubt=event("swap_chip", chip=chip)) if now else outcome


@HANDLERS.add("change", "bid", only=Contest)
def bid(command: Command, scene: Scene) -> Outcome:
    match, moves = scene.match, command.number or 0
    if command.names or match.solo:
        player = next(iter(command.names), match.players[0])
        return _place(player, Unclaimed(moves, scene.began), scene)
    if not 1 <= moves <= HIGHEST_BID:
        return refuse(scene, "bid_range", most=HIGHEST_BID)
    if match.round is None:
        return refuse(scene, "game_is_over" if scene.phase == "over" else "no_chip_yet")
    if match.round.closed and not _begun_in_time(scene.began, scene):
        return refuse(scene, "bidding_is_closed", player=match.showing)
    waiting = (*scene.memory.unclaimed, Unclaimed(moves, scene.began))
    return ask(scene.remembering(unclaimed=waiting), "who_bids", moves=moves)


@HANDLERS.add("change", "name", only=Contest)
def claim(command: Command, scene: Scene) -> Outcome:
    player = command.names[0]
    if not scene.memory.unclaimed:
        return tell(scene, "name_alone", name=player)
    *older, newest = scene.memory.unclaimed
    outcome = _place(player, newest, scene.remembering(unclaimed=tuple(older)))
    # Once the talk has moved on, a name may be no more than someone being spoken to.
    if newest.ahead_of and scene.began - newest.began > _FRESH:
        outcome = replace(outcome, doubt=event("was_it_bid", player=player, moves=newest.moves))
    if older:
        return replace(outcome, status="question").also(event("who_bids", moves=older[-1].moves))
    return outcome


@HANDLERS.add("change", "stranger_bid", only=Contest)
def stranger_bid(command: Command, scene: Scene) -> Outcome:
    name = tidy(command.texts[0])
    heard = (name, *name.split()[-1:])  # the last word, for "this is Ben, I have eight"
    alike = [each for each in scene.game.names if any(sounds_alike(n, each) for n in heard)]
    if len(alike) != 1:
        return refuse(scene, "not_playing", name=name, players=scene.match.players)
    outcome = bid(replace(command, names=(alike[0],)), scene)
    return replace(outcome, doubt=event("was_it_bid", player=alike[0], moves=command.number))


@HANDLERS.add("change", "mend_bid", "wrong_name", only=Contest)
def mend_bid(command: Command, scene: Scene) -> Outcome:
    """A bid that was misheard may go up, or to another player, if it is corrected at once."""
    waiting, moves = scene.memory.unclaimed, command.number
    if moves is not None and not 1 <= moves <= HIGHEST_BID:
        return refuse(scene, "bid_range", most=HIGHEST_BID)
    if waiting and not waiting[-1].ahead_of:
        mended = replace(waiting[-1], moves=moves or waiting[-1].moves)
        scene = scene.remembering(unclaimed=(*waiting[:-1], mended))
        return (
            claim(command, scene) if command.names else ask(scene, "who_bids", moves=mended.moves)
        )
    last = scene.game.history.past.last
    if last is None or not isinstance(last.action, MakeBid):
        if moves:
            return bid(command, scene)
        if scene.match.round or not scene.match.last:
            return refuse(scene, "no_bid_to_mend")
        return settle_chip(replace(command, kind="give_chip", choices=("vague",)), scene)
    old = last.action
    player = next(iter(command.names), old.player)
    if player != old.player and moves not in (None, old.moves):  # "no, Ben five" is a new bid
        return bid(command, scene)
    outcome = _instead_of_last(scene, replace(old, player=player, moves=moves or old.moves))
    if player != old.player and outcome.status == "done":
        return outcome.also(event("bid_struck", player=old.player))
    return outcome


@HANDLERS.add("change", "set_bid", "cancel_bid", only=Contest)
def overrule_bid(command: Command, scene: Scene) -> Outcome:
    return act(scene, OverruleBid(command.names[0], command.number))


@HANDLERS.add("change", "close_bidding", only=Contest)
def close_bidding(command: Command, scene: Scene) -> Outcome:
    if scene.match.solo and scene.match.round and not scene.match.round.bids:
        return refuse(scene, "solo_needs_no_bid")
    return act(scene, CloseBidding()).remembering(unclaimed=())


@HANDLERS.add("change", "nobody", "set_aside", "return_chip", "give_chip", only=Contest)
def settle_chip(command: Command, scene: Scene) -> Outcome:
    match = scene.match
    last = match.round is None or "last" in command.choices
    if command.kind == "nobody" and last:
        return refuse(scene, "no_chip_yet")
    player = command.names[0] if command.kind == "give_chip" else None
    aside = command.kind == "set_aside" or (command.kind == "nobody" and match.solo)
    outcome = act(scene, SettleChip(player, aside, last))
    if "vague" in command.choices:  # "pass it to Ben" may be about the salt
        return replace(outcome, doubt=event("give_chip_to", player=player))
    owner = dict(match.won).get(match.last.chip) if last and match.last else None
    if owner and command.kind == "set_aside":
        return replace(outcome, doubt=event("take_chip_from", player=owner))
    return outcome


@HANDLERS.add("change", "end_game", only=Contest)
def end_game(command: Command, scene: Scene) -> Outcome:
    return refuse(scene, "game_is_over") if scene.phase == "over" else act(scene, EndGame())


@HANDLERS.add("query", "bids", only=Contest)
def bids(command: Command, scene: Scene) -> Outcome:
    return (
        tell(scene, "bids", bids=scene.match.queue) if scene.match.queue else tell(scene, "no_bids")
    )


@HANDLERS.add("query", "scores", "results", "standings", "chips_left", only=Contest)
def scores(command: Command, scene: Scene) -> Outcome:
    match = scene.match
    left = event("chips_left", count=len(match.pile))
    if command.kind == "chips_left":
        return Outcome(scene, "done", (left,))
    if match.solo:
        return tell(scene, "solo_score", kept=match.kept, lost=len(match.aside)).also(left)
    if match.phase == "over":
        return tell(scene, "game_over", scores=match.scores)
    return tell(scene, "scores", scores=match.scores).also(left)


def _place(player: str, said: Unclaimed, scene: Scene) -> Outcome:
    match, in_time = scene.match, _begun_in_time(said.began, scene)
    if match.round and (late := timing.untimely(player, said.began, scene)):
        return late
    action = MakeBid(player, said.moves, said.ahead_of, in_time)
    last = scene.game.history.past.last
    if in_time and match.round is None and last and last.action == CloseBidding():
        # With no bid standing, the timer took the chip away while this one was being said.
        return _instead_of_last(scene, action, CloseBidding())
    return act(scene, action)


def _instead_of_last(scene: Scene, *actions: Action) -> Outcome:
    outcome = act(scene, TakeBack(1), *actions)
    return replace(outcome, events=outcome.events[1:]) if outcome.status == "done" else outcome


def _begun_in_time(began: float, scene: Scene) -> bool:
    return scene.memory.time_up_at is not None and began < scene.memory.time_up_at
