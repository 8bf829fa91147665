// Opening and closing the dialogs. One is open at a time.

import { say } from "../messages/say";
import { find, onClick } from "./dom";
import { notify } from "./notices";

/** What `offerDialog` runs before and after it opens a dialog. */
export interface DialogContent {
  fill(): unknown;
  opened?(): void;
}

export function closeDialogs(): void {
  for (const open of document.querySelectorAll<HTMLDialogElement>("dialog[open]")) open.close();
}

export function openDialog(id: string): void {
  closeDialogs();
  find<HTMLDialogElement>(`dialog#${id}`).showModal();
}

/** Makes every `[data-opens=id]` button run `fill`, open that dialog, and then run `opened`.
 * It stays shut if `fill` gives false. */
export function offerDialog(id: string, fill?: () => unknown, opened?: () => void): void {
  onClick(`[data-opens="${id}"]`, async () => {
    try {
      if ((await fill?.()) === false) return closeDialogs();
      openDialog(id);
      opened?.();
    } catch (error) {
      console.error(error);
      closeDialogs();
      notify(say("page.not-opened"));
    }
  });
}

export function wireDialogs(): void {
  onClick("[data-closes]", closeDialogs);
  for (const dialog of document.querySelectorAll("dialog")) {
    // A dialog's content fills it, so only a press on the backdrop lands on the dialog itself.
    let onBackdrop = false;
    dialog.addEventListener("pointerdown", (event) => {
      onBackdrop = event.target === dialog;
    });
    dialog.addEventListener("click", (event) => {
      if (onBackdrop && event.target === dialog) dialog.close();
    });
  }
}
