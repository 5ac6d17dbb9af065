import pytest

from meadhall.translations import checks, upkeep
from meadhall.translations.extraction import in_javascript, in_python
from meadhall.translations.po_files import BrokenCatalogue
from meadhall.translations.upkeep import Source

PYTHON = """
# Translators: a ship's.
say("{who} takes the helm.", who=say_count("a card", "{count} cards", count=2))
say_in("verb", "Hold"), term("Axe {x}"), term(card.name)
"""
JAVASCRIPT = """
/** As in say("no call"). */
h("p", { title: say("Long " + 'one, "quoted"', { x: term("inner") }) }, sayIn("verb", "Hold"));
const deep = `${n} ${sayCount(
  "a card",
  "{count} cards",
  { count },
)}`;
"""
TRANSLATED = {
    'helm."\nmsgstr ""': 'helm."\nmsgstr "{who} prend la barre."',
    'msgstr[0] ""\nmsgstr[1] ""': 'msgstr[0] "une carte"\nmsgstr[1] "{count} cartes"',
    'Hold"\nmsgstr ""': 'Hold"\nmsgstr "Tenir"',
    'x}}"\nmsgstr ""': 'x}}"\nmsgstr "Hache {{x}}"',
}


class Project:
    def __init__(self, folder):
        self.code, self.french = folder / "rules.py", folder / "locales/fr.po"
        self.code.write_text(PYTHON)
        self.update()

    def source(self):
        return Source(self.code.parent, list(in_python([self.code])))

    def update(self):
        list(upkeep.update(self.source(), ["fr"]))

    def faults(self, *more_languages):
        return list(checks.faults(self.source(), ["fr", *more_languages]))


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


@pytest.fixture
def project(tmp_path):
    made = Project(tmp_path)
    for empty, filled in TRANSLATED.items():
        edit(made.french, empty, filled)
    return made


def test_texts_are_found_in_python_with_their_notes(project):
    assert [(text.templates, text.context) for text in project.source().texts] == [
        (("{who} takes the helm.",), None),
        (("a card", "{count} cards"), None),
        (("Hold",), "verb"),
        (("Axe {{x}}",), None),
    ]
    assert "#. Translators: a ship's.\n#: rules.py\nmsgid \"{who} takes" in project.french.read_text()


def test_texts_are_found_in_javascript_however_they_are_nested(tmp_path):
    (file := tmp_path / "board.js").write_text(JAVASCRIPT)
    assert [(text.templates, text.context) for text in in_javascript([file])] == [
        (('Long one, "quoted"',), None),
        (("inner",), None),
        (("Hold",), "verb"),
        (("a card", "{count} cards"), None),
    ]


def test_a_new_catalogue_has_the_server_s_grammar_and_every_text_to_translate(tmp_path):
    project = Project(tmp_path)
    assert "de=d'" in project.french.read_text()
    assert "plural=(n > 1)" in project.french.read_text()
    assert [fault.split(": ")[1] for fault in project.faults()] == ["not translated"] * 4


def test_a_whole_catalogue_has_no_fault_and_updating_leaves_it_alone(project):
    before = project.french.read_bytes()
    project.update()
    assert (project.faults(), project.french.read_bytes()) == ([], before)
    assert project.faults("de") == [f"{project.french.parent}: there is no catalogue for de"]


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("code", "term(card.name)", 'say("New")', "missing: 'New'"),
        ("code", 'say_in("verb", "Hold"), ', "", "stale, since the source no longer has it: 'Hold'"),
        ("code", "{count} cards", "{count} tiles", "stale, since the English has changed: 'a card'"),
        ("code", "term(card.name)", 'say(f"{x} cards")', "line 4: the template is no literal"),
        ("code", "term(card.name)", 'say("a" if x else "b", y="c")', "line 4: the template is no literal"),
        ("code", "term(card.name)", 'say("a card")', "has another plural, or none, elsewhere"),
        ("french", "{who} prend", "On prend", "the translation lacks {who}"),
        ("french", "{count} cartes", "des cartes", "the translation lacks {count}"),
        ("french", '"une carte"', '""', "msgstr[0] is empty or missing: 'a card'"),
        ("french", "{who} prend", "{who:lok} prend", "asks for the form lok, which no entry gives"),
    ],
)
def test_each_kind_of_fault_is_found(project, file, old, new, fault):
    edit(getattr(project, file), old, new)
    (found,) = project.faults()
    assert fault in found


def test_a_gender_that_no_sentence_knows_is_found(project):
    edit(project.french, "la barre", "{who:gender?f=sa,m=son} barre")
    edit(project.french, "Tenir", "Tenir|gender=f")
    edit(project.french, "Hache {{x}}", "Hache {{x}}|gender=fem")
    (found,) = project.faults()
    assert "its gender is none of those that sentences choose by (f, m): 'Axe" in found


def test_a_file_named_for_a_region_serves_its_language(project):
    regional = project.french.rename(project.french.with_name("fr_FR.po"))
    project.update()
    assert (project.faults(), list(regional.parent.iterdir())) == ([], [regional])


@pytest.mark.parametrize("name", ["french.po", "FR.po", "fr (1).po", "zz.po"])
def test_a_file_named_for_no_language_is_refused(project, name):
    project.french.with_name(name).touch()
    with pytest.raises(BrokenCatalogue, match="its name is no language's code"):
        project.faults()


def test_a_translator_s_credit_and_comments_outlast_an_update(project):
    edit(project.french, '"Language: fr', '"Last-Translator: Jan\\n"\n"Language: fr')
    edit(project.french, "#. Translators", "# Ask the designer.\n#. Translators")
    project.update()
    assert {'"Last-Translator: Jan\\n"', "# Ask the designer."} <= set(project.french.read_text().splitlines())


def test_a_translation_is_kept_as_fuzzy_when_its_english_changes(project):
    edit(project.code, "takes the helm", "takes the helms")
    project.update()
    assert "prend la barre" in project.french.read_text()
    (found,) = project.faults()
    assert "stale, since the English has changed" in found
