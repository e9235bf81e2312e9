"""What each way of reading a word costs. The cheapest sentence wins.

A word read as written costs next to nothing, a bent one about 1, and one left out 2 or more.
"""

# Each reading costs a little, so that one long phrase beats several short ones.
READING = 0.05
PASSING_OVER = {"SOFT": 0.02, "FILLER": 0.15, "PERMISSION": 0.5, "GLUE": 1.0}
SOFT_INSIDE_PHRASE = 0.01
LOOSE_ROUTE = 0.001  # so that a plain move is read by its own rules

# The names that a template may put after a ~.
TEMPLATES = {
    "telling": -0.05,  # for a phrase that must beat a shorter one, as "what is a target" does
    "tie": 0.01,
    "last_in_tie": 0.02,
    "faint": 0.05,
    "slight": 0.1,
    "mild": 0.2,
    "unlikely": 0.3,
    "letter": 0.4,
    "sound": 0.6,
    "remote": 1.0,
}

SOUND_ALIKE = 0.6
TYPO = 0.8
FAR_FETCHED = 1.5  # a sound-alike or a typo that may only raise a question
LIKELY = 0.5  # a reading that costs less than this is what its word usually means

# A number has a terminal for each of its roles. A bare count is the least likely of them.
NUMBER_ROLES = {"NUMBER": 0.0, "AMOUNT": 0.0, "LENGTH": 0.0, "COUNT": 0.3}
LONE_LETTER = 0.9  # a column with no row, or an initial with no move: "r" alone is right
INITIAL = 0.2
PLAYER_INITIAL = 0.0  # while the table is bidding, "a 7" is Al's bid before it is a cell
KEYS = 0.5  # under a typo, so that "blud" is a route and not a slip for "blue"
ABSENT_PIECE = 0.7

NAME_WITH_WRONG_PLURAL = 0.3  # so that Ann and Anne each keep their own name
ADDRESS = 0.4
ADDRESS_BEFORE_PIECE = -0.3  # an opening name is then a name even if the team is called Left
STRANGER = 1.5
FREE_TEXT = 0.6
FREE_TEXT_WORD = 0.3

UNKNOWN_WORD = 2.0
CONTENT_WORD = 3.5  # leaving out a piece, a direction or a number

# The dialogue adds these, knowing the game.
OUT_OF_PLACE = 1.0  # a command of another game, or one that lacks its steps
VAGUE = 0.03  # a route can be made of almost any little words, so it loses a tie
WIDEST_GAP = 2.0  # a credible parse may cost this much more than the cheapest
