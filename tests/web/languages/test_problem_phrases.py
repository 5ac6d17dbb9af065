"""A problem that a player can meet is raised with a phrase, which the catalogues' own check then finds."""

import ast
import pickle
from pathlib import Path

import pytest

from meadhall import errors
from meadhall.engine import errors as refusals
from meadhall.engine import say

ROOT = Path(__file__).parents[3]
FOR_OPERATORS = (
    "shared/meadhall/compat/",
    "services/meadhall_gateway/backups/",
    "services/meadhall_matchmaking/moderation/admin_keys.py",
    "services/meadhall_rules/bot_seats.py",
    "services/meadhall_rules/maintenance.py",
    "services/meadhall_stats/routes/internal.py",
)
TO_WORKERS_ALONE = {"'No timer is due.'", "'Nobody has run out of time.'"}
NEVER_SENT = (refusals.BadRecord, refusals.BadComponents, refusals.ImpossibleCommand)


def kinds_in(module, base):
    return [kind for kind in vars(module).values() if isinstance(kind, type) and issubclass(kind, base)]


PLACE_OF_THE_WORDS = (
    {kind.__name__: 0 for kind in kinds_in(refusals, refusals.Refusal) if not issubclass(kind, NEVER_SENT)}
    | {kind.__name__: 1 for kind in kinds_in(errors, errors.Problem)}
    | {"Problem": 2, "invalid_parameter": 1, "about_field": 1, "ValidationError": 0, "invalid": 0}
)


def plain_strings_in(source):
    """The words of each problem in it that has a string for them, given at once or by way of a variable."""
    nodes = list(ast.walk(ast.parse(source)))
    assigned = [(ast.unparse(node.targets[0]), node.value) for node in nodes if isinstance(node, ast.Assign)]

    def is_plain(node, seen=()):
        match node:
            case ast.Constant(value=str()) | ast.JoinedStr():
                return True
            case ast.Name(id=name) if name not in seen:
                return any(is_plain(value, (*seen, name)) for target, value in assigned if target == name)
            case ast.Call(func=ast.Name(id="str")):
                return True
            case ast.Call(func=ast.Attribute(value=inner)) | ast.BinOp(left=inner) | ast.Subscript(value=inner):
                return is_plain(inner, seen)
            case ast.IfExp(body=first, orelse=second):
                return is_plain(first, seen) or is_plain(second, seen)
            case ast.Dict(values=items) | ast.List(elts=items):
                return any(is_plain(item, seen) for item in items)
        return False

    for call in (node for node in nodes if isinstance(node, ast.Call)):
        name = ast.unparse(call.func).rpartition(".")[2]
        named = ("detail", "message") if name in PLACE_OF_THE_WORDS else ()
        named += ("error", "error_messages") if ast.unparse(call.func).startswith(("validate.", "fields.")) else ()
        placed = call.args[PLACE_OF_THE_WORDS[name] :][:1] if name in PLACE_OF_THE_WORDS else []
        yield from map(
            ast.unparse, filter(is_plain, [*placed, *(one.value for one in call.keywords if one.arg in named)])
        )


def test_no_problem_for_players_is_raised_with_a_plain_string():
    files = [file.relative_to(ROOT) for top in ("shared", "services") for file in (ROOT / top).rglob("*.py")]
    sources = {str(file): (ROOT / file).read_text() for file in files if not str(file).startswith(FOR_OPERATORS)}
    found = [
        f"{file}: {words}"
        for file, source in sources.items()
        if "errors" in source or "marshmallow" in source or "BadSetup" in source
        for words in plain_strings_in(source)
        if words not in TO_WORKERS_ALONE
    ]
    assert found == []


@pytest.mark.parametrize(
    "source",
    [
        'raise NotFound("code", "No.")',
        'raise errors.TimeIsUp(f"No {x}.")',
        'words = "No."\nraise Problem(400, "code", words)',
        'TABLE = {1: "No."}\nraise Invalid("code", detail=TABLE[1])',
        'raise ValidationError("No {}.".format(x), "field")',
        'raise invalid({"field": ["No."]})',
        'validate.Range(1, 2, error="No.")',
        "raise BadSetup(str(error))",
    ],
)
def test_the_check_can_fail(source):
    assert len(list(plain_strings_in(source))) == 1


def test_programs_still_read_english_strings():
    phrase = say("There is no player {player!r}.", player="p-x")
    problem, refusal = errors.NotFound("code", phrase), refusals.BadSetup(phrase)
    assert problem.detail == str(problem) == str(refusal) == refusal.args[0] == "There is no player 'p-x'."
    assert pickle.loads(pickle.dumps(refusal)).phrase == phrase
    assert errors.NotFound("code", "Plain {braces}.").detail == str(refusals.BadSetup("Plain {braces}."))
