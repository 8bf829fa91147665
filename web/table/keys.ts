// Which shortcut a key stands for, on any keyboard layout.

/** The key's own letter if it has a Latin one, else the one in its place on a US keyboard. */
export function shortcut({ key, code, shiftKey }: KeyboardEvent): string {
  const [, letter, digit] = /^Key(.)$|^Digit(.)$/.exec(code) ?? [];
  // French and Czech keyboards need Shift for digits.
  if (digit && !shiftKey) return digit;
  if (key <= "~") return key.toLowerCase();
  return letter?.toLowerCase() ?? (code === "Slash" && shiftKey ? "?" : key);
}

/** The same, with Undo's and Redo's chords as `z` and `y`. Any other chord is the browser's. */
export function keyName(event: KeyboardEvent): string | undefined {
  const key = shortcut(event);
  if (event.altKey) return undefined;
  if (!event.ctrlKey && !event.metaKey) return key;
  if (key === "z") return event.shiftKey ? "y" : "z";
  return key === "y" && event.ctrlKey ? key : undefined;
}
