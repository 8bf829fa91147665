"""Writes a site into a folder, in place of an earlier build."""

import json
import re
import shutil
from contextlib import suppress
from pathlib import Path

from winnable.site.build import RELEASE_PREFIX, WORKER, file_digest, site_files
from winnable.site.site import WINNABLE, Site

_RELEASE_FOLDER = re.compile(r"release-[0-9a-f]{12}")


def write_site(folder: Path, site: Site = WINNABLE) -> int:
    """Write the site, and count its files. Nothing is touched until all of it has been made."""
    files = site_files(site)
    outdated = [path for path in _built_earlier(folder) if path.as_posix() not in files]
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    for path in outdated:
        (folder / path).unlink()
        with suppress(OSError):
            (folder / path).parent.rmdir()
    current = {name.partition("/")[0] for name in files}
    for old in folder.iterdir():
        if _RELEASE_FOLDER.fullmatch(old.name) and old.name not in current:
            shutil.rmtree(old)
    return len(files)


def _built_earlier(folder: Path) -> list[Path]:
    """List the files that the last build wrote, and that the host has not changed since."""
    try:
        script = (folder / WORKER).read_bytes().removeprefix(RELEASE_PREFIX).decode()
        release = json.JSONDecoder().raw_decode(script)[0]
        listed = dict(release["files"], **release.get("uncached", {}))
    except (OSError, ValueError, LookupError, TypeError):
        return []
    paths = {folder / name / ("index.html" if name.endswith("/") else ""): name for name in listed}
    return [
        path.relative_to(folder)
        for path, name in paths.items()
        if path.resolve().is_relative_to(folder.resolve())
        and path.is_file()
        and file_digest(path.read_bytes()) == listed[name]
    ]
