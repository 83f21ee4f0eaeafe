"""Every number of the rules.

Changing one, a duration included, changes how saved replays play. It takes a new rules version,
with the old one kept playable.
"""

SIZE = 8
WORDS = 6
ORDERS = 8
START_MOVES = 12
OPTIONS = 3
DECOYS = OPTIONS - 1

LOCKS = 3
LOCK_REGROWS_AFTER = 4
LOCK_REWARD = 1
LOCK_PENALTY = 1

CONTINUE_QUESTIONS = (1, 2, 2)
"""Right answers in a row that each of the chances asks for."""
CONTINUE_REWARD = 5

ROCKET_LINE = 4
RAINBOW_LINE = 5
RAINBOW_REWARD = 2

PAIRED_ORDERS = (1, 3, 5, 7)
"""On a level of pairs, these orders have two words."""

REMIND_AFTER_MS = 12_000
REMIND_AFTER_WRONG = 2
GLOW_AFTER_WRONG = 3
THROTTLE_MS = 220

INTRO_MS = 250
DEAL_MS = 800
SWAP_MS = 180
BOUNCE_MS = 340
POP_MS = 260
FALL_MS = 380
SHUFFLE_MS = 800
SWEEP_STEP_MS = 60
"""A rocket or a rainbow takes this long from one cell to the next."""
SWEEP_MS = 480
"""And this long to gather itself, and for its last tile to pop."""
BLOOM_MS = 600
CHEER_MS = 1_500
"""From a filled order to the next one, so that the echo ends before a new word begins."""
RIGHT_ANSWER_MS = 1_200
WRONG_ANSWER_MS = 1_900
WORD_MS = 1_200
"""The longest clip that those three leave time for. They grow by a longer clip's overrun."""
SENTENCE_GAP_MS = 300
"""An order may be filled while its sentence is spoken. The next waits this long after its end."""
