"""Tells two copies of Winnable apart, which its version number does not."""

from hashlib import sha256
from pathlib import Path


def fingerprint_of(package: Path) -> str:
    """Digest the Python source, the fair player's weights and the kernel, alike on any system."""
    # A wheel has no C source, and its native library suits one system.
    files = [package / "solver" / "_built" / "source.sha256"]
    files += [*package.rglob("[!.]*.py"), *package.rglob("[!.]*.weights")]
    digest = sha256()
    for name in sorted(file.relative_to(package).as_posix() for file in files):
        # Git may check text out with Windows line ends.
        digest.update(name.encode() + (package / name).read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:8]


# Taken once, since a worker goes on running the code that it loaded when its files are replaced.
FINGERPRINT = fingerprint_of(Path(__file__).parent.parent)
