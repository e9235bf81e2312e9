"""The Events that a guest may be told. One that is not named here is never sent to them."""

from enum import Enum

from assistant.events import Event

# What the table does in the open, and what is done on the guest's own board.
OVERHEARD = frozenset(
    """
    ChipTurned BidTaken BidChanged BidStruck ToShow BidUsedUp GaveUp ChipWon ChipGiven Holding
    GameOver SoloOver BoardLaid RoundNews.ROBOTS_BACK RoundNews.CHIP_SHUFFLED_BACK
    RoundNews.CHIP_SET_ASIDE RoundNews.CHIP_LOST PiecePlaced PieceRemoved

    TimerStarts TimerIsPaused TimeLeft TimeIsUp AllowanceSet TimerNews.TEN_SECONDS

    Welcome PuzzleMade SwitchSet OpeningNews.FROM_NEXT_CHIP OpeningNews.BOARD_IS_IMPOSSIBLE
    OpeningNews.ID_HAS_DIAGONALS PlayersSeated Renamed
    TalkNews.PAUSED TalkNews.LISTENING_AGAIN TalkNews.GOODBYE TalkNews.GOODBYE_SAVED

    RobotsPlaced LeftUnknown UnsureOf MirrorNews.OTHERS_STAYED MirrorNews.IN_STEP
    OrderMade PuzzleOpened PuzzleNamed WorkHanded WorkSwapped ClockReads LessonNews.ALL_RESET
    LessonNews.CLOCK_OFF LessonNews.TIME_IS_UP StepSet PracticeSet PracticeNews.TUTORIAL_BEGINS
    ForName Moved Stayed RouteSoFar TakenBack Redone StartedOver MoveNews.CORRECTED
    PlanWritten PlanFollowsOn PlanChecked PlanStepIdle StepsSwapped Went PlanNews.PLAN_CLEARED
    PlanNews.PLAN_FROM_START AttemptBegins AttemptGranted AttemptsOver ClosingQuestion
    AttemptNews.ATTEMPT_GIVEN_UP AttemptNews.PRACTICE_BEGINS
    """.split()
)

# What may also be said in answer to a guest's own line.
ANSWERED = OVERHEARD | frozenset(
    """
    PiecesAre StopsFrom WhyItStopped RouteIs LastMove CountIs NotSolved IsSolved MovesLeft SizeIs
    RulesAre PlainAnswer.ORIENTATION PlainAnswer.WHY_NOT_STOP PlainAnswer.NO_MOVES_YET
    PiecesStarted LastMoves

    BoardIs GoalIs CellHolds SidesOf Neighbours StripHolds Flanks WallsAre DiagonalsAre BlockedAre
    TargetsAre Approaches MustLeave Onward FacesAre GameIdIs PlainBoardAnswer.NOT_A_PRINTED_BOARD

    PuzzlesAre NoSuchNumber TotalsAre RoundsAre LessonNote.NO_CLOCK Coached
    StripWays StopsByMoves Defined NeverMoves Reason.ROUTE_IS_NEEDED
    BidsAre LowestBid BidNeedsNumber ScoresAre SoloScore ChipsLeft RoundNote.NO_BIDS TimerIsIdle

    HintLength HintPieces HintMove ShortestIs SearchGaveUp SearchProgress HintNote.SOLVABLE
    HintNote.IMPOSSIBLE HintNote.DEAD_END HintNote.WALLED_OFF HintNote.ABOUT_LAST_CHIP
    HintNote.SEARCHING HintNote.COMPILING HintNote.STILL_SEARCHING HintNote.SEARCH_DROPPED

    InStep StepsUnused WouldGo MoveNote.NOTHING_MOVED MoveNote.LAST_MOVE_STANDS MoveNote.MEND_ADVICE
    PlanIs PlanDisagrees StepFallsShort PlanNote.PLAN_HOW PlanNote.STEP_IS_UNCLEAR
    ScratchTried ScratchBack ScratchRoute ScratchIsClear OnScratch OnScratchCell RouteKept

    WhichPiece AlreadyThere FallsShort DidYouMean ShallI HowMany WasItBid PlainQuestion.WHICH_WAY
    PlainQuestion.TAKE_THAT_BACK PlainQuestion.KEPT_ROUTE_FALLS_SHORT IsThat

    TeamsAre AttemptsToCome RecordIs Standings Results TeamNote.NO_TEAMS TeamNote.FREE_PLAY

    NotUnderstood LeftOut HelpIs LastHeard WentWrong TalkNote.TAKEN_AS_REMARK TalkNote.NOTHING_SAID
    TalkNote.NOTHING_ASKED TalkNote.DROPPED TalkNote.NOTHING_TO_REPEAT TalkNote.HEARD_NOTHING
    TalkNote.NO_MORE TalkNote.STOPPED TalkNote.NOT_PAUSED TakenAs ModelLacking

    NoSuchPiece MoveDoesNotFit NotOnStart NobodyOn CellUnfit LineOffBoard EndsOnDiagonal Endless
    FalseStop FalseDistance FalseObstacle OutOfLine NoSuchStep PlanTooLong TooManyToTakeBack
    TooFewMoves NotYours NotPlaying NotYourTurn BidTooLate BiddingIsClosed BidRange BidOnlyGoesDown
    NoBidFrom HeadStartRuns

    Reason.STILL_PAUSED Reason.ALREADY_SOLVED Reason.TARGET_IS_FIXED Reason.NO_STEPS_TO_CHANGE
    Reason.TOO_LONG Reason.NOT_IN_THIS_GAME Reason.ONLY_IN_ACTIVITY Reason.NO_TIMER_HERE
    Reason.NOTHING_TO_TAKE_BACK Reason.NOT_THE_LAST_MOVE Reason.NOTHING_TO_REDO Reason.AT_THE_START
    Reason.NO_GAME_ID Reason.NO_PLAN Reason.STOPS_ARE_HIDDEN Reason.NO_MOVE_TO_MEND
    Reason.PLAY_HAS_MOVED_ON Reason.NOTHING_OF_YOURS Reason.HINTS_ARE_OFF Reason.NO_CHIP_YET
    Reason.GAME_IS_OVER Reason.STILL_BIDDING Reason.NOBODY_IS_SHOWING Reason.NO_BID_TO_MEND
    Reason.SOLO_NEEDS_NO_BID Reason.SCRATCH_IS_SOLVED Reason.NO_ROUTE_KEPT
    Reason.KEPT_ROUTE_DOES_NOT_FIT Reason.ONLY_IN_CONTEST Reason.NEEDS_OWN_LINE
    """.split()
)


def label(event: Event) -> str:
    """An enum's members are named one by one, so that a new member is not let through."""
    kind = type(event).__name__
    return f"{kind}.{event.name}" if isinstance(event, Enum) else kind


def is_overheard(event: Event) -> bool:
    return label(event) in OVERHEARD
