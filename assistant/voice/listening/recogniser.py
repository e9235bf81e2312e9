"""What an utterance may have said, with how well each wording fits the sound."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path

import numpy as np

from assistant.models.runtime import threads_to_use
from assistant.voice.fault import VoiceFault
from assistant.voice.listening import proposals
from assistant.voice.listening.drafts import SOMEONE, Guide, written
from assistant.voice.listening.head import WEIGHTS, Head, scores_by_frame
from assistant.voice.listening.labels import LABELS, OTHER, labels_of, spellings, spoken_words
from assistant.voice.listening.neighbours import neighbours
from assistant.voice.listening.proposals import Words
from assistant.voice.listening.wake_word import after_wake_word
from assistant.voice.sound import RATE, Samples
from assistant.voice.whisper.decoder import LONGEST_TEXT, Decoder, Tokens, TokenTree
from assistant.voice.whisper.encoder import SoundEncoder, sample_speech
from assistant.voice.whisper.spelling import SpellingScorer
from assistant.voice.whisper.transcripts import transcripts

_UNBEATABLE = -0.5  # a wording with more than half of Whisper's chance leaves no room for a better
_MOST_NAMES = 3
_MOST_NAMED_LINES = 3
_WORDS_A_SECOND = 4


@dataclass(frozen=True)
class Wording:
    """Its scores are logarithms of chances."""

    text: str
    whisper: float
    head: float | None  # against the head's own best reading; None for a model with no head
    is_addressed: bool = False  # the wake word came first, and has been taken off the text
    name_lag: float | None = None  # behind the same line with another name; None if it has none


@dataclass(frozen=True)
class Hints:
    prompt: str = ""
    names: tuple[str, ...] = ()
    wake_word: str = ""


class Recogniser:
    """Any thread may use it. `head_file` is None to do without the head."""

    def __init__(self, folder: Path, head_file: Path | None = WEIGHTS / "head.onnx") -> None:
        try:
            self._encoder = SoundEncoder(folder, threads_to_use())
            sample = self._encoder.encode(sample_speech())
            self._decoder = Decoder(folder, threads_to_use(), sample)
        except Exception as error:  # ONNX Runtime and tokenizers raise bare exceptions
            raise VoiceFault(
                f"The speech model in {folder} is damaged; delete that folder and start again."
            ) from error
        head = head_file and Head(head_file)
        self._head = head if head and head.suits(sample.states) else None
        self._spelling = SpellingScorer(self._decoder, spellings)
        self._guide, self._lock = Guide(), threading.Lock()

    @property
    def has_head(self) -> bool:
        return self._head is not None

    def transcript(self, samples: Samples, prompt: str = "") -> str:
        """What Whisper makes of it alone."""
        with self._lock:
            tree = self._decoder.tree(self._encoder.encode(samples), prompt)
            return self._text(transcripts(tree, self._spelling, len(samples) / RATE)[0])

    def wordings(self, samples: Samples, hints: Hints) -> list[Wording]:
        """The one that Whisper likes best comes first. There is always one."""
        with self._lock:
            return sorted(self._wordings(samples, hints), key=lambda each: -each.whisper)

    def _wordings(self, samples: Samples, hints: Hints) -> list[Wording]:
        encoding, seconds = self._encoder.encode(samples), len(samples) / RATE
        tree = self._decoder.tree(encoding, hints.prompt)
        chances = self._head.chances(encoding.states) if self._head else None
        free: list[Tokens] = []
        lead = ""
        if hints.wake_word:
            free = transcripts(tree, self._spelling, seconds)
            text = self._text(free[0])
            if (rest := after_wake_word(text, hints.wake_word)) is not None:
                lead = f"{text.removesuffix(rest).strip()} "
        if chances is None:
            drafts = self._proposed_by_whisper(tree, lead, seconds)
        else:
            opening = labels_of(spoken_words(lead))
            drafts = proposals.by_head(chances, self._guide.empty_draft(), opening)
        lines = self._named(tree, lead, [written(words) for words in drafts], hints.names)
        found = self._tokens(lead, lines)
        tree.grow(found)
        scores = {tokens: self._spelling.score(tree, tokens) for tokens in found}
        if not free and max(scores.values(), default=-np.inf) < _UNBEATABLE:
            free = transcripts(tree, self._spelling, seconds)
        if free:
            heard = spoken_words(self._text(free[0]).removeprefix(lead))
            near = [written(words) for words in neighbours(heard, self._guide.usual_start())]
            mended = self._tokens(lead, self._named(tree, lead, near, hints.names))
            tree.grow(mended)
            scores |= {tokens: self._spelling.score(tree, tokens) for tokens in (*mended, *free)}

        # Two ways to write one sound are one wording, in the grammar's spelling if it has one.
        texts: dict[Tokens, str] = {}
        whisper: dict[Tokens, float] = {}
        for tokens, score in scores.items():
            sound = self._spelling.sound_of(tokens)
            texts.setdefault(sound, self._text(tokens))
            whisper[sound] = max(score, whisper.get(sound, score))
        head: Sequence[float | None] = [None] * len(texts)
        if chances is not None:
            labels = [labels_of(spoken_words(text)) for text in texts.values()]
            best = np.log(chances.max(axis=1)).sum()
            head = np.minimum(scores_by_frame(chances, labels)[-1] - best, 0).tolist()
        scored = zip(texts.values(), whisper.values(), head, strict=True)
        return _with_name_lags([_wording(*each, hints.wake_word) for each in scored], hints.names)

    def _tokens(self, lead: str, lines: list[str]) -> list[Tokens]:
        return [self._decoder.tokens_of(f"{lead}{line}.")[:LONGEST_TEXT] for line in lines]

    def _text(self, tokens: Tokens) -> str:
        return str(self._decoder.tokenizer.decode(list(tokens))).strip()

    def _named(self, tree: TokenTree, lead: str, lines: list[str], names: Words) -> list[str]:
        """Fills the place of a name with those that Whisper finds likeliest."""
        nameless = [line for line in lines if SOMEONE not in line]
        unfilled = [line for line in lines if SOMEONE in line][:_MOST_NAMED_LINES]
        if unfilled and len(names) > _MOST_NAMES:
            before = lead + unfilled[0].partition(SOMEONE)[0]
            tokens = {name: self._decoder.tokens_of(before + name) for name in names}
            tree.grow(tokens.values())
            scores = {name: self._spelling.score(tree, tokens[name], ends=False) for name in names}
            names = tuple(sorted(names, key=lambda name: -scores[name])[:_MOST_NAMES])
        return [*nameless, *(line.replace(SOMEONE, name) for line in unfilled for name in names)]

    def _proposed_by_whisper(self, tree: TokenTree, lead: str, seconds: float) -> list[Words]:
        decoder, spelling = self._decoder, self._spelling
        openings = [
            spelling.variants(decoder.tokens_of(written((word,)).lower())[0])
            for word in LABELS[OTHER + 1 :]
        ]
        flat, starts = np.concatenate(openings), np.cumsum([0, *map(len, openings[:-1])])

        def tokens_of(words: Words) -> Tokens:
            text = f"{lead}{written(words)}".strip()
            return decoder.tokens_of(text) if text else ()

        def likely_after(words: Words) -> list[int]:
            chances = np.add.reduceat(tree.chances_after(tokens_of(words))[flat], starts)
            ranked = np.argsort(-chances)[:6]
            return [OTHER + 1 + int(n) for n in ranked if chances[n] > 1e-3 * chances.max()]

        def score(lines: list[Words]) -> list[tuple[float, float]]:
            found = [tokens_of(words) for words in lines]
            tree.grow(found)
            so_far = [spelling.score(tree, tokens, ends=False) for tokens in found]
            stops = [tree.chances_after(t)[[*spelling.marks, spelling.end]].sum() for t in found]
            return list(zip(so_far, np.log(np.add(stops, 1e-12)) + so_far, strict=True))

        most = 2 + round(seconds * _WORDS_A_SECOND)
        return proposals.by_whisper(likely_after, score, self._guide.empty_draft(), min(most, 40))


def _with_name_lags(wordings: list[Wording], names: Words) -> list[Wording]:
    """Whisper doubts every rare name, but only it can tell one name from another."""
    name_words = {word for name in names for word in spoken_words(name)}
    lines = [spoken_words(each.text) for each in wordings]
    rests = [tuple(word for word in words if word not in name_words) for words in lines]
    named = [len(rest) < len(words) for rest, words in zip(rests, lines, strict=True)]
    best: dict[Words, float] = {}
    for each, rest in compress(zip(wordings, rests, strict=True), named):
        best[rest] = max(each.whisper, best.get(rest, each.whisper))
    return [
        replace(each, name_lag=each.whisper - best[rest]) if is_named else each
        for each, rest, is_named in zip(wordings, rests, named, strict=True)
    ]


def _wording(text: str, whisper: float, head: float | None, wake_word: str) -> Wording:
    rest = after_wake_word(text, wake_word) if wake_word else None
    return Wording(text if rest is None else rest, whisper, head, rest is not None)
