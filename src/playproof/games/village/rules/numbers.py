"""The game's numbers. The corruption's are in `content/tables.toml`."""

TILE = 16
SPEED = 96
"""Pixels a second."""
REACH = 24
"""How near a thing must be, in pixels, for 「按 E」."""
DAYS = 7
PETALS = 12
DEFAULT_NAME = "小满"
LONGEST_NAME = 8

FULL = 100
FIRST_HAPPINESS = 10
QUEST_HAPPINESS = 5
SMILE_HAPPINESS = 15
CLUE_AWARENESS = 5
TONES = {"温柔": (2, 0), "迟疑": (0, 2), "否定": (-2, 3)}
"""What each kind of answer adds to happiness and to awareness."""

WAKING_AWARENESS = 70
WAKING_CLUES = 7
COATED_HAPPINESS = 85
DOUBTING_AWARENESS = 40
RECYCLED_HAPPINESS = 60

CARD_MS = 1_800
STROLL_PACE_MS = 20
"""For each pixel that someone walks in a scene."""
ESCORT_PX = 40
STARTLE_PX = 34
BITE_AFTER_MS = (1_500, 3_500)
BITE_MS = 1_000
SMILE_S = 60
FADE_FROM_S = 40
PHRASE_MS = 2_400
"""How long someone who is being listened to takes over each phrase."""
FLAT_MS = 600
"""How long a poster stays flat."""
ASKING_KNOCKS = 3
ANSWERING_KNOCKS = 2
MOST_KNOCKS = 4
KNOCK_MS = 450
KNOCK_PAUSE_MS = 1_200
"""A pause this long ends the player's knocking."""
KNOCK_PATIENCE_MS = 8_000
"""How long she waits for the first knock."""
FLASH_GAP_MS = (12_000, 24_000)
