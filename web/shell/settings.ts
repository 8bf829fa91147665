// The settings dialog. Each input is named after its setting.

import type { ChangeSetting } from "../protocol";
import { offerDialog } from "./dialogs";
import { find } from "./dom";
import type { Page } from "./page";

const nameOf = (input: HTMLInputElement) => input.name as ChangeSetting["name"];

export function wireSettings(page: Page): void {
  const inputs = find("#settings").querySelectorAll("input");
  offerDialog("settings", () => {
    for (const input of inputs) {
      const value = page.state.settings[nameOf(input)];
      input.checked = value === (input.type === "radio" ? input.value : true);
    }
  });
  for (const input of inputs) {
    input.addEventListener("change", () => {
      const value = input.type === "radio" ? input.value : input.checked;
      page.send({ to: "menu", do: "setting", name: nameOf(input), value });
    });
  }
}
