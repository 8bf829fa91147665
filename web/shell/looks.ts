// Tells the styles which looks the player has chosen.

import type { Settings } from "../protocol";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export function drawSettings(settings: Settings): void {
  const root = document.documentElement;
  const draw = () => {
    const dark = settings.theme === "auto" ? prefersDark.matches : settings.theme === "dark";
    const theme = dark ? "dark" : "light";
    if (root.dataset.theme !== theme) root.dataset.theme = theme;
  };
  prefersDark.onchange = draw;
  draw();
  root.classList.toggle("four-colour", settings.fourColour);
  root.classList.toggle("left-handed", settings.leftHanded);
  root.classList.toggle("hide-score", settings.hideScore);
}
