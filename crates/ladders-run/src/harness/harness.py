"""Calls a Python solution's function. The replies are described in `worker.rs`.

Arguments: FILE FUNCTION DEPTHS. With FILE alone, it checks the syntax. The page calls `serve`
and `run_program`.
It also tries candidates for a fix, as `candidates/mod.rs` describes; for a program's, FUNCTION is `-`.
Python 2 runs this too once its types are cut, so keep each signature to one line of plain names.
"""

from __future__ import annotations

import functools
import gc
import io
import json
import operator
import os
import sys
import threading
import time
import types

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    Code = types.CodeType
    Scope = dict[str, Any]
    Function = Callable[..., Any]
    Say = Callable[[str], object]
    Lines = Iterable[str]

# What judges import unasked. `builtins` comes late so that `pow` stays the usual one.
STARRED = (
    "string re datetime array collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins __builtin__ typing"
)
IS_PYTHON_2 = sys.version.startswith("2")
SUPPLIED = {}  # type: Scope
SORTED = ("SortedList", "SortedDict", "SortedSet")
NUMBER_NAMES = ("n", "k", "m", "length", "size")
# The process's own clock moves only in whole ticks once it has a limit, as it does on Windows.
HAS_FINE_CLOCK = sys.platform not in ("win32", "emscripten") and hasattr(time, "thread_time")
CLOCK = getattr(time, "thread_time" if HAS_FINE_CLOCK else "perf_counter", time.time)


def names_in(code: Code) -> set[str]:
    inner = (names_in(c) for c in code.co_consts if isinstance(c, types.CodeType))
    return set(code.co_names).union(*inner)


def supplied() -> Scope:
    if not SUPPLIED:
        modules = {}
        for name in STARRED.split():
            try:
                modules[name] = __import__(name)
            except ImportError:
                continue
            exec("from " + name + " import *", SUPPLIED)  # noqa: S102
        SUPPLIED.update(modules)
    return SUPPLIED


def load(code: Code, name: str, given: Scope) -> Scope:
    module = sys.modules["solution"] = types.ModuleType("solution")
    scope = vars(module)
    scope.update(supplied(), __file__=code.co_filename, **given)
    try:
        exec(code, scope)  # noqa: S102
    except ImportError:
        raise
    except (Exception, SystemExit):
        # The author's own demonstration or tests may fail, read an input, or leave.
        if find(scope, name) is None:
            raise
    if any(it in names_in(code) and it not in scope for it in SORTED):
        exec("from sortedcontainers import " + ", ".join(SORTED), scope)  # noqa: S102
    return scope


def find(scope: Scope, name: str) -> Function | None:
    """As on a judge, each call gets a new `Solution`."""
    for owner in [scope.get("Solution")] + ([] if name in scope else list(scope.values())):
        if getattr(owner, "__module__", "") == "solution" and hasattr(owner, name):
            try:
                return getattr(owner(), name)  # type: ignore[misc, no-any-return]
            except TypeError:
                continue
    return scope.get(name) if callable(scope.get(name)) else None


def order(function: Function, depths: list[int]) -> list[int] | None:
    """Which argument each parameter takes. It may leave out the numbers, or move them."""
    given = list(range(len(depths)))
    inner = getattr(function, "__wrapped__", function)
    code = getattr(inner, "__code__", None)
    if code is None or code.co_flags & 4:
        return given
    names = code.co_varnames[hasattr(function, "__self__") : code.co_argcount]
    numbers = [at for at in given if depths[at] == 0]
    lists = [at for at in given if depths[at] > 0]
    if len(names) == len(lists):
        return lists
    if not len(names) - len(inner.__defaults__ or ()) <= len(given) <= len(names):
        return None
    is_number = [it.lower() in NUMBER_NAMES for it in names[: len(given)]]
    if sum(is_number) != len(numbers):
        return given
    return [(numbers if it else lists).pop(0) for it in is_number]


def shown(answer: Any) -> str:
    if isinstance(answer, bool) or not hasattr(answer, "__index__"):
        return " ".join(repr(answer).split())[:200]
    return str(operator.index(answer))


def read(line: str) -> Any:
    # The collector would walk a million rows again and again, on the solution's time.
    gc.disable()
    values = json.loads(line)
    if len(line) > 100000 and hasattr(gc, "freeze"):
        gc.freeze()
    gc.enable()
    return values


def call(function: Function, arguments: list[object], weighs: bool) -> str:
    tracer = __import__("tracemalloc") if weighs and sys.version_info[0] > 2 else None
    if tracer:
        tracer.start()
    began = CLOCK()
    answer = function(*arguments)
    seconds = CLOCK() - began
    peak = tracer.get_traced_memory()[1] if tracer else 0
    if tracer:
        tracer.stop()
    return " ".join(["answer", repr(seconds), str(peak), shown(answer)])


class Printed(io.BytesIO):
    """Can still be read after a program has closed it."""

    def close(self) -> None:
        pass


