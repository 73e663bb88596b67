"""Running a function in threads that take turns so often that a race would show."""

import sys
from concurrent.futures import ThreadPoolExecutor


def map_in_threads(function, items):
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            return list(pool.map(function, items))
    finally:
        sys.setswitchinterval(interval)
