"""Every child, list and class of a site, as one file. Each save goes in as the text that it is."""

import json
from dataclasses import dataclass

from playproof.core.errors import InputError
from playproof.core.page import Device
from playproof.core.versions import Data, NewerError
from playproof.grownups.report.findings import date_of
from playproof.learning import format_1
from playproof.learning.items import fingerprint
from playproof.learning.record.journal import Date
from playproof.learning.record.profiles import Profiles
from playproof.learning.storage.formats import Format, parse
from playproof.learning.storage.store import Saves, Store
from playproof.learning.subject import every_subject

MAX_BYTES = 40_000_000
"""A browser stores five million characters a site, and none takes over seven bytes here."""
NEWER = "这份备份或这台设备上的记录来自更新的版本。请先更新网站，再恢复它。"


@dataclass(frozen=True)
class Backup:
    day: Date
    saves: Saves


def _with_todays_keys(data: Data) -> Data:
    if not all(key.startswith(format_1.PREFIX) for key in data["saves"]):
        raise ValueError("it has another program's keys")
    return data | {"saves": format_1.converted(data["saves"], every_subject(), data["day"])}


FORMAT = Format(Backup, [_with_todays_keys])


def worth_keeping(saves: Saves) -> Saves:
    """A child who has been removed is left out."""
    store = Store.of(saves)
    profiles = Profiles(store)
    for child in profiles.removed:
        profiles.erase(child)
    store.remove(format_1.UPGRADED)
    return store.saves()


def _checksum(saves: object) -> str:
    return fingerprint(json.dumps(saves, sort_keys=True))


def dumps(backup: Backup) -> str:
    """In ASCII, which no editor or mail program re-encodes."""
    head = {"playproof": "backup", "format": FORMAT.version, "checksum": _checksum(backup.saves)}
    return json.dumps(head | vars(backup), indent=1)


def download(device: Device, saves: Saves) -> str:
    """It gives the file's name."""
    name = f"playproof-备份-{date_of(device.today())}.json"
    device.download(name, dumps(Backup(device.today(), worth_keeping(saves))))
    return name


def loads(file: bytes) -> Backup:
    try:
        data = parse(file)
    except ValueError:
        if b'"backup"' in file[:100]:
            raise InputError("这份备份不完整，可能没有传完。请重新传一次，或换一份。") from None
        data = {}
    if data.get("playproof") == "list":
        raise InputError("这是一份学习单，不是备份。请到“学习单”里打开它。")
    if data.get("playproof") != "backup":
        raise InputError(
            "这不是 Playproof 的备份。备份的文件名像“playproof-备份-2026-09-01.json”。"
        )
    try:
        backup = FORMAT.read(data)
    except NewerError:
        raise InputError(NEWER) from None
    except ValueError:
        backup = None
    if not backup or data.get("checksum") != _checksum(data["saves"]):
        raise InputError("这份备份被改动过，或者损坏了，里面的内容对不上。请换一份。")
    return Backup(backup.day, backup.saves)
