"""Lowers this process's limits for good, and runs a module that lies beside this file.

Its arguments are the module's name, the bytes of memory, and the bytes of the largest file.
"""

import runpy
import sys

MOST_STACK = 256 << 20
MOST_OPEN_FILES = 128

if sys.platform != "win32":  # where a job object bounds memory
    import resource

    def lower(kind: int, most: int) -> None:
        """Sets a limit to the lower of ours and the user's, so that it cannot be raised."""
        limits = [most, resource.getrlimit(kind)[0]]
        limit = min((n for n in limits if n != resource.RLIM_INFINITY), default=most)
        resource.setrlimit(kind, (limit, limit))

    def cap(kind: int, most: int) -> None:
        """Bounds how far a limit can be raised."""
        soft, hard = (most if n == resource.RLIM_INFINITY else min(n, most) for n in resource.getrlimit(kind))
        resource.setrlimit(kind, (soft, hard))

    lower(resource.RLIMIT_FSIZE, int(sys.argv[3]))
    lower(resource.RLIMIT_NOFILE, MOST_OPEN_FILES)
    if sys.platform == "darwin":  # which does not enforce limits on memory, so the bridge watches it
        lower(resource.RLIMIT_CORE, 0)
    else:
        lower(resource.RLIMIT_DATA, int(sys.argv[2]))
        lower(resource.RLIMIT_AS, resource.RLIM_INFINITY)
        cap(resource.RLIMIT_STACK, MOST_STACK)
        # One byte is too small for a core file. Unlike 0, it also keeps Linux from calling a crash reporter.
        core = 1 if resource.getrlimit(resource.RLIMIT_CORE)[1] else 0
        resource.setrlimit(resource.RLIMIT_CORE, (core, core))

module = sys.argv[1]
del sys.argv[1:]
runpy.run_module(module, run_name="__main__")
