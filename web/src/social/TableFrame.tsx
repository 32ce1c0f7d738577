import type { ComponentChildren } from "preact";
import { useHeading } from "../app/Page";
import { useTable } from "../backend";
import { useText } from "../i18n";
import type { IconName } from "../ui";
import "./social.css";

export interface MenuItem {
  icon: IconName;
  label: string;
  onPress: () => unknown;
  off?: string | null | false;
}

interface TableFrameProps {
  /** The screen's own buttons in the top bar. A phone has room for two icons. */
  bar?: ComponentChildren;
  /** The screen's own entries, at the top of the menu. */
  menu?: MenuItem[];
  children: ComponentChildren;
}

export function TableFrame({ bar, children }: TableFrameProps) {
  const { edition } = useTable();
  const title = useText().local(edition.name);
  const heading = useHeading(title);
  return (
    <div class="frame">
      <header class="bar">
        <h1 ref={heading} class="bar-title clip" tabIndex={-1}>
          {title}
        </h1>
        {bar}
      </header>
      <main class="frame-body">{children}</main>
    </div>
  );
}
