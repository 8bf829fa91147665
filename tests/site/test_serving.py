import gzip
import http.client
import re
import signal
import subprocess
import sys
import urllib.request

import pytest

from winnable.cli import main
from winnable.games.registry import GAME_NAMES
from winnable.locales import LANGUAGES
from winnable.site.build import site_files
from winnable.site.server import SiteServer


@pytest.fixture(scope="module")
def playing():
    command = [sys.executable, "-m", "winnable", "--port", "0", "--no-open"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as play:
        try:
            yield re.search(r"http://(127\.0\.0\.1:\d+)/", play.stdout.readline())[1]
        finally:
            play.send_signal(signal.SIGINT)
        assert (play.wait(30), play.stderr.read()) == (0, "")


def test_play_serves_the_game(playing):
    with urllib.request.urlopen(f"http://{playing}/?game=penguin") as reply:
        assert b"Content-Security-Policy" in reply.read()


def test_a_games_page_is_found_without_its_slash(playing):
    with urllib.request.urlopen(f"http://{playing}/penguin?deal=1") as reply:
        assert reply.url == f"http://{playing}/penguin/?deal=1"


@pytest.mark.parametrize("path", ["/pyproject.toml", "/../pyproject.toml", "/src/"])
def test_play_serves_only_the_site(playing, path):
    connection = http.client.HTTPConnection(playing)
    connection.request("GET", path)
    assert connection.getresponse().status == 404
    connection.close()


def test_a_taken_port_says_what_to_do(capsys):
    with SiteServer({}, 0) as other:
        assert main(["play", "--no-open", "--port", str(other.server_port)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "is in use" in line
    assert "--port" in line


def test_build_replaces_an_earlier_build_and_keeps_other_files(tmp_path):
    (tmp_path / "release-0123456789ab").mkdir()
    (tmp_path / "CNAME").write_text("mine")
    assert main(["build", str(tmp_path)]) == 0
    paths = [path for path in tmp_path.rglob("*") if path.is_file()]
    written = {path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in paths}
    assert written == site_files() | {"CNAME": b"mine"}
    assert not (tmp_path / "release-0123456789ab").exists()


def test_the_first_move_of_every_game_and_language_needs_at_most_300_kb():
    files = site_files()
    early = re.findall(
        r'rel="(?:preload|modulepreload|icon|manifest)" href="(.*?)"', files["index.html"].decode()
    )
    assert any(name.endswith(".wasm") for name in early)
    sizes = {name: len(gzip.compress(content)) for name, content in files.items()}
    shared = sum(sizes[name] for name in ["index.html", *early])
    # tests/browser/test_loading.py checks that a game needs no file but these and its own two.
    release = early[0].partition("/")[0]
    game = max(sizes[f"{release}/game-{name}.json"] for name in GAME_NAMES)
    words = max(sizes[f"{release}/words-{language}.json"] for language in LANGUAGES)
    assert shared + game + words <= 300_000
