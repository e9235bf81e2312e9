"""Whom a line speaks for, and whose thread of the talk it goes on with.

A seat keeps a context for each name that it has spoken for. A line that begins with a name takes
up that player's own, and leaves its result in both.
"""

from collections.abc import Mapping
from dataclasses import replace

from assistant.dialogue.gaps import answered, asked_for_number
from assistant.dialogue.memory import (
    Author,
    BidSaid,
    Context,
    FaceSearch,
    Gap,
    Memory,
    Offer,
    RouteSaid,
    Share,
)
from assistant.dialogue.scene import Scene, turned_to
from assistant.dialogue.traits import traits
from assistant.events.talk import ForName
from assistant.games.actions import Begin, OpenPuzzle, Reopen
from grammar.commands import Command
from grammar.commands.contest import MendBid, PlaceBid, UnfinishedBid
from grammar.commands.moves import (
    ChangeStep,
    DeleteStep,
    InsertStep,
    MoveRequest,
    Moves,
    Undo,
    UndoRequest,
    WrongStep,
)
from grammar.commands.queries import PlainQuery
from grammar.commands.talk import Recall, SessionRequest, TalkCommand, TalkRequest, WrongName
from grammar.commands.teams import Grant, NameAlone, ReadRecord
from grammar.parser import Parse

ANSWERS = (TalkRequest.YES, TalkRequest.OKAY, TalkRequest.NO, TalkRequest.CANCEL)


def names_in(parse: Parse) -> tuple[str, ...]:
    """Those whom a parse speaks for: named outside its sentence, or as the one who acts in it."""
    inside = []
    for command in parse.commands:
        match command:
            case PlaceBid(player=name) | Grant(team=name) | ReadRecord(team=name) if name:
                inside.append(name)
            case NameAlone(name) | UnfinishedBid(name):
                inside.append(name)
    return tuple(dict.fromkeys((*inside, *parse.addressed)))


def share_of(parse: Parse, scene: Scene) -> Share:
    seat, memory = scene.author.seat, scene.memory
    if names := names_in(parse):
        return named_share(parse, names[0], scene)
    usual = scene.usual_name
    latest = Author(seat, memory.latest.get(seat, usual))
    context = context_of(latest, memory)
    if latest.name == usual or _goes_on(parse, context):
        return Share(parse, latest, seat is not None, context)
    # Another's line has come between, so there is nothing of their own to answer or to correct.
    author = Author(seat, usual)
    passed = replace(aged(context_of(author, memory)), last=None, scratching=False)
    return Share(parse, author, seat is not None, passed)


def named_share(parse: Parse, name: str, scene: Scene) -> Share:
    own = context_of(Author(name, name), scene.memory)
    return Share(parse, Author(scene.author.seat, name), True, own)


def context_of(author: Author, memory: Memory) -> Context:
    return memory.contexts.get(author) or Context()


def latest_context(scene: Scene) -> Context:
    """As the last line from the scene's seat left it."""
    seat = scene.author.seat
    return context_of(Author(seat, scene.memory.latest.get(seat, scene.usual_name)), scene.memory)


def aged(context: Context, *, keep_search: bool = False) -> Context:
    """Any whole command drops the open question, and takes the place of the line before."""
    question = search_behind(context.question) or context.question
    kept = question if keep_search and isinstance(question, FaceSearch) else None
    return replace(context, question=kept, said=None, supposed=())


def search_behind(question: object) -> FaceSearch | None:
    """A "Did you mean" only interrupts the questions about a real board."""
    while isinstance(question, Offer):
        question = question.shares[0].context.question
        if isinstance(question, FaceSearch):
            return question
    return None


def entered(share: Share, scene: Scene) -> Scene:
    context = share.context
    scene = scene.but(author=share.author, named=share.named, before=context, context=context)
    return turned_to(share.author.name, scene)


