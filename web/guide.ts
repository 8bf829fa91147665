// The guides' only script: it gives them the look that the player chose for the table.

import { storage } from "./shell/storage";

function followSettings(): void {
  try {
    const { theme } = JSON.parse(storage.read("settings"));
    document.documentElement.dataset.theme = theme;
  } catch {
    // With no settings the system's theme stands.
  }
}

// A page that the Back button restores runs no script again.
addEventListener("pageshow", followSettings);
addEventListener("storage", followSettings);
followSettings();
