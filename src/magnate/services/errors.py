"""How a service refuses."""

from magnate.wire import Message


class ServiceError(ValueError):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