def stored(scene: Scene) -> Scene:
    """Puts the line's context back among the others."""
    memory, (seat, name) = scene.memory, scene.author
    if name not in scene.game.names or (seat is None and began_game(scene)):
        name = scene.usual_name
    author, own = Author(seat, name), Author(name, name)
    contexts = {**memory.contexts, author: scene.context}
    # The shared microphone's later lines are still that team's, until it speaks for itself.
    is_in_step = memory.contexts.get(own) is memory.contexts.get(author)
    if scene.named or is_in_step:
        contexts[own] = scene.context
    if scene.phase and seat is None and name and _has_new_subject(scene):
        contexts[Author()] = replace(context_of(Author(), memory), subject=scene.context.subject)
    latest = {**memory.latest, seat: name}
    return scene.but(memory=memory.but(contexts=contexts, latest=latest))


def reseated(names: Mapping[str, str], scene: Scene) -> Scene:
    """Keeps what is remembered of those who stay, each under the name that they now have."""
    kept: dict[str | None, str | None] = {None: None}
    kept.update(names.items())
    memory = scene.memory
    contexts = {
        Author(kept[seat], kept[name]): context
        for (seat, name), context in memory.contexts.items()
        if seat in kept and name in kept
    }
    scratches = {kept[name]: route for name, route in memory.scratches.items() if name in kept}
    memory = replace(
        memory,
        contexts=contexts,
        latest={},
        scratches=scratches,
        borrowed=kept.get(memory.borrowed),
    )
    seat, name = scene.author
    context = scene.context if name in kept and (name or scene.phase) else Context()
    return replace(
        scene, memory=memory, author=Author(kept.get(seat, seat), kept.get(name)), context=context
    )


def team_lead(scene: Scene) -> tuple[ForName, ...]:
    """Opens a reply with the name of the team that it is for."""
    return (ForName(scene.team),) if scene.team else ()


def began_game(scene: Scene) -> bool:
    return any(isinstance(action, Begin | Reopen | OpenPuzzle) for action in scene.actions)


def stray_team(share: Share, scene: Scene) -> str | None:
    """After a line for another team has come to nothing, the next may be its second try."""
    name = scene.memory.latest.get(None)
    if share.named or name in (None, share.author.name):
        return None
    context = context_of(Author(None, name), scene.memory)
    if scene.team is None and not (scene.scratch and isinstance(context.said, RouteSaid)):
        return None  # in Ricochet Robots, only a scratch board is one player's own
    kinds = [traits(command, scene.game) for command in share.parse.commands]
    changes_board = any(each.personal and each.nature == "change" for each in kinds)
    is_talk = all(isinstance(command, TalkCommand) for command in share.parse.commands)
    return name if context.came_to_nothing and changes_board and not is_talk else None


def _has_new_subject(scene: Scene) -> bool:
    return scene.context.subject is not None and not isinstance(scene.context.said, BidSaid)


def _goes_on(parse: Parse, context: Context) -> bool:
    """Whether a line with no name answers or corrects the one that left this context."""
    if is_aside(parse):
        return True
    match command := parse.commands[0]:
        case Moves():
            answers = isinstance(context.question, Gap) and answered(
                context.question, command.steps
            )
            return bool(answers or command.mending or command.denied)
        case ChangeStep() | InsertStep() | DeleteStep():
            return isinstance(context.said, RouteSaid) and not context.said.made
        case PlaceBid():
            return asked_for_number(context) is not None
        case MendBid():
            return isinstance(context.said, BidSaid)
        case Undo():
            return context.scratching
        case WrongName() | WrongStep() | UndoRequest.SCRATCH_LINE | MoveRequest():
            return True
    return command in ANSWERS


def is_aside(parse: Parse) -> bool:
    """Such a line is passed over: "what did you hear", "why", "um", "hang on"."""
    match parse.commands:
        case () | (Recall() | SessionRequest.STOP | PlainQuery.WHY,):
            return True
        case (TalkRequest.REMARK,):
            return len(parse.used) <= 2 and not parse.addressed
    return False


def offering(command: Command, scene: Scene) -> Scene:
    """Makes "yes" stand for a command that nobody has said."""
    share = Share(Parse((command,)), scene.author, scene.named, scene.context)
    return scene.noting(question=Offer((share,)))
