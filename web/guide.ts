// The guides' only script: it gives them the look that the player chose for the table.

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