def run_program(code: Code, text: str, given: Scope) -> str:
    """What it writes in the file for answers, or else what it prints."""
    printed, written = Printed(), Printed()
    streams = [io.BytesIO(text.encode()), printed, written]  # type: list[Any]
    if not IS_PYTHON_2:
        streams = [io.TextIOWrapper(it, write_through=True) for it in streams]
    sys.stdin, sys.stdout = streams[:2]

    def opened(name: object, mode: str = "r", **options: object) -> Any:
        is_answer = name == os.environ.get("OUTPUT_PATH")
        stream = streams[0 if mode[0] == "r" else 1 + is_answer]
        return stream.buffer if "b" in mode else stream

    others = set(threading.enumerate())
    try:
        exec(code, dict(given, __name__="__main__", __file__="", open=opened))  # noqa: S102
    except SystemExit as end:
        if end.code:
            raise
    for thread in set(threading.enumerate()) - others:
        thread.join()
    return (written.getvalue() or printed.getvalue()).decode()


def run_candidate(code: Code, name: str, depths: str, text: str, steps: int) -> list[str]:
    left = iter(range(steps))
    given = {"ladders_step": functools.partial(next, left)}
    if name == "-":
        words = run_program(code, text, given).replace(";", " ").split()[:200]
    else:
        # The author's own demonstration has steps of its own.
        scope = load(code, name, {"ladders_step": functools.partial(next, iter(range(steps)))})
        scope.update(given)
        words = []
        for line in text.split("\n"):
            values, function = json.loads(line), find(scope, name)  # type: Any, Any
            taken = order(function, [int(depth) for depth in depths]) or []
            words.append(shown(function(*[values[at] for at in taken])).replace(";", ""))
    # It may have caught the order to stop.
    next(left)
    return words


def try_candidate(request: str, name: str, depths: str) -> str:
    steps, source, runs = request.rstrip("\n").split("\t", 2)
    streams, code, answers = (sys.stdin, sys.stdout, sys.stderr), None, []
    for run in runs.split("\t"):
        sys.stdout = sys.stderr = io.BytesIO() if IS_PYTHON_2 else io.StringIO()
        try:
            code = code or compile(json.loads(source), "candidate", "exec", dont_inherit=True)
            words = run_candidate(code, name, depths, run.replace("|", "\n"), int(steps))
        except StopIteration:
            words = ["?"]
        except (Exception, SystemExit):  # noqa: BLE001
            words = ["!"]
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
        answers.append(",".join(words))
    return "answer 0 0 " + ";".join(answers)


def serve(code: Code, name: str, depths: str, lines: Lines, say: Say, weighs: bool) -> None:
    if name == "-":
        say("ready")
        for line in lines:
            say("called")
            say(try_candidate(line, name, depths))
        return
    scope = load(code, name, {})
    function = find(scope, name)
    taken = order(function, [int(depth) for depth in depths]) if function else None
    if not function or not taken:
        say("missing")
        return
    say("ready")
    for line in lines:
        if line[0] != "[":
            say("called")
            say(try_candidate(line, name, depths))
            continue
        values = read(line)
        # Judges allow deep recursion. Scaled to the board, an endless one still ends quickly.
        size = max([len(line)] + [it for it in values if isinstance(it, int)])
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 20000 + 4 * size))
        say("called")
        say(call(find(scope, name) or function, [values[at] for at in taken], weighs))


def report() -> None:
    """Prints the exception at hand with its innermost frames, but not the harness's own."""
    import traceback

    kind, error, frames = sys.exc_info()
    ours = report.__code__.co_filename
    own = [frame for frame in traceback.extract_tb(frames) if frame[0] != ours][-8:]
    heading = ["Traceback (most recent call last):\n"] if own else []
    lines = heading + traceback.format_list(own) + traceback.format_exception_only(kind, error)
    sys.stderr.write("".join(lines))


def main(path: str, wanted: list[str]) -> None:
    stdout = sys.stdout

    def say(words: str) -> None:
        stdout.write("\x01ladders:" + words + "\n")
        stdout.flush()

    try:
        with open(path, "rb") as file:
            code = compile(file.read(), path, "exec", dont_inherit=True)
        if wanted:
            boards = os.fdopen(os.dup(0))
            os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
            sys.path[0], sys.argv = os.path.dirname(path), [path]
            weighs = "LADDERS_WEIGHS" in os.environ
            serve(code, wanted[0], wanted[1], iter(boards.readline, ""), say, weighs)
    except Exception:  # noqa: BLE001
        report()
        stdout.flush()
        sys.stderr.flush()
        os._exit(1)


if __name__ == "__main__":
    if sys.platform.startswith("linux"):
        main(sys.argv[1], sys.argv[2:])
    else:
        # Elsewhere only a new thread can be given a large stack.
        threading.stack_size(255 << 20)
        threading.Thread(target=main, args=(sys.argv[1], sys.argv[2:])).start()
