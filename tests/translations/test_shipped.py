"""Every catalogue that meadhall ships is whole, and what the games really say is in them."""

import re

import pytest
from click.testing import CliRunner

from meadhall.engine.definition.parts import Step, tag_of
from meadhall.engine.registry import game_ids, load_game
from meadhall.text.phrases import render
from meadhall.translations import po_files, samples
from meadhall.translations.descriptions import description_of
from meadhall.translations.languages import SERVER, languages, new_translator, translator
from meadhall.translations.pseudo import PSEUDO
from meadhall_gateway.cli import main
from meadhall_gateway.folders import CLIENT

NUMBERED = [str(seat) for seat in range(8)]
ENGLISH_WORD = re.compile(r"\b(?![A-C]{2}\b|[IV]+\b)[A-Za-z]{2,}")
"""Fjords and ages are named by capital letters in every language."""
MISTAKES = {
    "fr": r" [:;!?%»]|« |\w[;!?»]|«\w|\"|’|\b(de les?|à les?) (?!\w+(er|ir|re)\b)",
    "de": r"[ \u00a0][:;!?]|\"|[«»]|\}'?s\b",
}


def test_no_translation_is_missing_or_stale():
    ran = CliRunner().invoke(main, ["translations", "check"])
    assert (ran.output, ran.exit_code) == ("Every text is translated.\n", 0)


def test_a_translator_can_read_a_game_s_sentences_under_their_english():
    ran = CliRunner().invoke(main, ["translations", "read", "king-and-assassins", "de", "--rounds", "1"])
    assert ran.exit_code == 0
    assert ran.output.count("End the turn\n    Zug beenden\n") == 1


@pytest.mark.parametrize("language", MISTAKES)
def test_the_spacing_and_quotes_are_those_of_the_language(language):
    files = [file for folder in (SERVER, CLIENT) for file in folder.rglob(f"locales/{language}.po")]
    assert len(files) == 2 + 2 * len(game_ids())
    wordings = [
        "".join(part if isinstance(part, str) else "{x}" for part in wording)
        for file in files
        for message in po_files.load(file).messages.values()
        for forms in message
        for wording in forms.values()
    ]
    assert [one for one in wordings if re.search(MISTAKES[language], re.sub("`.*?`", "x", one))] == []


@pytest.mark.parametrize("game_id", game_ids())
def test_a_game_says_nothing_that_its_catalogues_lack(game_id):
    game = load_game(game_id)
    finders = [new_translator(samples.GapFinder, language, game) for language in languages()[1:]]
    phrases = {render(phrase, NUMBERED): phrase for phrase in samples.phrases_of(game)}
    for finder in finders:
        description_of(game, finder)
        with finder.speaking():
            game.catalogue(game.components.data)
        for phrase in phrases.values():
            finder.render(phrase, NUMBERED)
        assert finder.gaps == set()
    in_pseudo = [translator(PSEUDO, game).render(phrase, NUMBERED) for phrase in phrases.values()]
    assert len(in_pseudo) > 100
    assert [said for said in in_pseudo if ENGLISH_WORD.search(said)] == []


@pytest.mark.parametrize("game_id", game_ids())
def test_a_game_has_a_word_for_each_option(game_id):
    described = description_of(load_game(game_id), translator("en"))
    assert described["labels"]["options"].keys() == described["options"].keys()


@pytest.mark.parametrize("game_id", game_ids())
def test_a_game_has_a_word_for_each_action_and_each_step_that_can_wait(game_id):
    game = load_game(game_id)
    labels = description_of(game, translator("en"))["labels"]
    waiting = [step for step in game.vocabulary.steps if (step.asks, step.timer_ms) != (Step.asks, Step.timer_ms)]
    assert labels["steps"].keys() == set(map(tag_of, waiting))
    assert labels["actions"].keys() == set(map(tag_of, game.vocabulary.actions)) - {"undo"}
