"""The grammar can be listed: its sentences sampled, and its next words predicted."""

from enum import Enum
from random import Random
from typing import get_args

import pytest

from assistant import Conversation
from assistant.conversation import session_of
from grammar.commands import Command
from grammar.commands.games import OpenId
from grammar.lalr import automaton
from grammar.lattice.splitting import plain_words
from grammar.meaning import commands_in
from grammar.parser import parse
from grammar.prediction import predict
from grammar.sampling import Sampler
from grammar.situation import Situation
from grammar.words.vocabulary import vocabulary

SMALL = Situation(pieces=("runner", "blocker"), names=("Owls", "Foxes"), teams=True, size=(5, 5))
LARGE = Situation(pieces=("red", "green", "blue", "yellow"), names=("Anna", "Ben"), size=(16, 16))
TEXTS = ("Zebras", "Quokkas")


def samples(situation, count, rule="start", texts=TEXTS):
    sampler, source = Sampler(situation, texts), Random(1)
    return [sampler.sample(source, rule) for _ in range(count)]


@pytest.mark.parametrize("situation", [SMALL, LARGE], ids=["small", "large"])
@pytest.mark.parametrize("count", [300, pytest.param(4000, marks=pytest.mark.slow)])
def test_every_sampled_sentence_parses_back_to_its_command(situation, count):
    for text, commands in samples(situation, count):
        best = parse(text, situation)[0]
        assert (best.commands, best.loose) == (commands, False), text


@pytest.mark.slow
def test_the_samples_reach_every_command_but_a_game_id():
    found = [
        each
        for sample in samples(LARGE, 20_000) + samples(LARGE, 2000, "request")
        for each in sample.commands
    ]
    kinds = [k for kind in get_args(Command) for k in (kind if issubclass(kind, Enum) else [kind])]
    seen = {each if isinstance(each, Enum) else type(each) for each in found}
    assert [kind for kind in kinds if kind not in seen] == [OpenId]


def test_every_request_in_the_word_files_makes_a_command():
    senses = {s for first in vocabulary().phrases.start.after.values() for s in first.possible}
    for value in sorted(each.value for each in senses if each.terminal == "REQUEST"):
        [command], _ = commands_in(automaton(None).tree([("REQUEST", value)]), LARGE, asked=False)
        assert isinstance(command, Command)
        assert "name=None" not in repr(command), value


def test_a_plain_move_means_what_the_loose_rules_would_make_of_it():
    """An adverb, which only the loose rules know, takes the line past the plain ones."""
    for text, commands in samples(LARGE, 300, "moves"):
        if commands[0].manner == "move":
            assert parse(f"can you {text} straight", LARGE)[0].commands == commands, text


@pytest.mark.slow
def test_each_word_of_a_sample_is_predicted_and_the_sentence_is_whole():
    start = predict(LARGE)
    for text, _ in samples(LARGE, 200, texts=()):
        line = start
        for word in plain_words(text):
            assert word in line.words, text
            line = line.after(word)
        assert line.is_whole, text


def after(words, **options):
    line = predict(SMALL, **options)
    for word in words.split():
        line = line.after(word)
    return line


def test_cells_and_numbers_are_predicted_within_the_board():
    assert {word for word in after("runner to").words if len(word) == 1} == set("abcde")
    assert after("runner to c").words == {"one", "two", "three", "four", "five"}
    assert {"seven", "twenty"} <= after("owls bids").words
    assert (after("runner to c").is_whole, after("runner to c five").is_whole) == (False, True)


def test_a_word_that_cannot_come_next_ends_the_line():
    assert after("runner").after("quit") is None
    assert after("").after("shove") is None
    assert "runner" in after("shove", every_wording=True).words
    assert "red" not in after("move").words


@pytest.mark.parametrize(
    ("text", "offered", "withheld"),
    [
        ("", "start over", "over"),
        ("sta", "start over", "start"),
        ("blo", "blocker up", "block"),
        ("runner ", "down", "up"),
        ("runner to ", "E1", "A3"),
        ("runner d", "down", "describe"),
        ("where is the r", "runner", "red"),
        ("wh", "where is the runner", "where"),
        ("wh", "where can the runner go", "what if column"),
        ("read the b", "board", "brief"),
        ("shove the blocker l", "left", "last move"),
        ("Fo", "Foxes", "foxes"),
    ],
)
def test_tab_offers_whole_phrases_that_would_work(text, offered, withheld):
    talk = Conversation()
    talk.say("teams are Owls and Foxes")
    if text in ("", "sta"):
        talk.say("blocker left")
    phrases = session_of(talk).completions(text)
    assert offered in phrases
    assert withheld not in phrases
    assert len(phrases) <= 24
