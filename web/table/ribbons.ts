// The fading ribbons that the cascade's cards leave behind them.

import type { Card } from "../protocol";
import type { Board } from "./board";
import type { Box } from "./geometry";

/** What each frame rubs off. */
const FADE = "#0000000e";
const PAPER = "#fffdf8";
const LATE_MS = 25;
/** By how many the late frames may outrun the prompt ones before the ribbons are given up. */
const PATIENCE = 6;

export class Ribbons {
  private readonly canvas = document.createElement("canvas");
  private pen = this.canvas.getContext("2d");
  private size = "";
  private late = 0;

  constructor(private readonly board: Board) {}

  /** Starts a frame. Where the canvas is too slow, the cards go on smoothly without it. */
  fade(elapsed: number): void {
    this.late = Math.max(0, this.late + (elapsed > LATE_MS ? 1 : -0.1));
    if (this.late > PATIENCE) this.remove();
    const { pen } = this;
    if (!pen) return;
    const { width, height } = this.board.layout;
    if (this.size !== `${width} ${height}`) this.fit(pen, width, height);
    pen.globalCompositeOperation = "destination-out";
    pen.fillStyle = FADE;
    pen.fillRect(0, 0, width, height);
    pen.globalCompositeOperation = "source-over";
    pen.fillStyle = PAPER;
  }

  stamp(card: Card, { x, y, width, height }: Box): void {
    const { pen } = this;
    if (!pen) return;
    pen.strokeStyle = /[DH]/.test(card) ? "#c2413c" : "#39414f";
    pen.beginPath();
    pen.roundRect(x + 0.5, y + 0.5, width - 1, height - 1, width * 0.07);
    pen.fill();
    pen.stroke();
  }

  remove(): void {
    this.pen = null;
    this.canvas.remove();
  }

  private fit(pen: CanvasRenderingContext2D, width: number, height: number): void {
    const scale = Math.min(devicePixelRatio, 2);
    this.size = `${width} ${height}`;
    this.canvas.width = width * scale;
    this.canvas.height = height * scale;
    pen.scale(scale, scale);
    this.board.element.append(this.canvas);
  }
}
