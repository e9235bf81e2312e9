"""The sentence for each refusal that has no facts."""

from typing import assert_never

from assistant.events.refusals import Reason


def sentence(e: Reason) -> str:
    match e:
        case Reason.STILL_PAUSED:
            return "I am paused until you say resume game."
        case Reason.ALREADY_SOLVED:
            return "This puzzle is solved already. You could say start over, or new puzzle."
        case Reason.TARGET_IS_FIXED:
            return "The target does not move."
        case Reason.NO_STEPS_TO_CHANGE:
            return "There is no plan or refused line to mend. You could say take back instead."
        case Reason.TOO_LONG:
            return "That line is over the limit of 4,000 characters. Nothing has changed."
        case Reason.NOT_IN_THIS_GAME:
            return "That has no meaning in this game."
        case Reason.ONLY_IN_ACTIVITY:
            return "That belongs to the stop route activity, not to this game."
        case Reason.ONLY_IN_CONTEST:
            return (
                "That belongs to the boxed game. To begin one, you could say play Ricochet Robots."
            )
        case Reason.ONLY_IN_EDITOR:
            return (
                "That is for building a board. To begin, say new board six by six, or edit this "
                "board."
            )
        case Reason.NOT_WHILE_BUILDING:
            return (
                "That has to wait while a board is being built. You could say start playing, or "
                "previous game."
            )
        case Reason.NO_TIMER_HERE:
            return "This game has no timer."
        case Reason.NOTHING_TO_TAKE_BACK:
            return "There is nothing to take back."
        case Reason.NOT_THE_LAST_MOVE:
            return (
                "That was not the last move, and moves are taken back from the last. Nothing moved."
            )
        case Reason.NOTHING_TO_REDO:
            return "There is nothing to redo."
        case Reason.AT_THE_START:
            return "The pieces are at the start already."
        case Reason.NO_EARLIER_GAME:
            return "There is no earlier game in this sitting. You could ask for the saved games."
        case Reason.NO_GAME_ID:
            return "There is a game ID only for a printed board with a printed target."
        case Reason.NO_PLAN:
            return "There is no plan yet. To write one, say plan and then the moves."
        case Reason.STOPS_ARE_HIDDEN:
            return (
                "Stops stay hidden while a plan is being written. To find them, say check the plan."
            )
        case Reason.LAST_NAME_STAYS:
            return "Someone has to stay in the game."
        case Reason.ONE_AT_A_TIME:
            return (
                "I could not tell who is to do what. Each name needs a command of its own. "
                "Nothing has changed."
            )
        case Reason.NEEDS_OWN_LINE:
            return "That part was not done, because it needs a line to itself."
        case Reason.SOLO_BID_STANDS:
            return "A bid stands, so players can join once this round is over."
        case Reason.NO_LINE_TO_MOVE:
            return "The line just said had nothing to hand over, so nothing has changed."
        case Reason.NO_MOVE_TO_MEND:
            return (
                "The line just said made no move to correct. For an earlier move, say take "
                "back. Nothing moved."
            )
        case Reason.PLAY_HAS_MOVED_ON:
            return (
                "Play has gone on since that line, so it can no longer be corrected. Nothing "
                "has changed."
            )
        case Reason.NOTHING_OF_YOURS:
            return "You have nothing of your own to take back."
        case Reason.HINTS_ARE_OFF:
            return "The host has switched hints off."
        case Reason.NO_CHIP_YET:
            return "No chip is face up. To turn one, say next chip."
        case Reason.GAME_IS_OVER:
            return "The game is over. For another, say new game."
        case Reason.NO_LAST_CHIP:
            return "This is the first chip, so there was none before it."
        case Reason.CHIP_IS_TAKEN:
            return "That chip is no longer in the pile."
        case Reason.STILL_BIDDING:
            return (
                "Robots stay still until the bidding is closed. To think aloud, begin with the "
                "word try."
            )
        case Reason.NOBODY_IS_SHOWING:
            return "Nobody is showing a route yet. To pass the chip, say nobody can do it."
        case Reason.NO_BID_TO_MEND:
            return (
                "The line just said was no bid to correct. To alter a standing bid, say change, "
                "the player's name, bid to, and the number."
            )
        case Reason.SOLO_NEEDS_NO_BID:
            return "Playing alone, you can bid a number, or just make your moves."
        case Reason.SCRATCH_IS_SOLVED:
            return (
                "The scratch route has reached the target. You could say keep that route, or "
                "back one."
            )
        case Reason.NO_ROUTE_KEPT:
            return "No route has been kept for this chip."
        case Reason.KEPT_ROUTE_DOES_NOT_FIT:
            return "The kept route does not follow on from the moves shown. Nothing moved."
        case Reason.BOARD_IN_USE:
            return "The board cannot change once chips are in play. You could say new game first."
        case Reason.ROUND_UNDER_WAY:
            return "That has to wait until this round is over."
        case Reason.FOUR_FACES:
            return (
                "I need four faces, clockwise from the top left. If you cannot tell them, say "
                "find my faces."
            )
        case Reason.PLACE_HOW:
            return "To place a piece, use a phrase such as put red on A1."
        case Reason.DIAGONAL_NEEDS_MORE:
            return (
                "A diagonal wall needs a cell, a colour and a slant, as in the phrase green "
                "rising diagonal on E2."
            )
        case Reason.NOTHING_TO_REMOVE:
            return "There is nothing like that to remove."
        case Reason.NOT_PLAYING_YET:
            return (
                "Nothing was placed or moved. This board is still being built; when it is "
                "ready, say start playing."
            )
        case Reason.DRAFT_NEEDS_PIECE:
            return "The board has no piece yet. One phrase that works is put the runner on A1."
        case Reason.DRAFT_NEEDS_TARGET:
            return "The board has no target yet. One phrase that works is target B2 for the runner."
        case Reason.NO_FIFTH_ROBOT:
            return "This game has no fifth robot. For one, you could say add the silver robot."
        case Reason.NOT_MIRRORING:
            return "I am not following a real board. To begin, you could say mirror our board."
        case Reason.ROUTE_IS_NEEDED:
            return "A success counts once I have checked its route, so dictate the moves."
        case Reason.NEEDS_A_WORD:
            return "For that, say the setting's name, then is, and a word of your choice."
        case Reason.NOT_SAVING:
            return "This conversation keeps no files."
        case Reason.NO_OTHER_SAVES:
            return "There is no other saved game."
        case Reason.SAVE_NEEDS_NAME:
            return "The name of a game needs a letter or a digit."
    assert_never(e)
