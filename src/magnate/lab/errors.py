"""Why an experiment cannot run, or go on. Both survive the trip back from a worker."""

from magnate.editions import EditionDocument


class LabError(ValueError):
    """The experiment cannot be run as asked. The message says why."""


class BotFailure(RuntimeError):
    """A bot raised an exception or broke the rules.

    `scenario` is the text of a scenario file that leads up to it, and `seated` the bots by seat.
    """

    def __init__(
        self,
        message: str,
        bot: str,
        game: int,
        seated: list[str],
        scenario: str,
        edition: EditionDocument,
    ) -> None:
        super().__init__(message, bot, game, seated, scenario, edition)
        self.bot = bot
        self.game = game
        self.seated = seated
        self.scenario = scenario
        self.edition = edition

    def __str__(self) -> str:
        return str(self.args[0])
