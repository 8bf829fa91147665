"""Any game of the registry as a Gymnasium environment."""

import copy
from typing import Any, Self, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from winnable.engine.errors import WinnableError, quoted
from winnable.engine.rules import Position
from winnable.engine.session import Session
from winnable.engine.view import View, still_unseen, view_of
from winnable.env.actions import Actions
from winnable.env.deals import choose_deal
from winnable.env.listing import listing
from winnable.env.observations import card_codes, observation_space, observe
from winnable.env.picture import picture
from winnable.games.registry import rules_of

Observation = NDArray[np.int8]
Info = dict[str, Any]


class SolitaireEnv(gymnasium.Env[Observation, SupportsIndex]):
    """One game, without undo, for an agent that knows only the cards that it has seen.

    It keeps no history, so a step costs the same however many came before.
    """

    # Gymnasium declares this as an instance variable, but reads it from the class.
    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}  # noqa: RUF012

    def __init__(self, game: str, render_mode: str | None = None) -> None:
        modes = self.metadata["render_modes"]
        if render_mode is not None and render_mode not in modes:
            raise WinnableError(
                f"unknown render mode {quoted(render_mode)} (choose from {', '.join(modes)})"
            )
        self._rules = rules_of(game)
        self._actions = Actions(self._rules)
        self._position: Position | None = None
        space = observation_space(self._rules)
        self._shape = space.shape
        self.game = self._rules.name
        self.render_mode = render_mode
        self.observation_space = space
        self.action_space = gymnasium.spaces.Discrete(len(self._actions))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Start from `options["deal"]`, else deal number `seed`, else a seeded shuffle."""
        super().reset(seed=seed)
        record = choose_deal(self._rules, seed, options or {}, self.np_random)
        positions = Session(record).positions
        self._hide(view_of(positions).unseen)
        self._arrive(positions[-1])
        return observe(positions[-1], self._codes, self._shape), self._info(illegal=False)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """Make a move. One that the mask does not mark changes nothing and earns nothing."""
        position, move = self._started(), self._actions.move_of(action)
        # The mask decides, because the engine's refusal would say where an unseen card lies.
        illegal = not self._mask[action]
        reward = 0.0
        if not illegal:
            position, before = position.play(move), self._home
            unseen = still_unseen(self._unseen, position) if self._unseen else self._unseen
            if len(unseen) < len(self._unseen):
                self._hide(unseen)
            self._arrive(position)
            reward = (self._home - before) / 52 + self._won
        observation = observe(position, self._codes, self._shape)
        return observation, reward, self._over, False, self._info(illegal=illegal)

    def render(self) -> Any:
        """Return text for `ansi`, and an array of pixels for `rgb_array`."""
        if self.render_mode is None:
            return None
        view = self._view()
        return listing(view) if self.render_mode == "ansi" else picture(view.position)

    def action_masks(self) -> NDArray[np.bool_]:
        """Return the mask as Booleans, under the name that sb3-contrib calls."""
        self._started()
        return np.frombuffer(self._mask.copy(), np.bool_)

    def action_of(self, move: str) -> int:
        """Return the action that makes a move such as `7D-7` or `draw`."""
        return self._actions.action_of(move)

    def move_of(self, action: SupportsIndex) -> str:
        """Return the move that an action makes."""
        return self._actions.move_of(action)

    def view_line(self) -> str:
        """Return the position line, with `??` for each unseen card."""
        return self._view().line()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        # These never change, and are most of what a tree search would pay to copy.
        for shared in (self._rules, self._actions, self._position):
            memo[id(shared)] = shared
        twin = memo[id(self)] = copy.copy(self)
        twin.__dict__ = copy.deepcopy(self.__dict__, memo)
        return twin

    def _started(self) -> Position:
        if self._position is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._position

    def _view(self) -> View:
        return View(self._started(), self._unseen)

    def _hide(self, unseen: frozenset[int]) -> None:
        self._unseen = unseen
        self._codes = card_codes(unseen)

    def _arrive(self, position: Position) -> None:
        self._position = position
        self._home = sum([len(position.piles[home]) for home in self._rules.homes])
        self._won = position.won
        moves = [] if self._won else position.legal_moves()
        self._mask = self._actions.mask(moves)
        self._over = not moves

    def _info(self, *, illegal: bool) -> Info:
        mask = np.frombuffer(self._mask.copy(), np.int8)
        return {"action_mask": mask, "won": self._won, "illegal": illegal}
