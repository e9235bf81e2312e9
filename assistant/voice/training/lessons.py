"""The corpus as the head meets it: in many guises, and through Whisper's encoder."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from assistant.voice.fault import Notify
from assistant.voice.training import corpus
from assistant.voice.training.conditions import varied
from assistant.voice.training.corpus import Clip, kept
from assistant.voice.whisper.encoder import SoundEncoder


def lessons(
    model: Path, speakers: dict[str, list[Clip]], work: Path, seed: int, share: float, tell: Notify
) -> list[Clip]:
    """`share` is how much of each voice's speech to make, from 0 to 1."""
    encoder, words = SoundEncoder(model, threads=1), corpus.ordinary_words(model)
    clips: list[Clip] = []

    def learn(name: str, speech: list[Clip], guises: int) -> None:
        making = partial(_encoded, speech, guises, Random(f"{seed} {name}"), encoder)
        clips.extend(kept(work / f"states-{name}.npz", making))

    taught = sorted(set(speakers) - {*corpus.FITTING_SPEAKERS, *corpus.LEFT_OUT_SPEAKERS})
    for speaker in taught[: round(len(taught) * share)]:
        learn(speaker, speakers[speaker], corpus.SPEAKER_GUISES)
    tell(f"People: {len(clips)} clips.")
    for voice, (batches, guises) in corpus.TAUGHT_VOICES.items():
        for batch in range(round(batches * share)):
            saying = partial(corpus.synthesised, voice, f"{seed} {voice} {batch}", words)
            learn(f"{voice}-{batch}", kept(work / f"speech-{voice}-{batch}.npz", saying), guises)
        tell(f"With {voice}: {len(clips)} clips.")
    return clips


def _encoded(
    speech: list[Clip], guises: int, source: Random, encoder: SoundEncoder
) -> Iterator[Clip]:
    sounds = [clip.values.astype("float32") for clip in speech]
    for clip, sound in zip(speech, sounds, strict=True):
        for _ in range(guises):
            yield Clip(clip.text, encoder.encode(varied(sound, source, sounds)).states)
