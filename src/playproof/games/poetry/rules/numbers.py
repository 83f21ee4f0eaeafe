"""The game's numbers."""

CHAPTERS = 8
LEVELS_PER_CHAPTER = 12
LEVELS = CHAPTERS * LEVELS_PER_CHAPTER
QUESTIONS_PER_LEVEL = 8
CANDIDATES = (4, 6, 8)
"""In the first, second and last third of a chapter."""

LAMPS = 3
COMBO_PER_SHIELD = 5
ELIMINATIONS = 3

ADVANCE_MS = 720
RECOIL_MS = 400
"""A wrong answer stays in its slots this long, which also swallows the rest of a double tap."""
DOUBLE_TAP_MS = 350
"""The screen takes no answer, and no hint, this soon after a question appears."""
LATE_TAP_MS = 800
"""After an automatic advance, a tap on a tool was meant for the last question for this long."""

BASE_POINTS = {"clean": 100, "hinted": 60, "retried": 30}
COMBO_POINTS = 10
LAMP_POINTS = 10
SLIPS_FOR_TWO_STARS = 2


def candidates_at(level: int) -> int:
    return CANDIDATES[(level - 1) % LEVELS_PER_CHAPTER * len(CANDIDATES) // LEVELS_PER_CHAPTER]


def chapter_of(level: int) -> int:
    return (level - 1) // LEVELS_PER_CHAPTER + 1


def levels_of(chapter: int) -> range:
    return range((chapter - 1) * LEVELS_PER_CHAPTER + 1, chapter * LEVELS_PER_CHAPTER + 1)
