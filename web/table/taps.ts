// Counts the presses of a double click or tap, anywhere on the page. A gesture means only what it
// began on: the rest of it never reaches something that has since appeared under the pointer.
import { distance, type Point } from "./geometry";

/** For a finger, the longest gap in a double tap; and in a run of taps that was aimed only once. */
const DOUBLE_MS = 300;
const RUN_MS = 500;
/** In pixels: how near two taps are on one spot; and on a button that the first has put away. */
const SAME_SPOT = 20;
const SAME_BUTTON = 40;
const CONTROLS = "button, a, input, textarea, .board, dialog";

export function pointOf(event: MouseEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? (target.closest("label") ?? target.closest(CONTROLS)) : null;
}

export class Taps {
  /** The latest press, and the presses on that spot which led up to it, itself included. */
  press: PointerEvent | undefined;
  run: Event[] = [];
  /** The press before the latest, wherever it was. */
  previous: PointerEvent | undefined;
  /** Whether the press is the second of a pair. A third begins another pair. */
  second = false;
  /** Whether the last input was a finger or a pen's tip, for which a menu means a long press. */
  touched = false;
  private release: PointerEvent | undefined;
  private control: Element | null = null;
  private astray = false;

  constructor() {
    const first = { capture: true };
    addEventListener("pointerdown", (event) => this.pointerDown(event), first);
    addEventListener("mousedown", (event) => this.mouseDown(event), first);
    addEventListener("pointerup", (event) => (this.release = event), first);
    addEventListener("click", (event) => this.click(event), first);
    addEventListener("keydown", () => (this.touched = false), first);
  }

  /** Whether the latest press is a mouse's, which is only counted by the `mousedown` after it. */
  get byMouse(): boolean {
    return this.press?.pointerType === "mouse";
  }

  private pointerDown(event: PointerEvent): void {
    const { press, release } = this;
    this.previous = press;
    this.press = event;
    this.touched = !this.byMouse && !event.button;
    if (this.byMouse) return;
    const reach = this.control?.getClientRects().length === 0 ? SAME_BUTTON : SAME_SPOT;
    const near = (other?: PointerEvent) =>
      other && distance(pointOf(other), pointOf(event)) <= reach;
    const gap = release && near(press) && near(release) ? event.timeStamp - release.timeStamp : NaN;
    this.count(event, gap <= RUN_MS, gap <= DOUBLE_MS);
  }

  private mouseDown(event: MouseEvent): void {
    if (this.byMouse) this.count(event, event.detail > 1, event.detail > 1);
    else if (this.astray) swallow(event);
  }

  private count(event: Event, inRun: boolean, quick: boolean): void {
    this.second = quick && !this.second;
    if (inRun) this.run.push(event);
    else [this.run, this.control] = [[event], controlOf(event)];
    this.astray = controlOf(event) !== this.control;
    if (this.astray) swallow(event);
  }

  private click(event: MouseEvent): void {
    if (!event.detail) return;
    // A finger's click is aimed as it lifts, by when its tap on a card may have won the game.
    const leftTheCards = this.control?.matches(".board") && controlOf(event) !== this.control;
    if (this.astray || leftTheCards) swallow(event);
    // Browsers move a finger's click to a button that it just missed.
    else this.control = controlOf(event);
  }
}
