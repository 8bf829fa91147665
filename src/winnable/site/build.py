"""Assembles the static site. Every address in it is relative, so it works below any path."""

import base64
import hashlib
import json
from pathlib import Path

from winnable.app.dealer import ABSENT, FAIR_MARKS, MARKS
from winnable.catalogs import daily
from winnable.catalogs.catalog import shipped
from winnable.coach.fair_player import network_file
from winnable.engine.rules import Rules
from winnable.games.levels import LEVELS
from winnable.games.registry import GAMES, family_of
from winnable.locales import LANGUAGES
from winnable.site import listing
from winnable.site.guides import guide_files
from winnable.site.labels import Labels
from winnable.site.page_messages import script_texts
from winnable.site.pages import BUILT, Pages
from winnable.site.pictures import icons
from winnable.site.proofs import hard_proofs
from winnable.site.python_bundle import bundles, game_sources
from winnable.site.site import STYLESHEET, WINNABLE, Site
from winnable.solver import native
from winnable.solver.networks import network_of

Files = dict[str, bytes]

WORKER = "offline.js"
# The worker's script begins with this, and then JSON that lists every other file of the site.
RELEASE_PREFIX = b"const RELEASE="

_UNNAMED_RELEASE = "release-" + "0" * 12
_BUNDLED = (
    "micropython.js",
    "micropython.wasm",
    "coach.js",
    "records.js",
    "paste.js",
    "feedback.js",
    "extras.css",
    "solver.worker.js",
)


def site_files(site: Site = WINNABLE) -> Files:
    """Return the whole site by path, in an order that is safe to publish in."""
    pages = Pages(site, _UNNAMED_RELEASE)
    tables = {"index.html": pages.table(), "rescue.html": pages.rescue()}
    tables |= {f"{game.name}/index.html": pages.table(game) for game in site.games}
    assets = _assets(site) | _word_files(site, pages.labels)
    others = guide_files(site) | _app_files(site)
    worker = (BUILT / "offline.worker.js").read_bytes()
    digest = hashlib.sha256(worker + _json(tables))
    for name, content in sorted((assets | others).items()):
        digest.update(name.encode() + hashlib.sha256(content).digest())
    release = "release-" + digest.hexdigest()[:12]
    files = {f"{release}/{name}": content for name, content in assets.items()} | others
    files |= {
        name: page.replace(_UNNAMED_RELEASE, release).encode() for name, page in tables.items()
    }
    uncached = listing.for_crawlers(site)
    listed = {
        "hash": release,
        "files": {n.removesuffix("index.html") or "./": file_digest(c) for n, c in files.items()},
        "uncached": {name: file_digest(content) for name, content in uncached.items()},
    }
    return uncached | files | {WORKER: b"%s%s;%s" % (RELEASE_PREFIX, _json(listed), worker)}


def file_digest(content: bytes) -> str:
    """Return the start of a file's SHA-256, by which the service worker knows it."""
    return base64.b64encode(hashlib.sha256(content).digest()).decode()[:16]


def catalog_indexes() -> dict[str, str]:
    """Return what the page's dealer knows of the catalog: each game's marks by deal number."""
    return {rules.name: _catalog_index(rules.name) for rules in GAMES}


def _assets(site: Site) -> Files:
    core, extras, readers = bundles(site)
    return {
        **{name: (BUILT / name).read_bytes() for name in _BUNDLED},
        **{path.name: path.read_bytes() for path in sorted(native.BUILT.glob("*.wasm"))},
        **{network_file(rules): network_of(rules) for rules in site.games if network_of(rules)},
        "core.json": _json(core),
        "extras.json": _json(extras),
        "readers.json": _json(readers),
        "daily.json": _json({rules.name: daily.schedule(rules.name) for rules in site.games}),
        **{f"game-{rules.name}.json": _game_file(rules) for rules in site.games},
        **{name: _json(proofs) for name, proofs in hard_proofs(site.games).items()},
    }


def _word_files(site: Site, labels: Labels) -> Files:
    files = {}
    for language in LANGUAGES:
        first, later = script_texts(language, site)
        for name, texts in (("words", first), ("more-words", later)):
            labelled = labels.in_language(language, later=texts is later)
            files[f"{name}-{language}.json"] = _json({"texts": texts, "labels": labelled})
    return files


def _game_file(rules: Rules) -> bytes:
    """Return all that the page needs to open one game, beside what every game needs."""
    return _json({"sources": game_sources(family_of(rules)), "levels": _catalog_index(rules.name)})


def _catalog_index(game: str) -> str:
    levels = {
        entry.deal: (FAIR_MARKS if entry.fair_proof else MARKS)[LEVELS.index(entry.level)]
        for entry in shipped().entries(game)
    }
    return "".join(levels.get(deal, ABSENT) for deal in range(1, max(levels) + 1))


def _app_files(site: Site) -> Files:
    return {
        **icons(site),
        **({STYLESHEET: site.stylesheet} if site.stylesheet else {}),
        "guide.js": (BUILT / "guide.js").read_bytes(),
        "manifest.webmanifest": _json(listing.manifest(site)),
        "notices.txt": (Path(__file__).parent / "notices.txt").read_bytes(),
    }


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
