import { useText } from "../i18n";
import { Button } from "../ui";

interface AddSeatProps {
  seats: number;
  onPerson: () => unknown;
  /** Left out where bots cannot be added. */
  onBot?: (() => unknown) | undefined;
}

export function AddSeat({ seats, onPerson, onBot }: AddSeatProps) {
  const { t, edition } = useText();
  const most = edition?.settings.max_players ?? 0;
  const off = seats >= most && t("seat.full", { most });
  return (
    <div class="row seat-add">
      <Button icon="plus" repeatable off={off} label={t("seat.add_person")} onPress={onPerson}>
        {t("seat.person")}
      </Button>
      {onBot && (
        <Button icon="plus" repeatable off={off} label={t("seat.add_bot")} onPress={onBot}>
          {t("seat.bot")}
        </Button>
      )}
    </div>
  );
}
