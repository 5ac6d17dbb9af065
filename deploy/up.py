"""Starts meadhall in Docker, or brings what runs up to date without refusing a move."""

from __future__ import annotations

import argparse
import fcntl
import os
import sys
from pathlib import Path

from rollout import checks, images, others, project, proxy, replicas, secret_values, stores
from rollout.errors import Refusal

RESTARTS = ("stores", "nginx")


def up(restart: list[str], *, rollback: bool) -> None:
    secret_values.fill_in(Path(".env"))
    wanted = checks.checked_project()
    if rollback:
        wanted = project.with_plain_passwords(wanted)
    stores.refuse_new_addresses(wanted)
    proxy.test(wanted)
    with images.Images(wanted) as release:
        if rollback:
            release.go_back()
        else:
            release.build()
        has_new_password = stores.accept_new_password(wanted)
        stores.start_missing(wanted)
        # The old containers know the old password alone, so they must be gone before a restart drops it.
        pending = stores.update(wanted, restart="stores" in restart and not has_new_password)
        others.run_one_shots(wanted)
        replicas.roll(wanted, release.keep_previous)
    if has_new_password:
        stores.drop_old_password(wanted)
        pending = stores.update(wanted, restart="stores" in restart)
    pending += proxy.update(wanted, restart="nginx" in restart)
    others.update(wanted)
    print("\n".join(["meadhall is up.", *pending]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--restart", default="", help="what may be restarted: stores, nginx, or stores,nginx")
    parser.add_argument("--rollback", action="store_true", help=f"build nothing, and run {images.PREVIOUS}")
    given = parser.parse_args()
    restart = given.restart.replace(",", " ").split()
    if not set(restart) <= set(RESTARTS):
        sys.exit(f"Error: RESTART is {given.restart!r}, but takes stores, nginx, or stores,nginx.")
    os.chdir(Path(__file__).absolute().parents[1])
    with open("docker-compose.yml") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            sys.exit("Error: another `make up` is at work in this folder.")
        try:
            up(restart, rollback=given.rollback)
        except (Refusal, OSError) as error:
            sys.exit(f"Error: {error}")
        except KeyboardInterrupt:
            sys.exit("Interrupted. The same command goes on from here.")


if __name__ == "__main__":
    main()
