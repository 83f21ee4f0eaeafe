"""Sealed boxes outside the browser, by PyNaCl. `browser/boxes.py` makes the same ones."""

from nacl.exceptions import CryptoError
from nacl.public import PrivateKey, PublicKey, SealedBox


class SodiumBoxes:
    def public_key(self, secret: bytes) -> bytes:
        return bytes(PrivateKey(secret).public_key)

    def seal(self, public: bytes, message: bytes) -> bytes:
        return bytes(SealedBox(PublicKey(public)).encrypt(message))

    def open(self, secret: bytes, sealed: bytes) -> bytes | None:
        try:
            return SealedBox(PrivateKey(secret)).decrypt(sealed)
        except CryptoError:
            return None
