"""How a search lies in memory, between the slices that it runs in."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assistant.solver.kernel.layout import Words

# A node is its key and then a note. From the low end a note holds the move that made the node (its
# piece's slot times four, plus the heading), its parent, its depth and the limit it is next due at.
PARENT_SHIFT, DEPTH_SHIFT, DUE_SHIFT = 5, 35, 49
MOST_NODES = 1 << DEPTH_SHIFT - PARENT_SHIFT
NEVER = (1 << DUE_SHIFT - DEPTH_SHIFT) - 1

# Children are looked up in batches, so that their cache misses overlap.
BATCH = 128
HEADROOM = BATCH + 32  # the node that fills a batch may have 32 children

# The places in `Store.progress`.
COUNT, TOP, LIMIT = range(3)

# Where the parts of `Store.scratch` begin. They share one array to spare the processor's registers.
TOKENS = 0  # of the node being expanded, by slot
OTHERS = TOKENS + 8  # its helpers' tokens, without the one that is moving
ROWS = OTHERS + 8  # a bit for each piece in the row
COLUMNS = ROWS + 32
HALTS = COLUMNS + 32  # for each row or column and heading, a bit wherever a straight run ends
TALLY = HALTS + 4 * 32  # of the nodes due, by rank
RANKS = 32
CHILDREN = TALLY + RANKS  # four words each: the two of the key, the note, the slot in the table
SCRATCH_WORDS = CHILDREN + 4 * HEADROOM


class Store(NamedTuple):
    nodes: Words
    table: Words  # the keys seen, by open addressing; inverted, so that zero means empty
    stack: NDArray[np.int32]  # the nodes due at this limit, the most promising on top
    progress: Words
    scratch: Words
