import time
import zipfile
from pathlib import Path

VERSION_1 = Path(__file__).parent / "fixtures" / "catalog-v1.zip"
VERSION_2 = VERSION_1.with_name("catalog-v2.zip")
# Limits for `certify` that skip the hard deals.
QUICK = ("--short-nodes", 1000, "--nodes", 20_000, "--effort", 0.001)


def edited(path, member, edit, catalog=VERSION_1):
    """Copy a catalog to `path`, passing the text of one member through `edit`."""
    with zipfile.ZipFile(catalog) as source, zipfile.ZipFile(path, "w") as copy:
        for name in source.namelist():
            text = source.read(name).decode()
            if name == member:
                original, text = text, edit(text)
                assert text != original
            copy.writestr(name, text)
    return path


def decisions(csv):
    """Return a survey's rows without the times, which vary."""
    return [row.rsplit(",", 1)[0] for row in csv.read_text().splitlines()]


def without_times(fields):
    return {name: value for name, value in fields.items() if name != "seconds"}


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
