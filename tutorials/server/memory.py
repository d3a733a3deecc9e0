"""Giving back to the system the memory that a crowd has left free."""

import ctypes
import gc
import sys


def give_back() -> None:
    """Glibc keeps freed memory for later unless it is asked. Other C libraries have no such call."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
