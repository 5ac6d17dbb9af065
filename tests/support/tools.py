"""Programs that tests and builds need. `python -m tests.support.tools COMMAND...` runs a command with Node at hand."""

import os
import shutil
import subprocess
import sys
from functools import cache

from meadhall_gateway.serve import programs

VERSIONS = {"curl": "8.23.0", "geckodriver": "0.37.1", "git": "2.56.0", "jq": "1.8.2", "nodejs": "24.16.0"}


def path_with(*tools):
    """A PATH on which these are found, fetching any that the machine lacks."""
    fetched = [str(programs.bin_folder(tool, VERSIONS[tool])) for tool in tools if shutil.which(tool) is None]
    return os.pathsep.join([os.environ["PATH"], *fetched])


@cache
def path_with_node():
    """A PATH with `npm` and a Node that Redocly supports: the machine's, or else a fetched one."""
    if shutil.which("node") and shutil.which("npm"):
        printed = subprocess.run(["node", "--version"], capture_output=True, text=True, check=True).stdout
        version = tuple(map(int, printed.lstrip("v").split(".")[:2]))
        if (20, 19) <= version < (21, 0) or version >= (22, 12):
            return os.environ["PATH"]
    return os.pathsep.join([str(programs.bin_folder("nodejs", VERSIONS["nodejs"])), os.environ["PATH"]])


if __name__ == "__main__":
    os.execvpe(sys.argv[1], sys.argv[1:], os.environ | {"PATH": path_with_node()})
