// The table: wires the board to the pointer, the keyboard and the page.
import type { MarkedMove, TableView } from "../protocol";
import { SkippableAnimation } from "./animation";
import { Board, type Motion } from "./board";
import { Cascade } from "./cascade";
import type { TableControl, TableHost } from "./control";
import type { Box } from "./geometry";
import { Keyboard } from "./keyboard";
import { layOut, leaveRoom, noticeRoom, type Preferences } from "./layout";
import { isStill } from "./piece";
import { Pointer } from "./pointer";
import { Taps } from "./taps";

/** Milliseconds: between the cards of a flight, for the whole of it, and for the last to land. */
const FLIGHT_STEP = 85;
const LONGEST_FLIGHT = 3500;
const LANDING = 300;

class Table implements TableControl {
  private readonly board = new Board();
  private readonly taps = new Taps();
  private readonly animation = new SkippableAnimation(this.board.element, this.taps);
  private readonly pointer: Pointer;
  private readonly keyboard: Keyboard;
  private size: [number, number] | undefined;
  private mark: MarkedMove | null = null;
  private enabled = true;
  private hadFocus = false;
  private preferences: Preferences = { leftHanded: false, largePrint: false, stockPlace: "top" };
  private reserved = 0;
  /** What was reserved when the cards were last laid out. */
  private left = 0;

  constructor(
    private readonly root: HTMLElement,
    host: TableHost,
  ) {
    const { board } = this;
    this.pointer = new Pointer(board, host, this.taps, () => this.draw(board.view, "slide"));
    this.keyboard = new Keyboard(board, host);
    // An application is given the arrow keys that a screen reader would otherwise keep.
    board.element.setAttribute("role", "application");
    board.element.setAttribute("aria-describedby", "legend");
    board.reword();
    root.append(board.element);
    this.listen(host);
    new ResizeObserver(() => {
      const size = this.measure();
      // A hidden table has no size, and keeps its layout for when it returns.
      if (!size[0] || `${size}` === `${this.size}`) return;
      this.size = size;
      this.draw(board.view, "jump");
    }).observe(board.element);
  }

  show(view: TableView, motion: Motion): void {
    this.animation.stop?.();
    this.draw(view, motion);
  }

  fly(views: TableView[]): Promise<void> {
    const step = Math.min(FLIGHT_STEP, LONGEST_FLIGHT / views.length);
    let time = 0;
    let shown = -1;
    const advance = (index: number) => {
      const view = views[index];
      if (view && index > shown) this.draw(view, "slide");
      shown = index;
    };
    const frame = (elapsed: number) => {
      time += elapsed;
      advance(Math.min(Math.floor(time / step), views.length - 1));
      return !isStill() && time < views.length * step + LANDING;
    };
    return this.animation.play(frame, () => advance(views.length - 1));
  }

  async cascade(): Promise<void> {
    if (isStill()) return;
    this.animation.stop?.();
    const cascade = new Cascade(this.board);
    const frame = (elapsed: number) => cascade.frame(elapsed);
    await this.animation.play(frame, () => {
      cascade.finish();
      this.draw(this.board.view, "jump");
    });
  }

  point(mark: MarkedMove | null): void {
    const { board } = this;
    this.mark = mark;
    const source = mark?.card ? board.run(mark.card)[0] : board.stock;
    board.highlight("hinted", mark ? [source?.element] : []);
    board.highlight("aimed", mark?.card ? [board.pile(mark.pile)?.top] : []);
  }

  enable(enabled: boolean): void {
    if (enabled === this.enabled) return;
    this.enabled = enabled;
    // The focus comes back with the cards.
    if (enabled) this.keyboard.refresh(this.hadFocus);
    else this.hadFocus = this.keyboard.focused;
    this.keyboard.hold("");
    this.pointer.cancel();
  }

  reserve(height: number): void {
    this.reserved = height;
    // Cards hold still under a finger.
    if (height === this.left || this.pointer.busy) return;
    const { board, keyboard } = this;
    const { held } = keyboard;
    this.draw(board.view, "slide");
    keyboard.hold(held);
  }

  prefer({ leftHanded, largePrint, stockPlace }: Preferences): void {
    const preferences = { leftHanded, largePrint, stockPlace };
    if (JSON.stringify(preferences) === JSON.stringify(this.preferences)) return;
    this.preferences = preferences;
    this.draw(this.board.view, "jump");
  }

  reword(): void {
    this.board.reword();
    this.draw(this.board.view, "jump");
  }

  private measure(): [number, number] {
    return [this.board.element.clientWidth, this.board.element.clientHeight];
  }

  private draw(view: TableView, motion: Motion): void {
    if (!view.piles.length) return;
    const { board, keyboard } = this;
    const { focused } = keyboard;
    this.size ??= this.measure();
    const whole = layOut(view.piles, ...this.size, this.preferences);
    this.left = this.reserved;
    board.arrange(view, leaveRoom(whole, view.piles, this.reserved, this.preferences));
    this.publish(noticeRoom(whole, view.piles), whole.height);
    board.draw(view, motion);
    this.pointer.refresh();
    keyboard.refresh(focused);
    this.point(this.mark);
  }

  /** Tells the page where its notices may lie. */
  private publish({ x, y, width, height }: Box, tableHeight: number): void {
    const edges = { left: x, bottom: tableHeight - y - height, width, height };
    for (const [name, value] of Object.entries(edges)) {
      this.root.parentElement?.style.setProperty(`--room-${name}`, `${value}px`);
    }
  }

  private listen(host: TableHost): void {
    const { pointer, keyboard, taps } = this;
    const { element } = this.board;
    const open = () => this.enabled && !this.animation.stop && this.board.piles.length > 0;
    const press = () => {
      keyboard.hold("");
      if (open() && taps.press) pointer.down(taps.press);
    };
    element.onpointerdown = () => {
      // In a frame, the keys would stay with the page around it.
      if (!document.hasFocus()) window.focus();
      if (!taps.byMouse) press();
    };
    element.onpointermove = (event) => pointer.move(event);
    element.onpointerup = element.onpointercancel = (event) => {
      if (event.type === "pointerup") pointer.up(event);
      else pointer.lose(event);
      this.reserve(this.reserved);
    };
    addEventListener("pointerup", (event) => pointer.release(event), true);
    addEventListener("blur", () => pointer.cancel());
    element.onmousedown = (event) => {
      // A press takes no focus and selects nothing; a long one opens no menu.
      event.preventDefault();
      if (taps.byMouse && !event.button) press();
    };
    element.oncontextmenu = (event) => {
      event.preventDefault();
      if (open() && !taps.touched && !pointer.busy) host.sendHome();
    };
    // A click with no press behind it comes from assistive technology.
    element.onclick = (event) => {
      if (!event.detail && open() && keyboard.follow(event.target)) keyboard.activate();
    };
    addEventListener("keydown", (event) => {
      if (event.key === "Escape") pointer.cancel();
      if (open() && isForTable(event) && keyboard.key(event)) event.preventDefault();
    });
  }
}

/** Whether a key is free for the table: not a shortcut, and not typed into a field or dialog. */
function isForTable(event: KeyboardEvent): boolean {
  const { target, defaultPrevented, altKey, ctrlKey, metaKey } = event;
  const elsewhere = "dialog,[popover],input,select,textarea";
  const taken = target instanceof Element && target.closest(elsewhere);
  return !(defaultPrevented || altKey || ctrlKey || metaKey || taken);
}

/** Draws a game into `root` and turns input there into requests to `host`. */
export function createTable(root: HTMLElement, host: TableHost): TableControl {
  return new Table(root, host);
}
