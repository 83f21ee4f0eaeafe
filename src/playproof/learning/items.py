"""An item is one thing to learn. Its id outlasts edits, and is the same in every list."""

import os
import zlib


def fingerprint(text: str) -> str:
    """Twelve hexadecimal digits. Stored ids are made with it, so it must never change."""
    data = text.encode(errors="surrogatepass")
    return f"{zlib.crc32(data):08x}{zlib.adler32(data) % 65_521:04x}"


def new_id() -> str:
    return os.urandom(6).hex()
