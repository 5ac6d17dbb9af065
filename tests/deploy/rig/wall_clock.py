"""A wall clock that a test may set for meadhall's services and Redis, through libfaketime."""

from meadhall_gateway.serve import programs


class WallClock:
    def __init__(self, file, is_own):
        self._file, self.offset_s, self.environment = file, 0, {}
        if is_own:
            file.parent.mkdir(parents=True, exist_ok=True)
            self.step(0)
            self.environment = {
                "LD_PRELOAD": str(programs.bin_folder("libfaketime").parent / "lib/faketime/libfaketimeMT.so.1"),
                "FAKETIME_TIMESTAMP_FILE": str(file),
                "FAKETIME_CACHE_DURATION": "1",
                "DONT_FAKE_MONOTONIC": "1",
            }

    def step(self, seconds):
        """Each process sees it within two seconds."""
        self.offset_s += seconds
        draft = self._file.with_suffix(".draft")
        draft.write_text(f"{self.offset_s:+d}\n")
        draft.replace(self._file)
