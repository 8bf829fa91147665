// Ties the coach's Python to the page: it hears of each move, and its jobs get done.

import type { CoachView, Help, State } from "../protocol";
import { drawHeading } from "../shell/frame";
import type { Page } from "../shell/page";
import type { TableControl } from "../table/control";
import { AdviceNote } from "./advice";
import { Jobs } from "./jobs";
import { Marker } from "./marker";
import { CardPicker } from "./picker";
import { type SideTable, wireSideTables } from "./side-tables";
import { TimelinePanel } from "./timeline";

function movedOn(state: State, before: State | undefined): boolean {
  const moment = (at?: State) => `${at?.key} ${at?.counters.moves} ${at?.status}`;
  return moment(state) !== moment(before);
}

/** Starts the coach on the game in hand, and returns the way to ask it for help. */
export function startCoach(page: Page, table: TableControl): (help: Help | SideTable) => void {
  const jobs = new Jobs((job, result) => page.send({ to: "coach", do: "answer", job, ...result }));
  const marker = new Marker(table);
  const note = new AdviceNote(page);
  const panel = new TimelinePanel(page, table);
  const picker = new CardPicker(page);
  let looking = false;

  function draw(view: CoachView, tableDrawn: boolean): void {
    const { advice, timeline, question, dealVerdict, assisted, job, network } = view;
    jobs.run(job, network);
    // A whole new state would end a drag.
    drawHeading(Object.assign(page.state, { assisted }, dealVerdict && { dealVerdict }));
    panel.draw(timeline, tableDrawn);
    marker.draw(timeline ?? advice);
    note.draw(advice);
    picker.draw(question);
  }

  function lookAfterPaint(): void {
    if (looking) return;
    looking = true;
    requestAnimationFrame(() =>
      setTimeout(() => {
        looking = false;
        page.send({ to: "coach", do: "look" });
      }),
    );
  }

  page.listen(({ coach, state }, before) => {
    if (coach) return draw(coach, state !== undefined);
    if (!state) return;
    const counting = note.counting;
    if (movedOn(state, before)) {
      marker.draw({ mark: null, blunder: null });
      note.withdraw();
    }
    panel.forgetTable();
    // A hint that counts down must not blink.
    if (counting) queueMicrotask(() => page.send({ to: "coach", do: "look" }));
    else lookAfterPaint();
  });
  const openSide = wireSideTables(page);
  page.send({ to: "coach", do: "look" });

  return (help) => {
    if (help === "real" || help === "practice" || help === "practice-chosen") return openSide(help);
    if (page.state.status === "paused") page.send({ to: "play", do: "pause", paused: false });
    if (page.send({ to: "coach", do: "ask", help }).coach?.question) picker.open();
  };
}
