"""Files that a release wrote, and that every later one must open."""

import json
from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"
RELEASED = FIXTURES / "replay-format-1-match3-rules-1.json"
BACKUP = FIXTURES / "backup-format-1.json"
BEFORE_PROFILES = json.loads((FIXTURES / "saves-format-1-before-profiles.json").read_bytes())
WITH_LISTS = json.loads((FIXTURES / "saves-format-1-with-lists.json").read_bytes())
BACKUP_WITH_LISTS = FIXTURES / "backup-format-1-with-lists.json"
CHECK_OF_PARRY = FIXTURES / "check-json-of-parry.json"
