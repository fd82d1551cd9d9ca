"""Times `ladders check` on the right solutions that `ladders solution` prints.

usage: python3 bench/check/times.py LADDERS [OTHER_BUILD]
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

JUDGES = ["leetcode", "ludo", "baekjoon", "hackerrank"]
LANGUAGES = {"python": "py", "cpp": "cpp", "java": "java"}


def seconds(ladders: str, file: Path) -> str:
    began = time.perf_counter()
    subprocess.run([ladders, "check", file], stdout=subprocess.DEVNULL, check=True)
    return f"{time.perf_counter() - began:.1f} s"


def main(*builds: str) -> None:
    print("| judge | Python | C++ | Java |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for judge in JUDGES:
            cells = []
            for language, ending in LANGUAGES.items():
                file = Path(folder, f"{judge}.{ending}")
                command = [builds[0], "solution", "--judge", judge, "--language", language]
                file.write_bytes(subprocess.check_output(command))
                cells.append(" against ".join(seconds(build, file) for build in builds))
            print(f"| `{judge}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
