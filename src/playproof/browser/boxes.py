"""libsodium's sealed boxes, by TweetNaCl.js. Plain http has no Web Crypto to make them with."""

from _blake2 import blake2b  # The homework page has no `hashlib`, which only passes it on.
from typing import Any

import js
from pyodide.ffi import to_js

_KEY_BYTES, _NONCE_BYTES = 32, 24


def _nonce(sender: bytes, recipient: bytes) -> Any:
    return to_js(blake2b(sender + recipient, digest_size=_NONCE_BYTES).digest())


class NaclBoxes:
    """The page must list `nacl.js` among its scripts."""

    def __init__(self) -> None:
        self._public: dict[bytes, bytes] = {}

    def public_key(self, secret: bytes) -> bytes:
        if secret not in self._public:
            pair = js.nacl.box.keyPair.fromSecretKey(to_js(secret))
            self._public[secret] = pair.publicKey.to_bytes()
        return self._public[secret]

    def seal(self, public: bytes, message: bytes) -> bytes:
        pair = js.nacl.box.keyPair()
        sender: bytes = pair.publicKey.to_bytes()
        box = js.nacl.box(to_js(message), _nonce(sender, public), to_js(public), pair.secretKey)
        return sender + bytes(box.to_bytes())

    def open(self, secret: bytes, sealed: bytes) -> bytes | None:
        sender, box = sealed[:_KEY_BYTES], sealed[_KEY_BYTES:]
        if not box:
            return None
        nonce = _nonce(sender, self.public_key(secret))
        message = js.nacl.box.open(to_js(box), nonce, to_js(sender), to_js(secret))
        return message.to_bytes() if hasattr(message, "to_bytes") else None
