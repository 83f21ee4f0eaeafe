"""A page's way into what its site has stored."""

from collections.abc import Sequence

from playproof.core.page import Device
from playproof.learning.format_1 import upgrade
from playproof.learning.storage.store import Store
from playproof.learning.subject import Subject


def open_store(device: Device, subjects: Sequence[Subject]) -> Store:
    store = Store(device.storage, "/" + device.address_of("../").split("/", 3)[3])
    upgrade(store, subjects, device.today())
    return store
