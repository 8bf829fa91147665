"""Assembles the static site. Every address in it is relative, so it works below any path."""

import base64
import hashlib
import json
import re
import shutil
from pathlib import Path

from winnable.app.dealer import ABSENT, FAIR_MARKS, MARKS
from winnable.art import icon_png, icon_svg
from winnable.catalogs import daily
from winnable.catalogs.catalog import shipped
from winnable.coach.fair_player import network_file
from winnable.engine.rules import Rules
from winnable.games.levels import LEVELS
from winnable.games.registry import GAMES, family_of
from winnable.site.guides import guide_files
from winnable.site.index_page import BAR_COLOUR, BUILT, description, render_index, render_rescue
from winnable.site.page_messages import first_and_later, game_texts
from winnable.site.proofs import hard_proofs
from winnable.site.python_bundle import bundles, game_sources
from winnable.solver import native
from winnable.solver.networks import network_of

Files = dict[str, bytes]

_RELEASE_FOLDER = re.compile(r"release-[0-9a-f]{12}")
_UNNAMED_RELEASE = "release-" + "0" * 12


def site_files() -> Files:
    """Return the whole site by path, in an order that is safe to publish in."""
    assets = _assets()
    pages = guide_files() | _app_files() | {"rescue.html": render_rescue().encode()}
    pages["index.html"] = render_index(_UNNAMED_RELEASE).encode()
    worker = (BUILT / "offline.worker.js").read_bytes()
    digest = hashlib.sha256(worker)
    for name, content in sorted((assets | pages).items()):
        digest.update(name.encode() + hashlib.sha256(content).digest())
    release = "release-" + digest.hexdigest()[:12]
    pages["index.html"] = pages["index.html"].replace(_UNNAMED_RELEASE.encode(), release.encode())
    files = {f"{release}/{name}": content for name, content in assets.items()} | pages
    cached = {"./" if name == "index.html" else name: _digest(files[name]) for name in files}
    files["offline.js"] = b"const RELEASE=%s;%s" % (
        _json({"hash": release, "files": cached}),
        worker,
    )
    return files


def write_site(folder: Path) -> int:
    """Write the site into `folder`, in place of an earlier build, and count its files."""
    files = site_files()
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    current = {name.partition("/")[0] for name in files}
    for old in folder.iterdir():
        if _RELEASE_FOLDER.fullmatch(old.name) and old.name not in current:
            shutil.rmtree(old)
    return len(files)


def catalog_indexes() -> dict[str, str]:
    """Return what the page's dealer knows of the catalog: each game's marks by deal number."""
    return {rules.name: _catalog_index(rules.name) for rules in GAMES}


def _assets() -> Files:
    core, extras, readers = bundles()
    return {
        "micropython.js": (BUILT / "micropython.js").read_bytes(),
        "micropython.wasm": (BUILT / "micropython.wasm").read_bytes(),
        "coach.js": (BUILT / "coach.js").read_bytes(),
        "records.js": (BUILT / "records.js").read_bytes(),
        "paste.js": (BUILT / "paste.js").read_bytes(),
        "feedback.js": (BUILT / "feedback.js").read_bytes(),
        "coach.css": (BUILT / "coach.css").read_bytes(),
        "solver.worker.js": (BUILT / "solver.worker.js").read_bytes(),
        **{path.name: path.read_bytes() for path in sorted(native.BUILT.glob("*.wasm"))},
        **{network_file(rules): network_of(rules) for rules in GAMES if network_of(rules)},
        "core.json": _json(core),
        "extras.json": _json({"sources": extras, "texts": first_and_later()[1]}),
        "readers.json": _json({"sources": readers, "texts": {}}),
        "daily.json": _json({rules.name: daily.schedule(rules.name) for rules in GAMES}),
        **{f"game-{rules.name}.json": _game_file(rules) for rules in GAMES},
        **{name: _json(proofs) for name, proofs in hard_proofs().items()},
    }


def _game_file(rules: Rules) -> bytes:
    """Return all that the page needs to open one game, beside what every game needs."""
    family = family_of(rules)
    levels = _catalog_index(rules.name)
    return _json({"sources": game_sources(family), "texts": game_texts(family), "levels": levels})


def _catalog_index(game: str) -> str:
    levels = {
        entry.deal: (FAIR_MARKS if entry.fair_proof else MARKS)[LEVELS.index(entry.level)]
        for entry in shipped().entries(game)
    }
    return "".join(levels.get(deal, ABSENT) for deal in range(1, max(levels) + 1))


def _app_files() -> Files:
    sizes = (192, 512)
    manifest = {
        "name": "Winnable",
        "description": description(),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": BAR_COLOUR,
        "theme_color": BAR_COLOUR,
        "icons": [
            {"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": purpose}
            for n in sizes
            for purpose in ("any", "maskable")
        ],
    }
    return {f"icon-{size}.png": icon_png(size) for size in (180, *sizes)} | {
        "guide.js": (BUILT / "guide.js").read_bytes(),
        "icon.svg": icon_svg().encode(),
        "manifest.webmanifest": _json(manifest),
        "notices.txt": (Path(__file__).parent / "notices.txt").read_bytes(),
    }


def _digest(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()[:16]


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
