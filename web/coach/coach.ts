// Ties the coach's Python to the page: it hears of each move, and its jobs get done.

import type { CoachView, Help, State } from "../protocol";
import { drawHeading } from "../shell/frame";
import type { Page } from "../shell/page";
import type { TableControl } from "../table/control";
import { AdviceNote } from "./advice";
import { Jobs } from "./jobs";
import { Marker } from "./marker";
import { TimelinePanel } from "./timeline";

function movedOn(state: State, before: State | undefined): boolean {
  const moment = (at?: State) => `${at?.key} ${at?.counters.moves} ${at?.status}`;
  return moment(state) !== moment(before);
}

/** Starts the coach on the game in hand, and returns the way to ask it for help. */
export function startCoach(page: Page, table: TableControl): (help: Help) => void {
  const jobs = new Jobs((job, result) => page.send({ to: "coach", do: "answer", job, ...result }));
  const marker = new Marker(table);
  const note = new AdviceNote(page);
  const panel = new TimelinePanel(page, table);
  let looking = false;

  function draw(view: CoachView, tableDrawn: boolean): void {
    const { advice, timeline, dealVerdict, assisted, job } = view;
    jobs.run(job);
    // A whole new state would end a drag.
    drawHeading(Object.assign(page.state, { assisted }, dealVerdict && { dealVerdict }));
    panel.draw(timeline, tableDrawn);
    marker.draw(timeline ?? advice);
    note.draw(advice);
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
    if (movedOn(state, before)) {
      marker.draw({ mark: null, blunder: null });
      note.withdraw();
    }
    panel.forgetTable();
    lookAfterPaint();
  });
  page.send({ to: "coach", do: "look" });

  return (help) => {
    if (page.state.status === "paused") page.send({ to: "play", do: "pause", paused: false });
    page.send({ to: "coach", do: "ask", help });
  };
}
