// Keeps the page in the language that the link or the setting asks for.

import { language, say } from "../messages/say";
import type { TableControl } from "../table/control";
import { dropFromAddress, linked, linkedLanguage } from "./address";
import { closeDialogs } from "./dialogs";
import { onClick } from "./dom";
import { chooseLanguage, speak } from "./language";
import { notify } from "./notices";
import type { Page } from "./page";
import { storedSettings } from "./storage";

/** Fetches the first words. Until they come, those of another language are not shown. */
export async function speakFirst(repaint: () => void): Promise<void> {
  const code = chooseLanguage(linkedLanguage(), storedSettings().language);
  const { classList } = document.documentElement;
  const changes = classList.toggle("wordless", code !== language());
  await speak(code).finally(() => classList.remove("wordless"));
  if (changes) repaint();
}

export function followLanguage(page: Page, table: TableControl): void {
  async function follow(): Promise<void> {
    const before = language();
    await speak(chooseLanguage(linkedLanguage(), page.state.settings.language)).catch(() =>
      notify(say("page.not-opened")),
    );
    if (language() === before) return;
    // Another tab may have changed it, and these are filled only as they open.
    if (document.querySelector(":is(#daily, #statistics)[open]")) closeDialogs();
    table.reword();
    page.showAgain();
  }

  page.watch(({ settings }, before) => {
    if (settings.language !== before?.settings.language) void follow();
  });
  // A choice outranks the link, and tries a failed download again, even if the setting is the same.
  onClick('[name="language"]', () => {
    dropFromAddress("lang");
    // The setting changes after the click.
    setTimeout(follow);
  });
  const asked = linked("lang");
  if (asked && !linkedLanguage()) notify(say("page.no-language", { language: asked.slice(0, 20) }));
}
