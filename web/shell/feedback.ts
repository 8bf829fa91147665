// Sounds and vibration, for those who have chosen them. No first move waits for this script.

import { type Cue, cueOf } from "./cues";
import type { Page } from "./page";
import { closeSound, sound, wakeSound } from "./sounds";

/** Milliseconds on, off, on… */
const VIBRATIONS: Record<Cue, number[]> = {
  place: [12],
  home: [22],
  draw: [8],
  deal: [10, 70, 10, 70, 10],
  undo: [8, 40, 8],
  refusal: [25, 60, 25],
  win: [25, 80, 25, 80, 70],
};

/** A held key repeats faster than this, and would rattle. */
const LEAST_GAP_MS = 120;

function vibrate(cue: Cue): void {
  navigator.vibrate?.(VIBRATIONS[cue]);
}

function afterPaint(act: () => void): void {
  requestAnimationFrame(() => setTimeout(act));
}

/** Follows the game from now on. Returns what gives a sample of a setting that was just chosen. */
export function startFeedback(page: Page): (setting: string) => void {
  let last = -Infinity;
  const give = (cue: Cue | undefined) => {
    const now = performance.now();
    if (!cue || (now - last < LEAST_GAP_MS && cue !== "win")) return;
    last = now;
    if (page.state.settings.sounds) void sound(cue);
    if (page.state.settings.vibration) vibrate(cue);
  };
  page.listen((reply, before, request) => {
    const { sounds, vibration } = page.state.settings;
    if (!sounds) closeSound();
    // A hidden tab paints nothing, and would sound when it was next shown.
    if (!(sounds || vibration) || !request || !before || document.hidden) return;
    if (reply.state || reply.refused) afterPaint(() => give(cueOf(request, reply, before)));
  });
  for (const gesture of ["pointerup", "keyup"]) addEventListener(gesture, wakeSound);
  return (setting) => {
    if (setting === "sounds" && page.state.settings.sounds) void sound("home");
    if (setting === "vibration" && page.state.settings.vibration) vibrate("home");
  };
}
