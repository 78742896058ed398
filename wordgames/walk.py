"""Playing a strategy against many targets at once, which visits each position once."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from wordgames.errors import IllegalMoveError
from wordgames.game import Game
from wordgames.position import Clue, Position

Strategy = Callable[[Position], str]


class Node(NamedTuple):
    """A guess, and what follows each reply. A leaf is a target: play what it still needs."""

    guess: str
    branches: dict[str, Node | str]

    def __repr__(self) -> str:
        return f"Node({self.guess!r}, {len(self.branches)} branches)"


def grow(
    start: Position,
    strategy: Strategy,
    opener: str | Sequence[str] | None = None,
    targets: Sequence[str] | None = None,
    finished: Callable[[], object] = lambda: None,
) -> Node:
    """The strategy's tree from `start`, for these targets or else for all its candidates."""
    game = start.game
    if opening := as_opening(opener):
        strategy = partial(_opening_first, len(start.clues), opening, strategy)
    top: dict[str, Node | str] = {}
    stack = [(start, targets, top, "")]
    while stack:
        position, words, parent, reply = stack.pop()
        if position is not start and (position.size if words is None else len(words)) == 1:
            parent[reply] = _finish(position, strategy, (words or position.candidates)[0])
            finished()
            continue
        guess = _legal(position, strategy(position))
        groups: dict[str, list[str]] = {}
        for word in words or ():
            groups.setdefault(game.rule(guess, word), []).append(word)
        nexts = position.split(guess, groups or None)
        node = parent[reply] = Node(guess, dict.fromkeys(nexts, ""))
        stack += [(after, groups.get(r), node.branches, r) for r, after in nexts.items()]
    root = top[""]
    assert isinstance(root, Node)
    return root


def as_opening(opener: str | Sequence[str] | None) -> list[str]:
    """No opener, one, or several that are played in turn whatever the replies."""
    if opener is None:
        return []
    return list(opener) if isinstance(opener, list | tuple) else [str(opener)]


def _opening_first(played: int, opening: list[str], later: Strategy, position: Position) -> str:
    turn = len(position.clues) - played
    return opening[turn] if turn < len(opening) else later(position)


def _finish(position: Position, strategy: Strategy, target: str) -> Node | str:
    """One game played out. Only the moves up to its last miss need nodes."""
    game, moves, kept = position.game, [], 0
    left = set(game.remaining(target, position.clues))
    while left:
        guess = _legal(position, strategy(position))
        moves.append((guess, game.rule(guess, target)))
        kept = kept if guess in left else len(moves)
        left.discard(guess)
        position = position.after(*moves[-1])
    tail: Node | str = target
    for guess, reply in reversed(moves[:kept]):
        tail = Node(guess, {reply: tail})
    return tail


def _legal(position: Position, guess: str) -> str:
    game = position.game
    if not (isinstance(guess, str) and guess in game.guess_numbers):
        guess = game.read_guess(guess)
    if objection := game.objection(guess, position.clues):
        raise IllegalMoveError(objection)
    for earlier, _ in position.clues:
        if guess == earlier:
            raise IllegalMoveError(f"The strategy played {guess!r} twice, so it may never finish.")
    return guess


def leaves(game: Game, root: Node, clues: Sequence[Clue] = ()) -> Iterator[tuple[str, int]]:
    """Each target of the tree, with the number of guesses that wins it."""
    stack = [(root, tuple(guess for guess, _ in clues))]
    while stack:
        node, played = stack.pop()
        played = (*played, node.guess)
        for child in node.branches.values():
            if isinstance(child, str):
                yield child, len({*played, *game.needs(child)})
            else:
                stack.append((child, played))
