import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button";
import { isDoubleTap } from "./gestures";
import { useBack } from "./history";
import { Notices } from "./Notices";
import { t } from "./words";
import "./dialog.css";

interface DialogProps {
  title: string;
  /** The close button, Escape and Back all call it. The owner may ask first, and stay open. */
  onClose(): void;
  class?: string;
  /** Ignores taps beside it, for a dialog that opens while fingers may still be busy. */
  staysOpen?: boolean;
  /** Has its body read out as it opens. */
  isBrief?: boolean;
  /** The id of the part of a longer body that is read out as it opens. */
  summaryId?: string;
  /** Opens with the focus on its title, so that a key which is still being pressed does nothing. */
  startsAtTitle?: boolean;
  /** Stays in view below a body that scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. The browser traps and restores focus. */
export function Dialog(props: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [titleId, bodyId] = [useId(), useId()];
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  useBack(props.onClose, "dialog");
  // The tap that opened the dialog may come twice, and must not land on what is now under it.
  const hasBeenTapped = useRef(false);
  const ignoreDoubleTap = (event: Event): void => {
    if (!hasBeenTapped.current && isDoubleTap()) {
      event.preventDefault();
      event.stopPropagation();
    }
    hasBeenTapped.current = true;
  };
  // Left to itself, a browser lets a second Escape close every dialog without asking.
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || event.isComposing || event.defaultPrevented) return;
    event.preventDefault();
    if (!event.repeat) props.onClose();
  };
  // Android's Back comes as `cancel`. A file picker's `cancel` bubbles up here too.
  const leaveItToTheOwner = (event: Event): void => {
    if (event.target !== dialog.current || !event.cancelable) return;
    event.preventDefault();
    props.onClose();
  };
  // When the browser has closed it unasked, the owner still decides.
  const reopenAndAsk = (): void => {
    if (!dialog.current?.isConnected) return;
    dialog.current.showModal();
    props.onClose();
  };
  return (
    <dialog
      ref={dialog}
      class={`dialog ${props.class ?? ""}`}
      aria-labelledby={titleId}
      aria-describedby={props.isBrief ? bodyId : props.summaryId}
      onKeyDown={closeOnEscape}
      onClose={reopenAndAsk}
      onCancel={leaveItToTheOwner}
      onClickCapture={ignoreDoubleTap}
      onClick={(event) => event.target === dialog.current && !props.staysOpen && props.onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId} {...(props.startsAtTitle && { tabindex: -1, autofocus: true })}>
          {props.title}
        </h2>
        <IconButton icon="close" label={t("close")} onClick={props.onClose} />
      </div>
      <div class="dialog-body" id={bodyId}>
        {props.children}
      </div>
      {props.footer && <div class="dialog-foot buttons">{props.footer}</div>}
      <Notices />
    </dialog>
  );
}
