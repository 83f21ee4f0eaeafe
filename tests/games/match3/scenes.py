"""Setting up a level at a chosen moment, with its board drawn as a picture."""

from playproof import Wait, load_game
from playproof.games.match3.rules.actions import Answer, OpenLock, Swap
from playproof.games.match3.rules.board import LOCK, Board
from playproof.games.match3.rules.view import Phase

SPEC = load_game("match3")
WORDS = ["apple", "banana", "cherries", "dog", "egg", "fish"]
LETTERS = "abcdef#.+*"  # then a lock, a hole, a rocket and a rainbow
AT_REST = (Phase.READY, Phase.QUESTION, Phase.OFFER, Phase.WON, Phase.LOST)

# Swap A lines up a, and swap B lines up b. Nothing lines up c.
TWO_MATCHES = """
    a a c d e f b b
    c d a f c b e d
    e f c d e f c e
    c d e # c d e f
    e f c d e f c d
    c d e f c d e f
    # f c d e f c #
    c d e f c d e f
"""
SWAP_A, SWAP_B = Swap(2, 10), Swap(5, 13)
MIDDLE_LOCK, LEFT_LOCK, RIGHT_LOCK = 27, 48, 55


def board(picture):
    return Board(bytes(LETTERS.index(letter) for letter in picture.split()))


def drawn(board):
    return [LETTERS[kind] for kind in board.cells]


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


class Refill:
    """Stands in for the tiles' generator, with new tiles that never line up with anything."""

    def __init__(self):
        self.count = 0

    def randrange(self, _):
        self.count += 1
        return (0, 1)[self.count % 2]

    def sample(self, *_):
        """A shaped board then changes none of them."""
        return []


class Scene:
    def __init__(self, seed=0, game=None, **options):
        self.game = game or SPEC.new(seed, {"words": WORDS, **options})

    @property
    def view(self):
        return self.game.view()

    @property
    def stats(self):
        return self.game.outcome().stats

    def act(self, action):
        return self.game.act(action)

    def settle(self):
        events = []
        while self.view.phase not in AT_REST:
            events += self.act(Wait(self.game.due_in()))
        return events

    def play(self, action):
        return [*self.act(action), *self.settle()]

    def pick(self, right):
        view = self.view
        wanted = view.popup.glow if view.heard is None else view.words.index(view.heard)
        return Answer((view.popup.options.index(wanted) + (not right)) % 3)

    def answer(self, right):
        return self.play(self.pick(right))

    def begin(self, hammer=True):
        self.settle()
        self.answer(hammer)
        return self

    def stage(self, picture=TWO_MATCHES, order="a"):
        self.game._board = board(picture)
        self.game._tile_rng = Refill()
        self.game._order.kind = self.game._last_ordered = LETTERS.index(order)
        if self.game._order.heard:
            self.game._heard = self.view.words[self.game._order.kind]
        return self

    def restage(self, order="a"):
        """Stage the board again, with only the locks that still stand."""
        standing = len(self.view.board.locks())
        self.stage(order=order)
        cells = bytearray(self.game._board.cells)
        for cell, kind in ((MIDDLE_LOCK, 5), (LEFT_LOCK, 4), (RIGHT_LOCK, 3))[: 3 - standing]:
            assert cells[cell] == LOCK
            cells[cell] = kind
        self.game._board = Board(bytes(cells))
        return self

    def wrong_clear(self, order="a"):
        return self.restage(order).play(SWAP_B)

    def fill_order(self):
        return self.restage().play(SWAP_A)

    def open_lock(self, cell, right):
        return [*self.play(OpenLock(cell)), *self.answer(right)]


def ready(**options):
    """A level on `TWO_MATCHES`, with a hammer, ordering a."""
    return Scene(**options).begin().stage()
