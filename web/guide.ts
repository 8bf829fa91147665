// The guides' only script: they follow the table's theme, and lead back to it in the same language.

import { storedSettings } from "./shell/storage";

function followSettings(): void {
  const { theme } = storedSettings();
  // With no settings the system's theme stands.
  if (theme) document.documentElement.dataset.theme = theme;
}

// A page that the Back button restores runs no script again.
addEventListener("pageshow", followSettings);
addEventListener("storage", followSettings);
followSettings();

// The address of the table, or of the guide before this one, may hold a link's language.
addEventListener("DOMContentLoaded", () => {
  const from = document.referrer.startsWith(`${location.origin}/`)
    ? document.referrer
    : location.href;
  const language = new URL(from).searchParams.get("lang");
  const asked = new URLSearchParams(location.search).get("lang") ?? language;
  if (!asked) return;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a:not([href^="#"])')) {
    if (link.origin === location.origin)
      link.search += `${link.search && "&"}lang=${encodeURIComponent(asked)}`;
  }
});
