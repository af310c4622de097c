# The browser's global object. Its members are JavaScript proxies, which have no static types.
from typing import Any

def __getattr__(name: str) -> Any: ...
