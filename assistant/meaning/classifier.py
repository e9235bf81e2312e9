"""The chance of each plain phrase for a line."""

from functools import cache

from assistant.meaning.encoder import Encoder
from assistant.meaning.features import sentence_of, terms_of
from assistant.meaning.heads import Heads
from grammar.mentions.spots import Mentions


def odds_for(said: Mentions, model: Encoder | None) -> dict[str, float]:
    """Without the sentence model it goes by the words alone."""
    heads = _heads()
    odds = heads.odds(terms_of(said), model.encode(sentence_of(said)) if model else None)
    return dict(zip(heads.labels.tolist(), odds.tolist(), strict=True))


@cache
def _heads() -> Heads:
    return Heads.load()
