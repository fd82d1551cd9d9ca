"""Calls a Python solution's function for `ladders check`.

Arguments: FILE JUDGE FUNCTION. With FILE alone, it checks the syntax.
"""

from __future__ import annotations

import contextlib
import gc
import operator
import os
import sys
import types

# What LeetCode imports unasked. `builtins` comes late so that `pow` stays the usual one.
STARRED = (
    "string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins typing"
)
LENGTH_NAMES = ("n", "length", "size")


def reply(words: str) -> None:
    os.write(1, f"\x01ladders:{' '.join(words.split())[:200]}\n".encode())


def compiled(path: str) -> types.CodeType:
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


def names_in(code: types.CodeType) -> set[str]:
    inner = (names_in(c) for c in code.co_consts if isinstance(c, types.CodeType))
    return set(code.co_names).union(*inner)


def load(path: str) -> dict[str, object]:
    code = compiled(path)
    module = sys.modules["solution"] = types.ModuleType("solution")
    scope = vars(module)
    scope["__file__"] = path
    sys.path[0] = os.path.dirname(path)
    for name in STARRED.split():
        exec(f"from {name} import *", scope)  # noqa: S102
    scope.update({name: sys.modules[name] for name in STARRED.split()})
    if any(name.startswith("Sorted") for name in names_in(code)):
        exec("from sortedcontainers import *", scope)  # noqa: S102
    sys.argv = [path]
    # The author's own trials, such as `unittest.main()`, may end by leaving.
    with contextlib.suppress(SystemExit):
        exec(code, scope)  # noqa: S102
    return scope


def find(scope: dict[str, object], name: str) -> object:
    """As on the judge, each board gets a new `Solution`."""
    others = (value for key, value in scope.items() if key.startswith("Solution"))
    for owner in (scope.get("Solution"), *others):
        if isinstance(owner, type) and hasattr(owner, name):
            return getattr(owner(), name)
    return scope.get(name)


def takes_length_first(function: object) -> bool:
    """LintCode's order of arguments is the reverse of Code360's."""
    code = getattr(function, "__code__", None)
    names = list(code.co_varnames[: code.co_argcount]) if code else []
    return len(names) >= 2 and names[-2].lower() in LENGTH_NAMES


def read_board(line: bytes) -> tuple[int, list[list[int]]]:
    # The collector would walk a million rows again and again, on the solution's time.
    gc.disable()
    size, _, width, *cells = map(int, line.split())
    rows = [cells[at : at + width] for at in range(0, len(cells), width)]
    if len(rows) > 10_000:
        gc.freeze()
    gc.enable()
    return size, rows


def shown(answer: object) -> str:
    if isinstance(answer, bool) or not hasattr(answer, "__index__"):
        return repr(answer)
    return str(operator.index(answer))


def serve(path: str, judge: str, name: str) -> None:
    boards = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    scope = load(path)
    reply("ready" if callable(find(scope, name)) else "missing")
    for line in boards:
        size, rows = read_board(line)
        # Judges allow deep recursion. Scaled to the board, an endless one still ends quickly.
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 20_000 + 4 * size))
        reply("called")
        function = find(scope, name)
        assert callable(function)
        if judge == "leetcode":
            reply(shown(function(rows)))
        elif takes_length_first(function):
            reply(shown(function(size, rows)))
        else:
            reply(shown(function(rows, size)))


def report(error: BaseException) -> None:
    """Prints the innermost frames, without the harness's own."""
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames, limit=-8)


if __name__ == "__main__":
    try:
        if len(sys.argv) == 2:
            compiled(sys.argv[1])
            print(sys.executable)
        else:
            serve(*sys.argv[1:])
    except Exception as error:  # noqa: BLE001
        report(error)
        sys.stderr.flush()
        os._exit(1)
