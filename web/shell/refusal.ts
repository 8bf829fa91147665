// Shows why a move that looked right was refused. A screen reader has been told already.

import { refusal } from "../messages/say";
import type { Reply } from "../protocol";
import { find, setText, show } from "./dom";
import { SHOWN_MS } from "./notices";
import type { Page } from "./page";

let timer = 0;

function hide(): void {
  clearTimeout(timer);
  show(find("#refusal"), false);
}

export function showRefusal({ refused }: Reply): void {
  if (!refused) return;
  clearTimeout(timer);
  setText(find("#refusal p"), refusal(refused));
  show(find("#refusal"), true);
  timer = setTimeout(hide, SHOWN_MS);
}

/** The reason holds for one position only. */
export function withdrawRefusals(page: Page): void {
  page.watch(hide);
}
