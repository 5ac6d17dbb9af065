import os
from contextlib import contextmanager

import pytest
from msgspec.structs import replace
from structlog.testing import capture_logs

from meadhall.engine.registry import game_ids, load_game
from meadhall.hosting import HostedGames, component_edits
from meadhall.settings import BadSetting
from tests.support.people import KA


def refused(why):
    return pytest.raises(BadSetting, match=rf"\AMEADHALL_COMPONENTS_DIR is wrong: .*{why}.*\Z")


@contextmanager
def not_as_root():
    """Root may read anything."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda folder: folder.rmdir(), "No such file or directory. In a container, is it mounted"),
        (lambda folder: (folder.rmdir(), folder.touch()), "Not a directory"),
        (lambda folder: (folder / "walhalla.toml").mkdir(), "walhalla.toml': Is a directory"),
        (lambda folder: (folder / "walhalla.toml").symlink_to("gone"), "walhalla.toml': No such file"),
    ],
)
def test_edits_that_would_be_lost_are_refused(new_app, tmp_path, make, why):
    make(tmp_path)
    with refused(why):
        new_app(components_dir=str(tmp_path))


@pytest.mark.parametrize("locked", [".", "walhalla.toml"])
def test_what_cannot_be_read_is_refused(tmp_path, monkeypatch, locked):
    game_ids()  # while the installed games can be read
    (tmp_path / "walhalla.toml").touch(0o644)
    tmp_path.chmod(0o755)
    monkeypatch.chdir(tmp_path)
    (tmp_path / locked).chmod(0o111)
    with not_as_root(), refused(f"'{locked}': Permission denied"):
        component_edits(".")


def test_a_folder_without_edits_and_a_file_for_no_game_get_a_warning(new_app, tmp_path):
    for name, warnings in (("README.md", 1), (".#walhalla.toml", 1), ("walhalla.toml", 0), ("valhalla.toml", 1)):
        (tmp_path / name).touch()
        with capture_logs() as logged:
            new_app(components_dir=str(tmp_path), games=(KA,))  # the file is for another process's game
        assert ["MEADHALL_COMPONENTS_DIR" in line["event"] for line in logged] == [True] * warnings


def test_edits_reach_their_game_alone(store, tmp_path):
    (tmp_path / "walhalla.toml").write_text("invasions = 2\n")
    games = HostedGames(replace(store.settings, components_dir=str(tmp_path), games=(KA, "walhalla")))
    assert [games.components(one).hash == load_game(one).components.hash for one in games.by_id] == [True, False]
