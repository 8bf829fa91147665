// The settings dialog. Each input is named after its setting.

import type { Settings } from "../protocol";
import { offerDialog } from "./dialogs";
import { find } from "./dom";
import type { Page } from "./page";

export function wireSettings(page: Page): void {
  const inputs = find("#settings").querySelectorAll("input");
  offerDialog("settings", () => {
    for (const input of inputs) {
      const value = page.state.settings[input.name as keyof Settings];
      input.checked = value === (input.type === "radio" ? input.value : true);
    }
  });
  for (const input of inputs) {
    input.addEventListener("change", () => {
      const value = input.type === "radio" ? input.value : input.checked;
      page.send({ to: "menu", do: "setting", name: input.name, value });
    });
  }
}
