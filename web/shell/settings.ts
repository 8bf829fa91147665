// The settings dialog. Each input is named after its setting.

import type { ChangeSetting } from "../protocol";
import { linkedLanguage } from "./address";
import { importScript, loadStyle, once } from "./assets";
import { offerDialog } from "./dialogs";
import { find } from "./dom";
import { moreWords } from "./language";
import type { Page } from "./page";

const nameOf = (input: HTMLInputElement) => input.name as ChangeSetting["name"];

export function wireSettings(page: Page): void {
  const inputs = find("#settings").querySelectorAll("input");
  const load = once(async () =>
    (await importScript<typeof import("./feedback")>("feedback.js")).startFeedback(page),
  );
  // Play goes on in silence if the script does not come, and the next move asks again.
  const loadFeedback = () => load().catch(() => {});
  page.watch(({ settings }) => (settings.sounds || settings.vibration) && loadFeedback());
  (find('[name="vibration"]').parentElement as HTMLElement).hidden = !navigator.vibrate;

  offerDialog("settings", async () => {
    // Safari plays a sample only if it is ready at the moment of the tap.
    void loadFeedback();
    await Promise.all([moreWords(), loadStyle()]);
    const { settings } = page.state;
    const shown = { ...settings, language: linkedLanguage() ?? settings.language };
    for (const input of inputs) {
      const value = shown[nameOf(input)];
      input.checked = value === (input.type === "radio" ? input.value : true);
    }
  });
  for (const input of inputs) {
    input.addEventListener("change", async () => {
      const value = input.type === "radio" ? input.value : input.checked;
      page.send({ to: "menu", do: "setting", name: nameOf(input), value });
      (await loadFeedback())?.(input.name);
    });
  }
}
