"""The games for OpenSpiel. Importing this registers each as `trinketry_NAME`."""

from typing import Self

try:
    import pyspiel
except ModuleNotFoundError as error:
    if error.name != "pyspiel":
        raise
    raise ModuleNotFoundError(
        "trinketry.openspiel needs OpenSpiel: pip install 'trinketry[openspiel]'", name=error.name
    ) from None

from trinketry.engine.match import Match
from trinketry.engine.protocol import CHANCE, OVER, Game, State
from trinketry.engine.record import MAX_MOVES
from trinketry.games import GAMES

_MOST_POINTS = 100  # no solo game comes near it


def _kind(game: Game) -> pyspiel.GameType:
    kind = pyspiel.GameType
    return kind(
        short_name=f"trinketry_{game.name}",
        long_name=game.name,
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        # A state shows secret pieces. A fair search starts from one seat's view, which has none.
        information=kind.Information.PERFECT_INFORMATION,
        utility=kind.Utility.GENERAL_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=game.players[-1],
        min_num_players=game.players[0],
        provides_information_state_string=False,
        provides_information_state_tensor=False,
        provides_observation_string=False,
        provides_observation_tensor=False,
        parameter_specification={"players": game.usual_players, **{n: v[0] for n, v in game.options.items()}},
    )


class SpielGame(pyspiel.Game):
    """A game whose returns are shares of the win, or in solo the score as a fraction."""

    rules: Game

    def __init__(self, params: dict[str, int | str] | None = None) -> None:
        params = dict(params or {})
        self.options = {name: str(params[name]) for name in self.rules.options if name in params}
        players = int(params.get("players", self.rules.usual_players))
        Match.new(self.rules.name, players, 0, None, box=None, **self.options)  # ValueError names a bad table
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.rules.moves),
            max_chance_outcomes=len(self.rules.outcomes),
            num_players=players,
            min_utility=0.0,
            max_utility=1.0,
            max_game_length=MAX_MOVES,
        )
        super().__init__(_kind(self.rules), info, params)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, self.rules.new_state(self.num_players(), **self.options))


class _FastCopy:
    """Wraps a state so that OpenSpiel's deep copy uses the engine's own, much faster, copy."""

    def __init__(self, state: State) -> None:
        self.state = state

    def __deepcopy__(self, _memo: object) -> Self:
        return type(self)(self.state.copy())


class SpielState(pyspiel.State):
    """OpenSpiel numbers outcomes from 0, where the engine numbers them on from the moves."""

    def __init__(self, game: SpielGame, state: State) -> None:
        super().__init__(game)
        self._name, self._held = game.rules.name, _FastCopy(state)

    def current_player(self) -> int:
        actor = self._held.state.actor()
        special: dict[int, int] = {CHANCE: pyspiel.PlayerId.CHANCE, OVER: pyspiel.PlayerId.TERMINAL}
        return special.get(actor, actor)

    def is_terminal(self) -> bool:
        return self._held.state.actor() == OVER

    def chance_outcomes(self) -> list[tuple[int, float]]:
        outcomes, first = self._held.state.chances().outcomes, len(GAMES[self._name].moves)
        total = sum(weight for _, weight in outcomes)
        return [(step - first, weight / total) for step, weight in outcomes]

    def returns(self) -> list[float]:
        state = self._held.state
        winners = state.winners()
        if state.players == 1:
            return [state.scores()[0] / _MOST_POINTS if winners else 0.0]
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(state.players)]

    def _legal_actions(self, _player: int) -> list[int]:
        return self._held.state.legal()

    def _apply_action(self, action: int) -> None:
        state = self._held.state
        state.push(action + len(GAMES[self._name].moves) if state.actor() == CHANCE else action)

    def _action_to_string(self, player: int, action: int) -> str:
        game = GAMES[self._name]
        return game.outcomes[action] if player == pyspiel.PlayerId.CHANCE else game.moves[action]

    def __str__(self) -> str:
        return repr(vars(self._held.state))


for _rules in GAMES.values():
    pyspiel.register_game(_kind(_rules), type(f"Spiel{_rules.name.title()}", (SpielGame,), {"rules": _rules}))


def load(name: str, players: int, **options: str) -> SpielGame:
    """Return a table of the named game, with the built-in box. ValueError names a bad set-up."""
    Match.new(name, players, 0, None, box=None, **options)
    game: SpielGame = pyspiel.load_game(f"trinketry_{name}", {"players": players, **options})
    return game
