import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAsync } from "../../app/useAsync";
import { SquareIcon } from "../../art/SquareIcon";
import { useTable } from "../../backend";
import { DeedCard, deedAt, HOTEL } from "../../board";
import type { DeedView } from "../../generated/protocol";
import { useText } from "../../i18n";
import { NOTHING, offerLine } from "../../play/trade/terms";
import { Button, Dialog, Icon, type IconName, Note } from "../../ui";
import { useBank } from "../context";
import { type Chip, Chips } from "../parts/Chips";
import { SumPad } from "../parts/SumPad";
import { Terminal } from "../parts/Terminal";
import { hammerDown } from "../pending/hammer";
import { tradeEntry } from "./TradeSheet";

const TOTALS = Array.from({ length: 11 }, (_, above) => above + 2);
const ICONS = {
  buy: "card",
  rent: "cash",
  build: "home",
  sell: "minus",
  mortgage: "lock",
  redeem: "again",
  trade: "swap",
} satisfies Record<string, IconName>;

type Mode = keyof typeof ICONS | "auction";

/** One thing to do with a deed: what it has to ask first, and the cards that confirm it. */
interface Job {
  asks?: ComponentChildren;
  terminal: ComponentChildren;
}

export function useHotelAfter(): number {
  return Number(useTable().view.options.hotel_after || HOTEL - 1);
}

function usePurchase(square: number, mode: Mode): Job {
  const { t } = useText();
  const { handled, playing, isBanker, enter, close } = useBank();
  const { view } = useTable();
  const [bid, setBid] = useState<number | null>(null);
  const opening = `table auction ${square}`;
  if (mode === "buy") {
    const buy = (seat: string) => [`${seat} buy ${square}`];
    return {
      terminal: <Terminal accounts={handled} actions={buy} prompt={t("banker.touch.buyer")} />,
    };
  }
  const live = (
    <Button wide icon="phone" onPress={() => enter([opening]).then(close)}>
      {t(isBanker ? "banker.auction.live" : "banker.auction.ask")}
    </Button>
  );
  if (!isBanker) return { terminal: live };
  return {
    asks: (
      <>
        <SumPad label={t("banker.auction.winning_bid")} value={bid} onChange={setBid} eager />
        {view.seats.some(({ device }) => device !== view.host) && live}
      </>
    ),
    terminal: (
      <Terminal
        plain
        accounts={playing}
        actions={(seat) => [opening, ...hammerDown(playing, seat, bid)]}
        prompt={t("banker.touch.winner")}
        missing={!bid && t("banker.auction.type_bid")}
      />
    ),
  };
}

function useRent({ square, owner, by_dice }: DeedView): Job {
  const { t } = useText();
  const { handled, playing } = useBank();
  const [total, setTotal] = useState<number>();
  const payers = (handled.includes(owner) ? playing : handled).filter((seat) => seat !== owner);
  return {
    asks: by_dice && (
      <Chips
        headed
        kind="numbers"
        label={t("banker.rent.dice")}
        chips={TOTALS.map((value) => ({ value, label: value }))}
        value={total}
        onChange={setTotal}
      />
    ),
    terminal: (
      <Terminal
        accounts={payers}
        actions={(seat) => [[seat, "rent", square, total ?? ""].join(" ").trim()]}
        prompt={t("banker.touch.rent", { seat: owner })}
        missing={by_dice && !total && t("banker.rent.tap_dice")}
      />
    ),
  };
}

function useBuilding({ square, owner, level: built, whole_group }: DeedView): Job {
  const { t, say, word } = useText();
  const { ask, edition } = useTable();
  const { game } = useBank();
  const hotelAfter = useHotelAfter();
  const [level, setLevel] = useState(0);
  const group = edition.squares[square]?.group ?? "";
  const { value, loading } = useAsync(
    async () =>
      level ? (await ask({ type: "plan_building", seat: owner, group, level })).plan : undefined,
    [level, JSON.stringify(game.deeds)],
  );
  const plan = level && !loading ? value : undefined;
  const steps = plan?.steps.map(({ action }) => action) ?? [];
  const levels = [...Array.from({ length: hotelAfter }, (_, below) => below + 1), HOTEL];
  const { houses, hotels } = game.stock;
  const why = plan?.refusal && say(plan.refusal);
  return {
    asks: (
      <>
        {whole_group && (
          <Chips
            headed
            kind="numbers"
            label={t("banker.build.whole_group")}
            chips={levels
              .filter((each) => each > built)
              .map((each) => ({ value: each, label: each === HOTEL ? word("Hotel") : each }))}
            value={level}
            onChange={(chosen) => setLevel(chosen === level ? 0 : chosen)}
          />
        )}
        {why && steps.length > 0 && <Note tone="warn">{why}</Note>}
        {houses !== null && (
          <p class="muted">
            {t(hotels === null ? "play.stock_pieces" : "play.stock", { houses, hotels })}
          </p>
        )}
      </>
    ),
    terminal: (
      <Terminal
        accounts={[owner]}
        actions={() => (level ? steps : [`${owner} build ${square}`])}
        prompt={t("banker.touch.owner")}
        missing={level > 0 && steps.length === 0 && (why || t("ui.loading"))}
      />
    ),
  };
}

