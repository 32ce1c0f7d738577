"""The views, commands and queries of a played game."""

from typing import Literal, NotRequired

from magnate.tables.protocol.clock import Countdown
from magnate.views.types import Choice, GameView, Plan, TradePreview
from magnate.wire import Message, TypedDict

Motion = Literal["finish", "timer", "take_back"]


class DiceView(TypedDict):
    commitment: str  # SHA-256 of the secret, shown from the lobby on
    entropy: list[str]  # what the devices added before the start
    secret: str | None  # once the game is over


class VoteView(TypedDict):
    """One "no" ends it, and so does its clock. Bots, and the turn clock, wait meanwhile."""

    motion: Motion
    seat: str | None  # who asked; None for a host who has no seat in the game
    question: Message
    waiting: list[str]  # the seats that have yet to agree
    clock: Countdown


class Slip(TypedDict):
    """The last thing a person did, while no dice or card have been shown since."""

    seat: str
    action: str


class GameMatchView(TypedDict):
    kind: Literal["game"]
    game: GameView
    decision: int  # the version at which the present question arose; one auction is one question
    clock: Countdown | None  # the turn or auction clock, for the people in `game.waiting`
    standing_in: list[str]  # people's seats that a bot is playing for now
    ends_itself: bool  # this turn is about to end without a tap; `end` is still accepted
    vote: VoteView | None
    slip: Slip | None  # its seat may propose `take_back`
    stalled: bool  # nothing has moved for many rounds: offer to propose `finish`
    finishing: bool  # the game ends by score as soon as the present square is settled


class SeatHand(TypedDict):
    seat: str
    choices: list[Choice]
    standing_bid: int | None


class GameHand(TypedDict):
    kind: Literal["game"]
    seats: list[SeatHand]  # those of this device


class Act(TypedDict):
    """One line of the notation, seat included and without dice: "A roll", "B bid 120"."""

    type: Literal["act"]
    action: str


class ActPlan(TypedDict):
    """The actions of a confirmed `Plan`, all of one seat. All are done, or none."""

    type: Literal["act_plan"]
    actions: list[str]


class StandingBid(TypedDict):
    """Bid for this seat in the present auction, up to `limit`, and then pass. None cancels."""

    type: Literal["standing_bid"]
    seat: str
    limit: int | None


class Propose(TypedDict):
    """Ask the other people still in the game; bots and absent people agree.

    `finish` ends the game by score, `timer` does so in `minutes` (0 stops the game clock), and
    `take_back` undoes the view's `slip`. It passes at once when there is nobody else to ask.
    """

    type: Literal["propose"]
    motion: Motion
    minutes: NotRequired[int]


class Vote(TypedDict):
    """For all of this device's seats. The asker withdraws with `agree: false`."""

    type: Literal["vote"]
    agree: bool


class TakeOver(TypedDict):
    """Take a seat back from its stand-in. Connecting or acting does so too."""

    type: Literal["take_over"]
    seat: str


GameCommand = Act | ActPlan | StandingBid | Propose | Vote | TakeOver


class WhyNotQuery(TypedDict):
    type: Literal["why_not"]
    action: str


class WhyNotResult(TypedDict):
    type: Literal["why_not"]
    refusal: Message | None


class PreviewQuery(TypedDict):
    type: Literal["preview"]
    action: str  # an `offer` line


class PreviewResult(TypedDict):
    type: Literal["preview"]
    preview: TradePreview


class PlanBuildingQuery(TypedDict):
    """Build to `level` on every street of a group."""

    type: Literal["plan_building"]
    seat: str
    group: str
    level: int


class PlanRaisingQuery(TypedDict):
    """Raise `amount` more cash."""

    type: Literal["plan_raising"]
    seat: str
    amount: int


class PlanResult(TypedDict):
    type: Literal["plan_building", "plan_raising"]
    plan: Plan


class AdviceQuery(TypedDict):
    """Coach: "what would you do?", for one of this device's seats."""

    type: Literal["advice"]
    seat: str


class AdviceResult(TypedDict):
    type: Literal["advice"]
    action: str | None  # None when there is nothing to do
    reason: Message


class TradeChancesQuery(TypedDict):
    """Coach. `action` is an `offer` line, made or not."""

    type: Literal["trade_chances"]
    action: str


class TradeChancesResult(TypedDict):
    type: Literal["trade_chances"]
    before: dict[str, float]  # each seat's chance of winning, from 0 to 1
    after: dict[str, float]


class ReviewQuery(TypedDict):
    type: Literal["review"]


class WorthPoint(TypedDict):
    step: int  # as in `FrameQuery`
    round: int
    worth: dict[str, int]  # each seat's score


class DeedRent(TypedDict):
    square: int
    rent: int  # earned in all
    visits: int  # how often it was paid


class ReviewResult(TypedDict):
    type: Literal["review"]
    steps: int  # how many actions the game has had
    worth: list[WorthPoint]  # at the start, as each round begins, and now
    rents: list[DeedRent]  # the highest first
    dice: list[int]  # how often each total from 2 to 12 was thrown
    expected_dice: list[float]


class FrameQuery(TypedDict):
    """For a replay: the positions after `step` actions (0 is the start) and the next few."""

    type: Literal["frames"]
    step: int
    count: NotRequired[int]  # 1 to 100; default 1


class Frame(TypedDict):
    step: int
    action: str | None  # the one that led here
    events: list[Message]
    game: GameView


class FrameResult(TypedDict):
    type: Literal["frames"]
    steps: int
    frames: list[Frame]


class CoachReviewQuery(TypedDict):
    """Coach, once the game is over. It takes some seconds."""

    type: Literal["coach_review"]
    seat: NotRequired[str]  # whose decisions to judge; default: all the people's


class ChancePoint(TypedDict):
    step: int
    round: int
    chances: dict[str, float]


class CostlyDecision(TypedDict):
    step: int  # the frame in which it was taken
    round: int
    seat: str
    played: str
    better: str
    cost: float  # in chance of winning
    reason: Message


class CoachReviewResult(TypedDict):
    type: Literal["coach_review"]
    chances: list[ChancePoint]
    decisions: list[CostlyDecision]  # at most three, the costliest first


GameQuery = (
    WhyNotQuery
    | PreviewQuery
    | PlanBuildingQuery
    | PlanRaisingQuery
    | AdviceQuery
    | TradeChancesQuery
    | ReviewQuery
    | FrameQuery
    | CoachReviewQuery
)
GameResult = (
    WhyNotResult
    | PreviewResult
    | PlanResult
    | AdviceResult
    | TradeChancesResult
    | ReviewResult
    | FrameResult
    | CoachReviewResult
)
