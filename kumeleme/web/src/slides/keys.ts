// The keyboard, and the clickers that pose as one.

type Action = "next" | "previous" | "first" | "last" | "blank" | "start" | "stop" | "fullScreen" | "notes";

/** These work wherever the focus is. */
const CLICKER: Record<string, Action> = { PageDown: "next", PageUp: "previous", F5: "start", Escape: "stop" };

/** These may be meant for a control. A clicker's full stop is a "ç" on a Turkish keyboard, hence its code. */
const SHARED: Record<string, Action> = {
  " ": "next",
  ArrowRight: "next",
  ArrowDown: "next",
  ArrowLeft: "previous",
  ArrowUp: "previous",
  Backspace: "previous",
  Home: "first",
  End: "last",
  ".": "blank",
  Period: "blank",
  KeyB: "blank",
  KeyF: "fullScreen",
  KeyS: "notes",
};

const TYPED = 'textarea, input:not([type="range"], [type="radio"], [type="checkbox"], [type="button"])';

/** A control keeps its keys if it was reached with Tab or takes text, but not if it was only touched. */
export function listenToKeys(target: Window, actions: Record<Action, () => void>): void {
  let isTabbing = false;
  target.addEventListener("pointerdown", () => (isTabbing = false), true);
  target.addEventListener(
    "keydown",
    (event) => {
      isTabbing ||= event.key === "Tab";
      const { activeElement, body } = target.document;
      const control = activeElement === body ? null : (activeElement as HTMLElement | null);
      const isTheirs = control && (isTabbing || control.matches(TYPED));
      const action = CLICKER[event.key] ?? (isTheirs ? undefined : (SHARED[event.key] ?? SHARED[event.code]));
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      control?.blur();
      actions[event.key === " " && event.shiftKey ? "previous" : action]();
    },
    true,
  );
}
