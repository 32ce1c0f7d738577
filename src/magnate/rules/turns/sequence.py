"""Whose turn it is (T4), and the limit on rounds (E2)."""

from mypy_extensions import i64

from magnate.rules.edition import NONE
from magnate.rules.ledger.claims import lapse_salary
from magnate.rules.ledger.ending import end_game
from magnate.rules.ledger.parts import Ending
from magnate.rules.turns.state import Play, Step


def begin_turn(play: Play, seat: i64) -> None:
    play.turn = seat
    play.turns += 1
    play.doubles = 0
    play.rolls_again = False
    play.on_offer = NONE
    play.step = Step.ROLL
    if not play.ledger.settings.build_out_of_turn:
        play.ledger.sole_builder = seat
    play.ledger.listener.turn_began(seat, play.rounds + 1)


def pass_turn(play: Play) -> None:
    ledger = play.ledger
    seat = play.turn
    lapse_salary(ledger, seat)
    while True:
        seat = seat + 1 if seat + 1 < ledger.seats else i64(0)
        if seat == play.starter:
            play.rounds += 1
            if play.rounds == play.options.max_rounds:
                end_game(ledger, Ending.ROUNDS)
                return
        if not ledger.accounts[seat].out:
            begin_turn(play, seat)
            return
