"""Lowers this process's limits for good, and runs a module that lies beside this file.

Its arguments are the module's name, the bytes of memory, and the bytes of the largest file.
"""

import runpy
import sys

MOST_ADDRESSES = 4 << 30  # for what the limit on memory does not count, such as pages made read-only
MOST_STACK = 256 << 20
MOST_OPEN_FILES = 128

if sys.platform != "win32":  # where a job object bounds memory
    import resource

    def bounded(limit: int, most: int) -> int:
        return most if limit == resource.RLIM_INFINITY else min(limit, most)

    def lower(kind: int, most: int) -> None:
        """Sets a limit to the lower of ours and the user's, so that it cannot be raised."""
        limit = bounded(resource.getrlimit(kind)[0], most)
        resource.setrlimit(kind, (limit, limit))

    def cap(kind: int, most: int) -> None:
        """Bounds how far a limit can be raised."""
        soft, hard = resource.getrlimit(kind)
        resource.setrlimit(kind, (bounded(soft, most), bounded(hard, most)))

    lower(resource.RLIMIT_FSIZE, int(sys.argv[3]))
    lower(resource.RLIMIT_NOFILE, MOST_OPEN_FILES)
    if sys.platform == "darwin":  # which does not enforce limits on memory, so the bridge watches it
        lower(resource.RLIMIT_CORE, 0)
    else:
        lower(resource.RLIMIT_DATA, int(sys.argv[2]))
        lower(resource.RLIMIT_AS, MOST_ADDRESSES)
        cap(resource.RLIMIT_STACK, MOST_STACK)
        # One byte is too small for a core file. Unlike 0, it also keeps Linux from calling a crash reporter.
        core = 1 if resource.getrlimit(resource.RLIMIT_CORE)[1] else 0
        resource.setrlimit(resource.RLIMIT_CORE, (core, core))

module = sys.argv[1]
del sys.argv[1:]
runpy.run_module(module, run_name="__main__")
