import pytest
from hypothesis import given
from hypothesis import strategies as st

from meadhall.translations.choice import chosen

OFFERED = ("en", "de", "fr", "pt-BR", "en-XA")


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("fr", "fr"),
        ("FR-ca", "fr"),
        ("de_AT", "de"),
        ("de-DE,de;q=0.9,en;q=0.8", "de"),
        ("en;q=0.5, fr;q=0.6", "fr"),
        ("fr;q=0.5, de;q=0.5", "fr"),
        ("es, de;q=0.1", "de"),
        ("en-US, fr;q=0.9", "en"),
        ("en-XA", "en-XA"),
        ("pt", "pt-BR"),
        ("fr;q=0", "en"),
        ("fr-CA, fr;q=0, de;q=0.2", "de"),
        ("*", "en"),
        ("es", "en"),
        ("fry", "en"),
        ("fr,", "fr"),
    ],
)
def test_the_best_offered_language_is_chosen(header, language):
    assert chosen(header, OFFERED) == language


@pytest.mark.parametrize(
    "header", ["", ";;;", "fr;q=", "fr;q=2", "fr;q=nan", "fr;q=-1", "fr de", "../fr", "fr\x00", "français", "fr," * 200]
)
def test_a_malformed_header_gets_english(header):
    assert chosen(header, OFFERED) == "en"


@given(st.text() | st.text("frde-*;q=01., _"))
def test_any_header_gets_an_offered_language(header):
    assert chosen(header, OFFERED) in OFFERED
