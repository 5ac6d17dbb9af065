"""Small catalogues for tests, in a folder that a made-up game owns."""

from types import SimpleNamespace

import pytest

from meadhall.translations import languages
from meadhall.translations.samples import GapFinder

RULES = {
    "fr": "nplurals=2; plural=(n > 1);",
    "de": "nplurals=2; plural=(n != 1);",
    "pl": "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
}


def write_catalogue(folder, language, entries, rule=None):
    """The entries begin at line 7."""
    head = f"""# Elisions: de=d' le=l'
msgid ""
msgstr ""
"Language: {language}\\n"
"Plural-Forms: {rule or RULES[language]}\\n"

"""
    file = folder / "locales" / f"{language}.po"
    file.parent.mkdir(exist_ok=True)
    file.write_text(head + entries, encoding="utf-8")
    return file


def entries_for(translations):
    """From a template, or a pair of them, to its translation or their plural forms."""
    lines = []
    for english, translated in translations.items():
        if isinstance(english, str):
            lines += [f'msgid "{english}"', f'msgstr "{translated}"', ""]
        else:
            forms = [f'msgstr[{number}] "{form}"' for number, form in enumerate(translated)]
            lines += [f'msgid "{english[0]}"', f'msgid_plural "{english[1]}"', *forms, ""]
    return "\n".join(lines)


def translator_for(folder, language):
    """With the server's catalogue behind the folder's, as a game has."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(languages, "folders_of", lambda game: [game.folder])
        return languages.new_translator(GapFinder, language, SimpleNamespace(folder=folder))
