// Which shortcut a key stands for, on any keyboard layout.

/** The key's own letter if it has a Latin one, else the one in its place on a US keyboard. */
export function shortcut({ key, code, shiftKey }: KeyboardEvent): string {
  const [, letter, digit] = /^Key(.)$|^Digit(.)$/.exec(code) ?? [];
  // French and Czech keyboards need Shift for digits.
  if (digit && !shiftKey) return digit;
  if (key <= "~") return key.toLowerCase();
  return letter?.toLowerCase() ?? (code === "Slash" && shiftKey ? "?" : key);
}
