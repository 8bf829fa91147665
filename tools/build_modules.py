"""Compile the modules that have a `.pxd` file: to C with Cython, and from there with Zig."""

import runpy
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.build_kernel import PACKAGE, ZIG_CC

# The package itself cannot be imported while it is being built.
_LOADER = runpy.run_path(str(PACKAGE / "engine" / "compiled.py"))
_INCLUDE = Path(sysconfig.get_path("include"))
_DIRECTIVES = [
    # The types come from the `.pxd` alone: `str` in an annotation would refuse a subclass.
    "annotation_typing=False",
    "auto_pickle=False",
    # With Cython's own checks of indexes, this leaves no argument a way to corrupt memory.
    "nonecheck=True",
]
_COMPILE = ["-c", "-O2", "-g0", "-fPIC", "-fwrapv", "-fno-strict-aliasing", "-DNDEBUG", "-w"]
_LINK = {
    # As for the kernel, the loader finds Python and libc in the process.
    "linux": ["-nostdlib"],
    "darwin": ["-undefined", "dynamic_lookup"],
    "win32": [f"-L{sys.base_prefix}/libs", f"-lpython3{sys.version_info.minor}"],
}


def compiled_sources() -> list[Path]:
    """Return the source files that are compiled."""
    return sorted(types.with_suffix(".py") for types in PACKAGE.rglob("*.pxd"))


def can_compile() -> bool:
    """Tell whether this Python has the headers, and the lock that compiled modules rely on."""
    has_lock = not sysconfig.get_config_var("Py_GIL_DISABLED")
    return sys.implementation.name == "cpython" and has_lock and (_INCLUDE / "Python.h").exists()


def _build(source: Path) -> Path:
    library: Path = _LOADER["library_of"](source)
    # Built aside and renamed, since a running process may have the old library mapped.
    with tempfile.TemporaryDirectory(dir=library.parent) as scratch:
        code, unit, built = (Path(scratch, name) for name in ("code.c", "code.o", library.name))
        # Debian's pyconfig.h includes another from the folder above.
        headers: list[str | Path] = ["-I", _INCLUDE, "-idirafter", _INCLUDE.parent]
        commands: list[list[str | Path]] = [
            [sys.executable, "-m", "cython", "-3", "-X", ",".join(_DIRECTIVES), source, "-o", code],
            [*ZIG_CC, *_COMPILE, "-mcpu=baseline", *headers, code, "-o", unit],
            [*ZIG_CC, "-shared", "-s", unit, *_LINK.get(sys.platform, []), "-o", built],
        ]
        for command in commands:
            subprocess.run(command, check=True)
        return built.replace(library)


def build_modules() -> bool:
    """Replace the compiled modules, and tell whether there are any. The sources work without."""
    folder: Path = _LOADER["BUILT"]
    folder.mkdir(exist_ok=True)
    libraries = []
    try:
        with ThreadPoolExecutor() as pool:
            libraries = list(pool.map(_build, compiled_sources() if can_compile() else []))
    except subprocess.CalledProcessError as error:
        print(error, file=sys.stderr)
    for stale in set(folder.glob("*.*")).difference(libraries):
        stale.unlink()
    if not libraries:
        print("The engine is not compiled, so large batches will be slower.", file=sys.stderr)
    return bool(libraries)


if __name__ == "__main__":
    sys.exit(not build_modules())
