"""Compile the search kernel with Zig, as a native library and as WebAssembly."""

import platform
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "winnable"
KERNEL = PACKAGE / "solver" / "kernel"
GAME_FOLDERS = PACKAGE / "games"
ZIG_CC = [sys.executable, "-m", "ziglang", "cc"]
WARNINGS = ["-std=c11", "-Wall", "-Wextra", "-Werror"]

_COMMON = ["-ffreestanding", "-fno-stack-protector", "-fvisibility=hidden", "-s"]
# Zig would otherwise compile for the CPU it runs on, which crashes on older ones.
# The searches count bits all the time, and x86 has had an instruction for that since 2008.
_CPU = "baseline+popcnt" if platform.machine().lower() in ("x86_64", "amd64") else "baseline"
_NATIVE = ["-O3", "-shared", "-fPIC"]
if sys.platform == "linux":
    # Linking libc is slow, and here the loader finds memcpy and memset in the process.
    _NATIVE.append("-nostdlib")
_WASM = [
    "-O2",
    "-nostdlib",
    "--target=wasm32-freestanding",
    "-rdynamic",
    "-Wl,--no-entry",
    "-Wl,--export=__heap_base",
    "-Wl,-z,stack-size=262144",
]
# Vectors make the fair player over twice as fast. Safari has them from 16.4.
_WASM_CPUS = {
    "kernel.wasm": "mvp+bulk_memory+sign_ext+simd128",
    "kernel-plain.wasm": "mvp+bulk_memory+sign_ext",
}
LIBRARY = {"win32": "kernel.dll", "darwin": "kernel.dylib"}.get(sys.platform, "kernel.so")


def kernel_sources() -> list[Path]:
    """Return every C file of the kernel, the games' own too, in a fixed order."""
    return sorted([*KERNEL.rglob("*.c"), *GAME_FOLDERS.rglob("*.c")])


def _compile(flags: list[str], sources: list[Path], output: Path) -> None:
    # Built aside and renamed, since a running process may have the old library mapped.
    with tempfile.TemporaryDirectory(dir=output.parent) as scratch:
        built = Path(scratch, output.name)
        command = [*ZIG_CC, *WARNINGS, *_COMMON, *flags]
        subprocess.run([*command, "-I", KERNEL, *sources, "-o", built], check=True)
        built.replace(output)


def build_native(sources: list[Path], output: Path, cpu: str = _CPU) -> None:
    """Compile C files into a native library, as the kernel is compiled."""
    _compile([*_NATIVE, f"-mcpu={cpu}"], sources, output)


def source_digest() -> str:
    """Digest the kernel's C source, which a wheel lacks, alike on any system."""
    files = sorted(PACKAGE.rglob("*.[ch]"), key=Path.as_posix)
    return sha256("".join(file.read_text("utf-8") for file in files).encode()).hexdigest()


def build_kernel(out_dir: Path) -> None:
    """Write the native library and the WebAssembly into `out_dir`. A warning is an error."""
    out_dir.mkdir(parents=True, exist_ok=True)
    (out_dir / "source.sha256").write_text(source_digest())
    sources = kernel_sources()
    # The simulated players grade the catalog, so the page has no use for them.
    page_sources = [source for source in sources if source.parent.name != "players"]
    with ThreadPoolExecutor() as pool:
        builds = [pool.submit(build_native, sources, out_dir / LIBRARY)] + [
            pool.submit(_compile, [*_WASM, f"-mcpu={cpu}"], page_sources, out_dir / name)
            for name, cpu in _WASM_CPUS.items()
        ]
        for build in builds:
            build.result()


if __name__ == "__main__":
    build_kernel(PACKAGE / "solver" / "_built")
