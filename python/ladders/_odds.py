"""How long a game takes, and who wins."""

import functools
import json
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

from . import _native
from ._distribution import Distribution, Unit
from ._results import Worded, fields_of

if TYPE_CHECKING:
    from ._board import Board


@dataclass(frozen=True)
class JumpEffect:
    """What the jump from `from_` to `to` adds to the mean rolls."""

    from_: int
    to: int
    adds_rolls: float | None
    mean_rolls_without: float | None


@dataclass(frozen=True)
class SquareFigures:
    """The rolls that are left from a square, and how often one game rests there on average."""

    square: int
    fewest_rolls_left: int | None
    mean_rolls_left: float | None
    visits: float


@dataclass(frozen=True)
class TurnChoice:
    """Where to `rest` after `landing`, `streak` rolls into a turn that `began` on a square."""

    streak: int
    began: int | None
    landing: int
    rest: int


@dataclass(frozen=True)
class Margins:
    """How far each simulated figure may be off, 95 times in 100."""

    seat_wins: list[float] | None
    mean_table_rolls: float | None
    mean_rounds: float | None
    median_rounds: float | None
    mean_minutes: float | None
    median_minutes: float | None
    percentiles_minutes: dict[int, float | None]


@dataclass(frozen=True)
class Simulated:
    """How the figures of several players were simulated, as they are under `capture`."""

    games: int
    seed: int
    margins: Margins


@dataclass(frozen=True, init=False)
class Odds(Worded):
    """What `Board.odds` gives. `print` gives the report of `ladders odds`.

    Figures in rolls and turns are of one player alone. One that does not exist or was not asked
    for is `None`. So is one that would take too long, and `omitted` then says so.

    Attributes:
        never_ends: The chance that a game never ends. If it is not 0, there is no mean.
        traps: The squares from which no rolls win.
        policy: With optional jumps, the landing squares from which to jump, and where to.
        turn_policy: The choices within a turn that differ from `policy`.
        opening: Where to rest before the first roll, if not where `policy` says.
        percentiles_rolls: By percent, from 5 to 99.
        seat_wins: The chance that each player wins, in the order of play.
        mean_table_rolls: The rolls of all the players together in one game.
        percentiles_minutes: The minutes within which each percent of whole games is won.
        mean_rolls_exact: Such as "49/6", which `fractions.Fraction` takes.
    """

    mean_rolls: float | None
    variance_rolls: float | None
    deviation_rolls: float | None
    mean_turns: float | None
    variance_turns: float | None
    deviation_turns: float | None
    never_ends: float
    mean_rolls_if_won: float | None
    traps: list[int]
    policy: list[tuple[int, int]] | None
    turn_policy: list[TurnChoice] | None
    opening: int | None
    fewest_rolls: int | None
    median_rolls: int | None
    mode_rolls: int | None
    percentiles_rolls: dict[int, int | None]
    median_turns: int | None
    mode_turns: int | None
    percentiles_turns: dict[int, int | None]
    players: int
    head_start: list[int]
    seat_wins: list[float] | None
    mean_table_rolls: float | None
    mean_rounds: float | None
    median_rounds: int | None
    simulated: Simulated | None
    seconds_per_roll: float
    mean_minutes: float | None
    median_minutes: float | None
    percentiles_minutes: dict[int, float | None]
    mean_rolls_exact: str | None
    effects: list[JumpEffect] | None
    squares: list[SquareFigures] | None
    omitted: list[str]

    def distribution(self, unit: Unit = "rolls") -> Distribution:
        """The chance of each length of game. Turns differ from rolls under `again` and `miss`."""
        return Distribution(self, unit)

    @classmethod
    def _of(cls, board: "Board", request: dict[str, Any]) -> "Odds":
        odds = cls()
        vars(odds)["_question"] = (board, request)
        if request:
            odds._take(odds._report.json())
        else:
            vars(odds)["mean_rolls"] = odds._alone.mean_rolls()
        return odds

    @functools.cached_property
    def _alone(self) -> _native.Alone:
        return cast(_native.Alone, vars(self)["_question"][0]._inner.one_player())

    @functools.cached_property
    def _report(self) -> _native.Report:
        board, request = vars(self)["_question"]
        return cast(_native.Report, board._inner.odds(json.dumps(request)))

    def _take(self, figures: str) -> None:
        vars(self).update(fields_of(Odds, json.loads(figures)))

    # A type checker that saw this would let any misspelt name pass.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            for source in ("_alone", "_report"):
                if name in self.__dataclass_fields__ and name not in vars(self):
                    self._take(getattr(self, source).json())
            return object.__getattribute__(self, name)

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self.__dataclass_fields__})

    def __getstate__(self) -> dict[str, Any]:
        return {name: it for name, it in vars(self).items() if name not in ("_alone", "_report")}

    def __str__(self) -> str:
        return self._report.text()
