"""Why an experiment cannot run, or go on. Both survive the trip back from a worker."""


class LabError(ValueError):
    """The experiment cannot be run as asked. The message says why."""


class BotFailure(RuntimeError):
    """A bot raised an exception or broke the rules. `scenario` is a file's text that shows it."""

    def __init__(self, message: str, bot: str, game: int, scenario: str) -> None:
        super().__init__(message, bot, game, scenario)
        self.message = message
        self.bot = bot
        self.game = game
        self.scenario = scenario

    def __str__(self) -> str:
        return self.message
