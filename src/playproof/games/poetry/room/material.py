"""The poems on the projector, and on paper as 默写."""

from playproof.games.poetry.room.cards import cards_of
from playproof.games.poetry.room.dictation import STYLES, exercise_of
from playproof.room.material import Material

MATERIAL = Material(cards_of, exercise_of, STYLES)
