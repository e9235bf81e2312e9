"""Everything that a player reads or hears: the sentences and the picture."""
