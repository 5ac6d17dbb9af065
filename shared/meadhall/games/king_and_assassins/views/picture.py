from collections.abc import Sequence

from meadhall.games.king_and_assassins.views.view import Piece, TownView

_LETTERS = {"king": "K", "knight": "N", "citizen": "c", "assassin": "A"}


def picture_of(view: TownView, names: Sequence[str]) -> str:
    marks = {gate.square: "G" for gate in view.gates} | {piece.square: _mark(piece, view) for piece in view.figures}
    lines = [
        f"King: {names[0]}    Assassins: {names[1]}",
        "  " + "".join(f"{c:^5}" for c in range(len(view.terrain[0]))),
    ]
    for r, row in enumerate(view.terrain):
        squares = (
            f"[{marks.get((r, c), '###'):^3}]" if ground == "#" else f"{marks.get((r, c), '.'):^5}"
            for c, ground in enumerate(row)
        )
        lines.append(f"{r:<2}{''.join(squares)}")
    lines.append("[ ] roof, G gate, K king, N knight, c citizen, a hidden assassin, A revealed assassin")
    if view.card is not None:
        points, shackles = view.points, ", may capture" if view.may_capture else ""
        lines.append(
            f"Round {view.round} of {view.round + len(view.cards_left)}. Wounds: {view.wounds}. "
            f"AP left: king {points.king}, knights {points.knights}{shackles}, citizens {points.citizens}."
        )
    for title, figures in (("Captured", view.captured), ("Killed", view.killed)):
        if figures:
            lines.append(f"{title}: {', '.join(figures).replace('-', ' ')}.")
    return "\n".join(lines)


def _mark(piece: Piece, view: TownView) -> str:
    is_hidden_assassin = piece.kind == "citizen" and piece.id in (view.assassins or ())
    return ("a" if is_hidden_assassin else _LETTERS[piece.kind]) + piece.id.partition("-")[2]
