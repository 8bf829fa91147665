// An animation that plays by itself, and that a tap or a key cuts short.
import type { Taps } from "./taps";

/** Advances an animation by some milliseconds, and tells whether there is more to come. */
export type Frame = (elapsed: number) => boolean;

/** After a stall, or a spell in a hidden tab, an animation carries on from where it was. */
const LONGEST_FRAME = 100;

export class SkippableAnimation {
  /** Ends the animation that is playing. Unset between animations. */
  stop: (() => void) | undefined;
  /** The run of taps that ended the last animation, and may go on to end the next. */
  private skipping: Event[] = [];

  constructor(
    private readonly board: HTMLElement,
    private readonly taps: Taps,
  ) {}

  /** Calls `frame` until it is done or stopped, and then `finish`. */
  play(frame: Frame, finish: () => void): Promise<void> {
    this.stop?.();
    return new Promise((resolve) => {
      const listening = new AbortController();
      const stop = () => {
        this.stop = undefined;
        this.board.classList.remove("animating");
        listening.abort();
        cancelAnimationFrame(request);
        finish();
        resolve();
      };
      let last: number | undefined;
      const tick = (now: number) => {
        const elapsed = Math.min(now - (last ?? now), LONGEST_FRAME);
        last = now;
        if (frame(elapsed)) request = requestAnimationFrame(tick);
        else stop();
      };
      let request = requestAnimationFrame(tick);
      this.stop = stop;
      this.board.classList.add("animating");
      this.listen(stop, { capture: true, signal: listening.signal });
    });
  }

  private listen(stop: () => void, options: AddEventListenerOptions): void {
    // The click ends it, not the press, or the click would fall on whatever opens next.
    const { taps } = this;
    const winning = taps.press;
    const click = (event: MouseEvent) => {
      const { press, run } = taps;
      // The rest of a double or triple click that won the game does not count.
      const meant = run.length === 1 || run.length > 3 || run === this.skipping;
      if (event.detail && (press === winning || !meant)) return;
      if (event.detail) this.skipping = run;
      stop();
    };
    const key = (event: KeyboardEvent) => {
      if (event.key === "Enter" || event.key === " " || event.key === "Escape") {
        event.preventDefault();
      }
      if (!event.repeat) stop();
    };
    addEventListener("click", click, options);
    addEventListener("keydown", key, options);
  }
}
