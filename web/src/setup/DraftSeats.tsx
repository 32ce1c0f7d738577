import { createKeptStore, useStore } from "../app/store";
import { PAWNS } from "../art/Pawn";
import type { BotLevel } from "../generated/protocol";
import { useText } from "../i18n";
import { AddSeat } from "../seats/AddSeat";
import { type Seat, SeatList } from "../seats/SeatList";

function withSeat(seats: Seat[], bot: BotLevel | null): Seat[] {
  const pawn = PAWNS.find((free) => !seats.some((seat) => seat.pawn === free)) ?? PAWNS[0];
  return [...seats, { name: "", pawn, bot, extra_cash: 0, hints: false, auto_end: true }];
}

/** The players of the next game. A family that comes back finds its names still there. */
export const draftSeats = createKeptStore(
  "seats.v1",
  withSeat(withSeat(withSeat([], null), "normal"), "normal"),
);

export function DraftSeats() {
  const { t, edition } = useText();
  const seats = useStore(draftSeats);
  const change = (next: (now: Seat[]) => Seat[]) => draftSeats.set(next(draftSeats.get()));
  const lastLevel = seats.filter(({ bot }) => bot).at(-1)?.bot ?? "normal";

  function moveUp(seat: Seat) {
    const order = [...draftSeats.get()];
    const place = seats.indexOf(seat);
    order.splice(place - 1, 0, ...order.splice(place, 1));
    draftSeats.set(order);
  }

  return (
    <section class="panel stack">
      <div class="row">
        <h2 class="grow">{t("setup.players")}</h2>
        <span class="badge">
          {t("setup.seats_taken", { taken: seats.length, most: edition?.settings.max_players })}
        </span>
      </div>
      <SeatList
        seats={seats}
        marks={PAWNS}
        played
        isHost
        beforeGame
        isDraft
        mayEdit={() => true}
        onEdit={(seat, edit) =>
          change((now) =>
            now.map((each, place) => (place === seats.indexOf(seat) ? { ...each, ...edit } : each)),
          )
        }
        onRemove={(seat) => change((now) => now.filter((each) => each !== seat))}
        onMoveUp={moveUp}
      />
      <AddSeat
        seats={seats.length}
        onPerson={() => change((now) => withSeat(now, null))}
        onBot={() => change((now) => withSeat(now, lastLevel))}
      />
      <p class="muted">{t("setup.seat_hint")}</p>
    </section>
  );
}
