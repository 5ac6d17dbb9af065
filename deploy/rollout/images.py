"""Building meadhall's image, and keeping the one before it."""

from __future__ import annotations

import sys

from rollout import docker
from rollout.errors import Refusal
from rollout.project import Kind, Project

PREVIOUS = "meadhall:previous"
_HELD = "meadhall:being-replaced"


class Images:
    """Holds on to the image that runs, which Docker may forget as soon as a build takes its tag."""

    def __init__(self, project: Project) -> None:
        services = project.of_kind(Kind.MEADHALL)
        building = [service for service in services if "build" in service.definition]
        self._tag = (building or services)[0].image
        containers = project.containers(*(service for service in services if service.image == self._tag))
        # The oldest, since an interrupted run leaves two releases.
        running = [container.image for container in containers if container.is_running]
        self._before = running[0] if running else docker.image_id(self._tag)
        self._is_held = self._is_replaced = self._goes_back = False

    def __enter__(self) -> Images:
        self._is_held = bool(self._before) and docker.attempt("tag", self._before, _HELD).returncode == 0
        if self._before and not self._is_held:
            print(f"Warning: Docker no longer has the running image, so it cannot become {PREVIOUS}.", file=sys.stderr)
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if not self._is_held:
            return
        if failure is not None and not self._is_replaced:  # or `docker compose up` would start the image that failed
            docker.attempt("tag", _HELD, self._tag)
        docker.attempt("image", "rm", _HELD)

    def build(self) -> None:
        if self._tag == PREVIOUS:
            raise Refusal(f"IMAGE_TAG=previous would build over {PREVIOUS}. To run that image, use `make rollback`.")
        docker.run("compose", "build", shown=True)

    def go_back(self) -> None:
        if not docker.image_id(PREVIOUS):
            raise Refusal(f"there is no {PREVIOUS} to go back to. `make up` keeps one when it replaces an image.")
        self._goes_back = True
        docker.run("tag", PREVIOUS, self._tag)

    def keep_previous(self) -> None:
        """Once the new image has proved itself. A rollback leaves the tag, so that it is safe to repeat."""
        self._is_replaced = True
        if self._is_held and not self._goes_back and self._before != docker.image_id(self._tag):
            docker.run("tag", _HELD, PREVIOUS)
            print(f"Kept the image that ran as {PREVIOUS}.", flush=True)
