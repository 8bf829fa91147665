// Tells the styles, the sprite and the browser's own bar which looks the player has chosen.

import type { Settings } from "../protocol";
import { attribute } from "../table/elements";
import { find } from "./dom";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;

function drawTable({ theme: chosen, felt }: Settings): void {
  const dark = chosen === "auto" ? prefersDark.matches : chosen === "dark";
  const theme = dark ? "dark" : "light";
  if (root.dataset.theme === theme && root.dataset.felt === felt) return;
  Object.assign(root.dataset, { theme, felt });
  const bar = getComputedStyle(root).getPropertyValue("--bar");
  find<HTMLMetaElement>('[name="theme-color"]').content = bar;
}

/** Every back is a copy of one symbol, so all of them change with it, even in mid-turn. */
function drawBack({ back }: Settings): void {
  if (root.dataset.back === back) return;
  root.dataset.back = back;
  attribute(find("#card-back use"), "href", `#back-${back}`);
}

export function drawSettings(settings: Settings): void {
  prefersDark.onchange = () => drawTable(settings);
  drawTable(settings);
  drawBack(settings);
  root.classList.toggle("large-print", settings.largePrint);
  root.classList.toggle("four-colour", settings.fourColour);
  root.classList.toggle("left-handed", settings.leftHanded);
  root.classList.toggle("hide-score", settings.hideScore);
}
