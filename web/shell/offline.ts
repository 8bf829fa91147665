// Installs the service worker, which fetches the rest of the site in the background.

import { say } from "../messages/say";
import { notify } from "./notices";

export async function workOffline(): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    let installed = workers.controller !== null;
    workers.controller?.postMessage(document.documentElement.dataset.release);
    workers.addEventListener("controllerchange", () => {
      const action = { label: say("page.reload"), act: () => location.reload() };
      if (installed) notify(say("page.new-release"), { action, brief: true });
      installed = true;
    });
    await workers.register("offline.js");
  } catch {
    // Plain HTTP and private windows have no service workers, and the game plays without one.
  }
}
