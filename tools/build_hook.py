"""The hatchling hook that builds all that is compiled, with no system compiler or Node."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilderConfig
from packaging.tags import platform_tags, sys_tags

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src" / "winnable"


class BuildHook(BuildHookInterface[WheelBuilderConfig]):
    """Fills the package's `_built` folders."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # Hatchling loads this file by its path, which leaves its neighbours unimportable.
        sys.path.insert(0, str(ROOT))
        from tools.build_kernel import build_kernel
        from tools.build_messages import build_messages
        from tools.build_modules import build_modules
        from tools.build_page import build_page

        build_kernel(PACKAGE / "solver" / "_built")
        build_messages()
        build_page(PACKAGE / "site" / "_built")
        build_data["pure_python"] = False
        # The kernel is loaded through ctypes, so only compiled modules tie a wheel to one Python.
        own = next(iter(sys_tags()))
        python = f"{own.interpreter}-{own.abi}" if build_modules() else "py3-none"
        build_data["tag"] = f"{python}-{platform_tag()}"


def platform_tag() -> str:
    """Return the wheel tag of this operating system and processor."""
    # The others promise a C library, which only an audit of the wheel can establish.
    return next(tag for tag in platform_tags() if not tag.startswith(("manylinux", "musllinux")))
