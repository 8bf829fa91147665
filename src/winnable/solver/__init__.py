"""The exact solver: is a position winnable, and how?"""

from winnable.engine.verdicts import Verdict
from winnable.solver.search import DEFAULT_MEMORY, DEFAULT_TIMEOUT
from winnable.solver.solution import Solution, solve

__all__ = ["DEFAULT_MEMORY", "DEFAULT_TIMEOUT", "Solution", "Verdict", "solve"]
