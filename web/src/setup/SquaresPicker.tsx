import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { Button, Dialog } from "../ui";

interface SquaresPickerProps {
  title: string;
  squares: number[];
  onClose: (squares: number[]) => void;
}

export function SquaresPicker({ title, squares, onClose }: SquaresPickerProps) {
  const { t, square: name, edition } = useText();
  const [picked, setPicked] = useState(squares);
  const close = () => onClose([...picked].sort((a, b) => a - b));
  const toggle = (square: number) =>
    setPicked(
      picked.includes(square) ? picked.filter((each) => each !== square) : [...picked, square],
    );
  const done = (
    <Button variant="primary" onPress={close}>
      {t("ui.done")}
    </Button>
  );
  return (
    <Dialog title={title} onClose={close} footer={done} wide>
      <div class="squares-picker">
        {edition?.squares.map(
          ({ price, group }, square) =>
            price > 0 && (
              <label key={square} class="pick">
                <input
                  class="cover"
                  type="checkbox"
                  checked={picked.includes(square)}
                  onChange={() => toggle(square)}
                />
                <span
                  class="squares-colour"
                  style={{ background: edition.groups.find(({ id }) => id === group)?.colour }}
                />
                {name(square)}
              </label>
            ),
        )}
      </div>
    </Dialog>
  );
}
