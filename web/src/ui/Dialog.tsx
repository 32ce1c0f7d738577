import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../i18n";
import { Button } from "./Button";
import { isSecondTap } from "./doubleTap";
import { layers, Notices } from "./Notices";

interface DialogProps {
  title: string;
  /** Called for Escape, the close button and a tap outside. Without it the dialog must be answered. */
  onClose?: () => void;
  /** Buttons that stay in view under the scrolling content. */
  footer?: ComponentChildren;
  wide?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. On a phone it is a bottom sheet. */
export function Dialog({ title, onClose, footer, wide, class: extra = "", children }: DialogProps) {
  const { t } = useText();
  const element = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const id = useId();

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    if (!dialog?.querySelector("[autofocus]")) dialog?.querySelector("h2")?.focus();
    layers.set([...layers.get(), id]);
    return () => {
      dialog?.close();
      layers.set(layers.get().filter((layer) => layer !== id));
    };
  }, [id]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard's way out is Escape, in onCancel
    <dialog
      ref={element}
      class={`dialog ${wide ? "dialog-wide" : ""} ${extra}`}
      aria-labelledby={id}
      onCancel={(event) => {
        // A file picker inside sends its own cancel event up to here.
        if (event.target !== element.current) return;
        event.preventDefault();
        onClose?.();
      }}
      // Browsers close a dialog on a second Escape whatever the page says.
      onClose={({ currentTarget: dialog }) =>
        dialog.isConnected && !dialog.open && dialog.showModal()
      }
      onPointerDown={(event) => {
        pressedOutside.current = event.target === element.current;
      }}
      onClick={(event) => {
        const outside = pressedOutside.current && event.target === element.current;
        if (outside && !isSecondTap(event)) onClose?.();
      }}
    >
      <div class="dialog-head">
        <h2 id={id} tabIndex={-1}>
          {title}
        </h2>
        {onClose && <Button variant="quiet" icon="close" label={t("ui.close")} onPress={onClose} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="dialog-foot">{footer}</div>}
      <Notices layer={id} />
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The words on the button that goes ahead. */
  confirm: string;
  danger?: boolean;
  onConfirm: () => unknown;
  onClose: () => void;
  children?: ComponentChildren;
}

/** Asks before something that cannot be taken back, and closes once it is done. */
export function Confirm({ title, confirm, danger, onConfirm, onClose, children }: ConfirmProps) {
  const { t } = useText();
  const goAhead = async () => {
    await onConfirm();
    onClose();
  };
  const footer = (
    <>
      <Button onPress={onClose}>{t("ui.cancel")}</Button>
      <Button variant={danger ? "danger" : "primary"} onPress={goAhead}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      {children}
    </Dialog>
  );
}
