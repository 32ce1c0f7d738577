"""The queries that both kinds of table answer."""

from typing import Literal, NotRequired

from magnate.tables.protocol.views import Entry
from magnate.wire import TypedDict


class LogQuery(TypedDict):
    """The latest entries of the present game that have events, up to version `before`."""

    type: Literal["log"]
    before: NotRequired[int]  # exclusive; default: all


class LogResult(TypedDict):
    type: Literal["log"]
    entries: list[Entry]  # oldest first
    more: bool  # there are older ones


class ExportQuery(TypedDict):
    type: Literal["export"]


class ExportResult(TypedDict):
    type: Literal["export"]
    filename: str
    text: str  # JSON: save it as UTF-8


TableQuery = LogQuery | ExportQuery
TableResult = LogResult | ExportResult
