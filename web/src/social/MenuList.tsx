import { Button, type IconName } from "../ui";

export interface MenuItem {
  icon: IconName;
  label: string;
  onPress: () => unknown;
  off?: string | null | false;
}

/** Entries that do not apply may be left in as `false`. */
export type MenuItems = (MenuItem | false | null | undefined)[];

export function MenuList({ items, onChosen }: { items: MenuItems; onChosen?: () => void }) {
  const shown = items.filter((item): item is MenuItem => Boolean(item));
  if (shown.length === 0) return null;
  return (
    <ul class="menu-list">
      {shown.map(({ icon, label, off, onPress }) => (
        <li key={label}>
          <Button
            variant="quiet"
            wide
            showWhy
            {...{ icon, off }}
            onPress={async () => {
              await onPress();
              onChosen?.();
            }}
          >
            {label}
          </Button>
        </li>
      ))}
    </ul>
  );
}