function useSale({ square, owner }: DeedView): Job {
  const { t } = useText();
  const { handled, playing, open } = useBank();
  const [price, setPrice] = useState<number | null>(null);
  const buyers = (handled.includes(owner) ? playing : handled).filter((seat) => seat !== owner);
  const terms = (buyer: string) => ({
    sender: buyer,
    addressee: owner,
    give: { ...NOTHING, cash: price ?? 0 },
    get: { ...NOTHING, deeds: [square] },
  });
  return {
    asks: (
      <>
        <SumPad label={t("banker.trade.price")} value={price} onChange={setPrice} eager />
        <Button icon="swap" onPress={() => open({ type: "trade", terms: terms(buyers[0] ?? "") })}>
          {t("banker.trade.bigger")}
        </Button>
      </>
    ),
    terminal: (
      <Terminal
        plain
        accounts={buyers}
        actions={(buyer) => tradeEntry(offerLine(terms(buyer)))}
        prompt={t("banker.touch.buyer")}
        missing={!price && t("banker.trade.type_price")}
      />
    ),
  };
}

interface FrameProps {
  square: number;
  modes: Mode[];
  mode: Mode;
  onMode: (mode: Mode) => void;
  job: Job;
}

function Frame({ square, modes, mode, onMode, job }: FrameProps) {
  const text = useText();
  const { t } = text;
  const { position, isBanker, open, close } = useBank();
  const chips: Chip<Mode>[] = modes.map((value) => ({
    value,
    label: t(`banker.mode.${value}`),
    picture: value === "auction" ? <SquareIcon name="gavel" /> : <Icon name={ICONS[value]} />,
  }));
  return (
    <Dialog
      title={text.square(square)}
      class="bank-sheet bank-tall"
      onClose={close}
      footer={job.terminal}
    >
      {modes.length > 1 && (
        <Chips kind="modes" label={t("banker.mode")} chips={chips} value={mode} onChange={onMode} />
      )}
      {job.asks}
      <DeedCard {...position} square={square} hotelAfter={useHotelAfter()} />
      {isBanker && (
        <Button variant="quiet" icon="edit" onPress={() => open({ type: "box", square })}>
          {t("banker.box.differs")}
        </Button>
      )}
    </Dialog>
  );
}

function Unowned({ square }: { square: number }) {
  const { view } = useTable();
  const [mode, onMode] = useState<Mode>("buy");
  const modes: Mode[] = view.options.auctions === "off" ? ["buy"] : ["buy", "auction"];
  return <Frame {...{ square, modes, mode, onMode }} job={usePurchase(square, mode)} />;
}

function Owned({ deed }: { deed: DeedView }) {
  const { t } = useText();
  const { choices } = useBank();
  const { square, owner } = deed;
  const owners = (["build", "sell", "mortgage", "redeem"] as const).filter((verb) =>
    choices(owner, verb).some((choice) => choice.square === square),
  );
  const modes: Mode[] = ["rent", ...owners, "trade"];
  const [wanted, onMode] = useState<Mode>("redeem");
  const mode = modes.includes(wanted) ? wanted : "rent";
  const jobs: Partial<Record<Mode, Job>> = {
    rent: useRent(deed),
    build: useBuilding(deed),
    trade: useSale(deed),
  };
  const terminal = (
    <Terminal
      accounts={[owner]}
      actions={() => [`${owner} ${mode} ${square}`]}
      prompt={t("banker.touch.owner")}
    />
  );
  return <Frame {...{ square, modes, mode, onMode }} job={jobs[mode] ?? { terminal }} />;
}

/** Everything about one deed. It opens on the commonest job: buying it, or its rent. */
export function DeedSheet({ square }: { square: number }) {
  const deed = deedAt(useBank().position, square);
  return deed ? <Owned deed={deed} /> : <Unowned square={square} />;
}
