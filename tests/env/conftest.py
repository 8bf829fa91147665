import gymnasium
import pytest

from winnable.env import IDS


@pytest.fixture(params=IDS.values())
def name(request):
    return f"winnable.env:{request.param}"


@pytest.fixture
def env(name):
    return gymnasium.make(name, render_mode="ansi").unwrapped
