import subprocess
import sys

LIST_WHAT_IT_LOADS = "import sys; old = set(sys.modules); import {}; print(*set(sys.modules) - old)"


def loaded_by(modules):
    command = [sys.executable, "-c", LIST_WHAT_IT_LOADS.format(modules)]
    return set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())


def test_importing_the_client_loads_its_two_libraries_and_nothing_of_the_server():
    more = loaded_by("meadhall.client") - loaded_by("requests, websockets.sync.client")
    assert {name.partition(".")[0] for name in more} - sys.stdlib_module_names == {"meadhall"}
    assert {name.split(".")[1] for name in more if name.startswith("meadhall.")} == {"client", "compat"}
