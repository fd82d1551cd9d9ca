"""The benchmark's inputs, which are written once and kept."""

import json
import os
import random
import subprocess
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from timing import Command

HERE = Path(__file__).resolve().parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", HERE.parent.parent / "target")).resolve()
WORK = TARGET / "bench"
SIDE = 2000
SQUARES = SIDE * SIDE

Jumps = dict[int, int]


def kept(name: str, write: Callable[[Path], object]) -> Path:
    path = WORK / f"{name}.in"
    changed = max((HERE / source).stat().st_mtime for source in ["inputs.py", "workloads.cpp"])
    if not path.exists() or path.stat().st_mtime < changed:
        write(path.with_suffix(".part"))
        with path.with_suffix(".part").open("rb") as file:
            # Or the kernel would write it out during the timing.
            os.fsync(file.fileno())
        path.with_suffix(".part").replace(path)
    return path


def printed_by(name: str, command: Command) -> Path:
    def write(path: Path) -> None:
        with path.open("wb") as file:
            subprocess.run(command, stdout=file, check=True)

    return kept(name, write)


def of_lines(name: str, lines: Iterable[str]) -> Path:
    def write(path: Path) -> None:
        # In another process, whose memory is not then counted as the next one's peak.
        if os.fork() == 0:
            with path.open("w") as file:
                file.writelines(f"{line}\n" for line in lines)
            os._exit(0)
        os.wait()

    return kept(name, write)


def ludo(shape: str, boards: int = 10) -> Path:
    """Modified Ludo boards."""
    return printed_by(f"{shape}-{boards}", [WORK / "workloads", shape, "1", str(boards)])


def rewritten(name: str, script: str) -> Path:
    """The `random` input after a shell filter."""
    return printed_by(name, ["sh", "-c", f'{script} <"$0"', ludo("random")])


def sparse(shape: str, power: int, count: int) -> Path:
    """An Up and Down input of 10^power squares."""

    def lines() -> Iterator[str]:
        generator, size = random.Random(1), 10**power
        reach = size if shape == "long" else size // count
        yield f"{size} 6 {count}"
        for start in generator.sample(range(1, size), count):
            end = generator.randint(max(1, start - reach), min(size - 1, start + reach))
            yield f"{start} {end}"
        yield "0"

    return of_lines(f"sparse-{shape}-{power}-{count}", lines())


def playable(size: int) -> Path:
    """A board file with a jump on every 50th square, each of up to a few rows."""
    generator = random.Random(1)
    jumps = [(start, start + generator.randint(-40, 40)) for start in range(50, size, 50)]
    return of_lines(f"playable-{size}", [json.dumps({"size": size, "jumps": jumps})])


def one_board(form: str) -> Path:
    """The same board of 2,000 by 2,000 squares and a million jumps, in one of `FORMS`."""

    def lines() -> Iterator[str]:
        generator = random.Random(1)
        starts = generator.sample(range(2, SQUARES), 1_000_000)
        yield FORMS[form]({start: generator.randrange(2, SQUARES) for start in starts})

    return of_lines(f"one-board-{form.replace(' ', '-')}", lines())


def matrix(jumps: Jumps) -> list[list[int]]:
    rows = [[jumps.get(row * SIDE + at + 1, -1) for at in range(SIDE)] for row in range(SIDE)]
    return [row[::-1] if number % 2 else row for number, row in enumerate(rows)][::-1]


def pairs(jumps: Jumps, between: str) -> str:
    return "\n".join(f"{start}{between}{end}" for start, end in jumps.items())


def ends(jumps: Jumps, are_ladders: bool) -> list[int]:
    return [
        square for jump in jumps.items() if (jump[0] < jump[1]) == are_ladders for square in jump
    ]


FORMS: dict[str, Callable[[Jumps], str]] = {
    "bare numbers": lambda jumps: f"1\n{SQUARES}\n{len(jumps)}\n{pairs(jumps, ' ')}",
    "LeetCode": lambda jumps: json.dumps(matrix(jumps), separators=(",", ":")),
    "Code360": lambda jumps: "\n".join(
        [str(SIDE), *(" ".join(map(str, it)) for it in matrix(jumps))]
    ),
    "gfg": lambda jumps: f"n = {SIDE}, lad[] = {ends(jumps, True)}, sn[] = {ends(jumps, False)}",
    "CSV": lambda jumps: f"from,to\n{pairs(jumps, ',')}",
    "a Python dict": lambda jumps: f"size = {SQUARES}\njumps = {jumps}",
    "JSON": lambda jumps: json.dumps({"size": SQUARES, "start": 1, "jumps": list(jumps.items())}),
}


def repeated(name: str, text: str, times: int) -> Path:
    return of_lines(name, (text for _ in range(times)))
