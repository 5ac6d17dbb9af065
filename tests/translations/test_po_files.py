import pytest

from meadhall.engine import say
from meadhall.translations.po_files import BrokenCatalogue, load
from tests.translations.catalogues import translator_for, write_catalogue

GOOD = 'msgid "Go"\nmsgstr "Allez, déjà"\n\n'


@pytest.mark.parametrize(
    ("entry", "line", "fault"),
    [
        ('msgid "a"\nmsgstr "b\n', 11, "one text in quotes"),
        ('msgid "a"\nmsgstr "say "b""\n', 11, "a quote inside it"),
        ('msgid "a"\nmsgstr “b”\n', 11, "one text in quotes"),
        ('msgid "a"\nmsgtsr "b"\n', 11, "expected a keyword"),
        ("<<<<<<< ours\n", 10, "expected a keyword"),
        ('msgid "Go"\nmsgstr "Va"\n', 10, "there twice"),
        ('msgid "a"\n\nmsgid "b"\nmsgstr "c"\n', 10, "missing msgstr"),
        ('msgid "a"\nmsgid_plural "b"\nmsgstr[0] "c"\nmsgstr[1] "d"\nmsgstr[2] "e"\n', 10, "more translations"),
        ('msgid "{who}"\nmsgstr "{qui}"\n', 10, "has {qui}, but the English text has {who}"),
        ('msgid "{who}"\nmsgstr "{who.__class__}"\n', 10, "has {who.__class__}"),
        ('msgid "a"\nmsgstr "b|dat={who}"\n', 10, "has {who}, but the English text has none"),
        ('msgid "{who}"\nmsgstr "{who"\n', 10, "a brace has no partner"),
        ('msgid "{who}"\nmsgstr "{who:gender?le}"\n', 10, "names no form, choice or number format"),
        ('msgid "a"\nmsgstr "b|dat:c"\n', 10, "| begins a form"),
        ('msgid "a"\nmsgstr "b|acc=c | dat = d"\n', 10, "| begins a form"),
        ('msgid "a"\nmsgstr "|dat=c"\n', 10, "the plain text must come before"),
        ('msgid "a"\nmsgstr "b|dat=c|dat=d"\n', 10, "the form dat is given twice"),
    ],
)
def test_a_broken_entry_is_named_with_its_file_and_line(tmp_path, entry, line, fault):
    file = write_catalogue(tmp_path, "fr", GOOD + entry)
    with pytest.raises(BrokenCatalogue) as raised:
        load(file)
    assert str(raised.value).startswith(f"{file}, line {line}: ")
    assert fault in str(raised.value)


@pytest.mark.parametrize("rule", ["nplurals=2; plural=n;", "nplurals=2; plural=(n >;", "nplurals=2; plural=exit();"])
def test_a_broken_plural_rule_is_named(tmp_path, rule):
    with pytest.raises(BrokenCatalogue, match="line 5: Plural-Forms"):
        load(write_catalogue(tmp_path, "fr", GOOD, rule))


def test_another_encoding_is_refused_at_its_first_odd_letter(tmp_path):
    file = write_catalogue(tmp_path, "fr", GOOD)
    file.write_bytes(file.read_text(encoding="utf-8").encode("cp1252"))
    with pytest.raises(BrokenCatalogue, match="line 8: this is not UTF-8"):
        load(file)


def test_a_file_may_be_saved_as_windows_and_translators_tools_save_it(tmp_path):
    file = write_catalogue(
        tmp_path,
        "fr",
        '#| msgid "Run"\nmsgid ""\n"G"\n"o"\nmsgstr ""\n"Allez, "\n"déjà"  \n\n#~ msgid "a"\n#~ msgstr "b"',
    )
    file.write_bytes(file.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-8-sig"))
    assert translator_for(tmp_path, "fr").render(say("Go")) == "Allez, déjà"


def test_a_fuzzy_translation_is_not_used(tmp_path):
    write_catalogue(tmp_path, "fr", f"#, fuzzy\n{GOOD}")
    assert translator_for(tmp_path, "fr").render(say("Go")) == "Go"
