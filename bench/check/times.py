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
ROUNDS = 5
STUDENTS = 20


def seconds(command: list[str]) -> float:
    began = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def timed(path: Path, ladders: str, others: list[str]) -> str:
    """The least time of runs that take turns, and how much of it confinement adds."""
    command = [ladders, "check", str(path)]
    rounds = [(seconds(command), seconds([*command, "--unconfined"])) for _ in range(ROUNDS)]
    confined, free = map(min, zip(*rounds, strict=True))
    added = "" if path.is_dir() else f", {confined / free - 1:+.0%}"
    against = [f" against {seconds([other, *command[1:]]):.1f} s" for other in others]
    return f"{confined:.2f} s{added}{''.join(against)}"


def main(ladders: str, *others: str) -> None:
    print("| judge | Python | C++ | Java |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for judge in JUDGES:
            cells = []
            for language, ending in LANGUAGES.items():
                file = Path(folder, f"{judge}.{ending}")
                command = [ladders, "solution", "--judge", judge, "--language", language]
                file.write_bytes(subprocess.check_output(command))
                cells.append(timed(file, ladders, list(others)))
            print(f"| `{judge}` | {' | '.join(cells)} |", flush=True)
        right, students = Path(folder, "leetcode.py").read_text(), Path(folder, "class")
        students.mkdir()
        for number in range(STUDENTS):
            (students / f"student{number}.py").write_text(f"{right}NUMBER = {number}\n")
        print(f"\n{STUDENTS} right students in Python: {timed(students, ladders, list(others))}")


if __name__ == "__main__":
    main(*sys.argv[1:])
