"""Says which Python this is, and which files are its own. It also compiles the bridge, which is its input.

It runs unconfined, with -I and -S, so it imports from the standard library alone.
"""

from __future__ import annotations

import binascii
import importlib.util
import json
import marshal
import os
import site
import sys


def package_folders() -> list[str]:
    """Finds where pip installs. No .pth file is read, for one may name a class's folder."""
    vars(site)["addpackage"] = lambda *_, **__: None
    vars(site)["addsitedir"] = lambda *_, **__: None
    vars(site)["venv"](None)  # which notes the prefixes of a virtual environment
    return site.getsitepackages()


def user_packages() -> str:
    """Finds where `pip install --user` installs, if this Python looks there."""
    if site.ENABLE_USER_SITE is False or os.environ.get("PYTHONNOUSERSITE"):
        return ""
    return site.getusersitepackages() or ""


def loaded_libraries() -> list[str]:
    """Lists the shared libraries that Python needed to start, on Linux."""
    try:
        with open("/proc/self/maps", "rb") as maps:
            paths = {os.fsdecode(line.split(maxsplit=5)[-1].strip()) for line in maps}
    except OSError:
        return []
    return sorted(path for path in paths if os.path.isabs(path) and ".so" in os.path.basename(path))


def bytecode(name: str, source: str) -> str:
    """Returns a module's .pyc file, in base 64."""
    header = importlib.util.MAGIC_NUMBER + bytes(12)  # the rest is for comparing it with a source beside it
    code = compile(source, name, "exec", dont_inherit=True)
    return binascii.b2a_base64(header + marshal.dumps(code), newline=False).decode()


def describe() -> dict[str, object]:
    own = [*sys.path, sys.executable, *loaded_libraries(), *package_folders()]

    # A prefix is never given whole: it may be a home folder, or a class's with a virtual environment in it.
    own.append(os.path.join(sys.prefix, "pyvenv.cfg"))
    for prefix in (sys.base_prefix, sys.base_exec_prefix):
        own += [os.path.join(prefix, "lib"), os.path.join(prefix, "lib64")]
    if getattr(sys, "_framework", ""):  # on macOS, this folder holds Python and nothing else
        own.append(sys.base_prefix)

    user = user_packages()
    bridge = json.load(sys.stdin.buffer)
    return {
        "executable": sys.executable,
        "own": [path for path in [*own, user] if os.path.isabs(path)],
        "user_base": site.getuserbase() if user else "",
        "libraries": loaded_libraries(),
        "bridge": {name + "c": bytecode(name, source) for name, source in bridge.items()},
    }


if sys.version_info[:2] >= (3, 8):  # noqa: UP036
    print(json.dumps(describe()))
