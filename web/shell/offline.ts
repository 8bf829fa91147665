// Installs the service worker, which fetches the rest of the site in the background.

import { say } from "../messages/say";
import { notify } from "./notices";
import { RELEASE, ROOT } from "./site";

export async function workOffline(): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    const script = `${ROOT}offline.js`;
    // The worker of a site higher up the path has this page until its own takes over.
    let installed = workers.controller?.scriptURL === script;
    if (installed) workers.controller?.postMessage(RELEASE);
    workers.addEventListener("controllerchange", () => {
      const action = { label: say("page.reload"), act: () => location.reload() };
      if (installed) notify(say("page.new-release"), { action, brief: true });
      installed = true;
    });
    await workers.register(script);
  } catch {
    // Plain HTTP and private windows have no service workers, and the game plays without one.
  }
}
