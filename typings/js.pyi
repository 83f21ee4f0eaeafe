# The published stubs reject valid code, so the browser's globals are left untyped.
from typing import Any

def __getattr__(name: str) -> Any: ...
