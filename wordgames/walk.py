"""Playing a strategy against many targets at once, which visits each position once."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, cast

from wordgames._util.phrases import plural
from wordgames._util.walks import one_walk
from wordgames.errors import IllegalMoveError, RulesError
from wordgames.game import Game
from wordgames.position import Clue, Position

Strategy = Callable[[Position], str]


class Node(NamedTuple):
    """A guess, and what follows each reply. A leaf is a target: play what it still needs."""

    guess: str
    branches: dict[str, Node | str]

    def __repr__(self) -> str:
        return f"Node({self.guess!r}, {len(self.branches)} branches)"


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the garbage collector, which would scan many new objects again and again in vain."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@one_walk()
def grow(
    start: Position,
    strategy: Strategy,
    opener: str | Sequence[str] | None = None,
    targets: Sequence[str] | None = None,
    finished: Callable[[], object] = lambda: None,
    direct: bool = False,
) -> Node:
    """Build a strategy's tree from `start`, for these targets or else for all its candidates.

    A `direct` strategy is known to finish a lone candidate with no miss, so it need not be asked.
    """
    game = start.game
    opening = as_opening(opener)
    if game.objects_freely:
        direct = False

    def choose(position: Position) -> str:
        turn = len(position.clues) - len(start.clues)
        if turn < len(opening):
            return _legal(position, opening[turn])
        return ask(strategy, position)

    def is_settled(position: Position, target: str) -> bool:
        opened = len(position.clues) >= len(start.clues) + len(opening)
        return direct and opened and position.size == 1 and position.candidates[0] == target

    top: dict[str, Node | str] = {}
    stack = [(start, targets, top, "")]
    while stack:
        position, words, parent, reply = stack.pop()
        count = position.size if words is None else len(words)
        if count == 1 and position is not start:
            target = position.candidates[0] if words is None else words[0]
            parent[reply] = _finish(position, target, choose, is_settled)
            finished()
            continue
        guess = choose(position)
        groups: dict[str, list[str]] = {}
        for word in words or ():
            groups.setdefault(game.rule(guess, word), []).append(word)
        nexts = position.branches(guess, groups or None)
        node = Node(guess, dict.fromkeys(nexts, ""))
        parent[reply] = node
        for next_reply, after in nexts.items():
            stack.append((after, groups.get(next_reply), node.branches, next_reply))
    return cast(Node, top[""])


def as_opening(opener: str | Sequence[str] | None) -> list[str]:
    """List the opening guesses: none, one, or several to play in turn whatever the replies."""
    if isinstance(opener, list | tuple):
        return list(opener)
    return [] if opener is None else [str(opener)]


def _finish(
    position: Position, target: str, choose: Strategy, is_settled: Callable[[Position, str], bool]
) -> Node | str:
    """Play one game to its end. Only the moves up to its last miss need nodes."""
    game = position.game
    moves = []
    kept = 0
    left = set(game.remaining(target, position.clues))
    while left and not is_settled(position, target):
        guess = choose(position)
        moves.append((guess, game.rule(guess, target)))
        if guess not in left:
            kept = len(moves)
        left.discard(guess)
        position = position.follow(*moves[-1])
    tail: Node | str = target
    for guess, reply in reversed(moves[:kept]):
        tail = Node(guess, {reply: tail})
    return tail


def ask(strategy: Strategy, position: Position) -> str:
    """Return a strategy's guess. If it is not legal, say who returned what, and where."""
    answer = strategy(position)
    try:
        return _legal(position, answer)
    except IllegalMoveError as error:
        check_winning_reply(position)
        name = getattr(getattr(strategy, "func", strategy), "__name__", repr(strategy))
        clues = ", ".join(f"{guess}={reply}" for guess, reply in position.clues)
        where = f"after {clues}" if clues else "at the start of the game"
        left = plural(position.size, "candidate")
        example = f", such as {position.candidates[0]!r}" if position.size else ""
        cause = "A strategy must `return` a guess." if answer is None else error
        raise IllegalMoveError(
            f"The strategy `{name}` returned {answer!r:.80} {where}, with {left} left{example}. "
            f"{cause}"
        ) from None


def check_winning_reply(position: Position) -> None:
    """Blame the rule if the replies so far do not tell which guesses were right."""
    for board in position.boards:
        game = board.game
        words = board.candidates
        for guess, reply in board.clues:
            examples = {guess in game.needs(word): word for word in words}
            if len(examples) > 1:
                raise RulesError(
                    f"In {game.name} a winning guess gets the same reply as a wrong one: {guess!r} "
                    f"gets {reply!r} from both {examples[True]!r} and {examples[False]!r}. "
                    "The rule must tell them apart."
                ) from None


def _legal(position: Position, text: str) -> str:
    guess = position.game.as_guess(text)
    if objection := position.game.objection(guess, position.clues):
        raise IllegalMoveError(objection)
    if guess in dict(position.clues):
        raise IllegalMoveError(f"Playing {guess!r} twice teaches nothing, so is not allowed.")
    return guess


def paths(root: Node, before: tuple[str, ...] = ()) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield each target of the tree, with the guesses that lead to its leaf."""
    stack = [(root, before)]
    while stack:
        node, played = stack.pop()
        played = (*played, node.guess)
        for child in node.branches.values():
            if isinstance(child, str):
                yield child, played
            else:
                stack.append((child, played))


def leaves(game: Game, root: Node, clues: Sequence[Clue] = ()) -> Iterator[tuple[str, int]]:
    """Yield each target of the tree, with the number of guesses that wins it."""
    for target, played in paths(root, tuple(dict(clues))):
        yield target, len({*played, *game.needs(target)})
