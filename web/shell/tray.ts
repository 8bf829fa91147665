// Keeps the cards and the notices apart: the table leaves room for whatever is in the tray.

import type { TableControl } from "../table/control";
import { find } from "./dom";

export function makeRoomForNotices(table: TableControl): void {
  const tray = find("#tray");
  const covers = document.querySelectorAll<HTMLElement>(".cover");
  let newest: HTMLElement | null | undefined;
  // When notices pile up they scroll, and the one that last changed is in view.
  const showNewest = () => {
    const shown = [...tray.querySelectorAll<HTMLElement>(".notice")].filter(
      (it) => it.offsetHeight,
    );
    if (!newest?.offsetHeight) newest = shown.at(-1);
    tray.style.setProperty("--newest", `${newest?.offsetHeight ?? 0}px`);
    tray.scrollTop = newest?.offsetTop ?? 0;
  };
  const fit = () => {
    const height = tray.offsetHeight;
    // Set on the felt, it would be inherited, and every card would be styled again.
    for (const cover of covers) cover.style.setProperty("--tray", `${height}px`);
    table.reserve(height);
  };
  new ResizeObserver(() => {
    fit();
    // An observer may not resize what it observes.
    requestAnimationFrame(showNewest);
  }).observe(tray);
  // A resize is only reported with the next frame, and a press may come before that.
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden"] };
  new MutationObserver((records) => {
    const changed = records.flatMap(({ target, addedNodes }) => {
      const element = addedNodes[0] instanceof Element ? addedNodes[0] : (target as Element);
      return element.closest<HTMLElement>(".notice:not([hidden])") ?? [];
    });
    // News outranks an introduction that comes with it.
    newest = changed.filter(({ id }) => id !== "introduction").at(-1) ?? changed.at(-1) ?? newest;
    showNewest();
    fit();
  }).observe(tray, changes);
}
