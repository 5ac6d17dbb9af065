from functools import lru_cache

from msgspec import field

from meadhall.engine import Memo, State
from meadhall.games.king_and_assassins.model.board import KING, Board, Cell, Kind, board_of
from meadhall.games.king_and_assassins.model.components import Components, RoundCard, TownOptions

KING_SEAT = 0
ASSASSIN_SEAT = 1


class Town(State[Components, TownOptions]):
    cells: dict[str, Cell] = {}
    """Where each figure on the board stands."""
    occupants: dict[Cell, str] = {}
    deck: list[RoundCard] = []
    """The face-down round cards, the top one first."""
    turned: list[RoundCard] = []
    king_points: int = 0
    knight_points: int = 0
    citizen_points: int = 0
    may_capture: bool = False
    knights_killed_this_round: int = 0
    assassins: tuple[str, ...] = ()
    revealed: list[str] = []
    captured: list[str] = []
    killed: list[str] = []
    wounds: int = 0
    escaped: bool = False
    assassins_shown: bool = False
    board_memo: Memo = field(default_factory=Memo)

    @property
    def board(self) -> Board:
        board: Board | None = self.board_memo.value
        if board is None:
            components = self.setup.components
            board = self.board_memo.value = board_of(components.maps[self.setup.options.map], components.costs)
        return board

    def kind_of(self, figure: str) -> Kind:
        """As everybody sees it: a hidden assassin is a citizen."""
        return "assassin" if figure in self.revealed else _apparent_kind(figure)

    def put(self, figure: str, cell: Cell) -> None:
        if figure in self.cells:
            del self.occupants[self.cells[figure]]
        self.cells[figure] = cell
        self.occupants[cell] = figure

    def remove(self, figure: str) -> None:
        del self.occupants[self.cells.pop(figure)]

    def points_of(self, figure: str) -> int:
        """The action points that are left to it and its like."""
        return (
            self.citizen_points if is_townsfolk(figure) else self.king_points if figure == KING else self.knight_points
        )

    def spend(self, figure: str, points: int) -> None:
        if is_townsfolk(figure):
            self.citizen_points -= points
        elif figure == KING:
            self.king_points -= points
        else:
            self.knight_points -= points


@lru_cache(maxsize=256)
def _apparent_kind(figure: str) -> Kind:
    return "citizen" if is_townsfolk(figure) else "king" if figure == KING else "knight"


def is_townsfolk(figure: str) -> bool:
    """Citizens and assassins share their ids, so an id never tells them apart."""
    return figure[0] == "c"
