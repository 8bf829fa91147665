// Written by tools/page_types.py from src/winnable/protocol/. Do not edit.

/** A value named `count` chooses among its plural forms. */
export interface Message {
  id: string;
  values: Record<string, Value>;
}

/** A card within a message. It is spoken in words, and a caption draws it. */
export interface NamedCard {
  card: string;
}

export type Value = string | number | Message | NamedCard;

export type Role = "column" | "home" | "stock" | "waste" | "cell" | "reserve";

export type Verdict = "winnable" | "unwinnable" | "unknown";

export type Level = "easy" | "medium" | "hard" | "expert";

export type Help = "hint" | "outlook" | "rewind" | "review" | "show";

export type Outlook = Verdict | "thinking" | "";

export type TimelineKind = "review" | "solution";

export type Judgement = "good" | "mistake" | "unlucky";

/** Nothing until the move is judged. */
export type JudgementSoFar = Judgement | "";

export interface Marks {
    /** The move to make. */
  mark: MarkedMove | null;
    /** A mistake, or the move that lost the game. */
  blunder: MarkedMove | null;
}

export interface Advice extends Marks {
  outlook: Outlook;
  text: Message | null;
    /** The hinted move in notation, or nothing. */
  hint: string;
    /** The fair player's, in percent, where cards are unseen. */
  chance: number | null;
    /** Whether the hint relies on an unseen card. */
  peeked: boolean;
  offer: "rewind" | "show" | "pick" | "answer" | "next" | "";
}

/** A move that a review names. */
export interface Decision {
  stop: number;
  label: Message;
  text: Message;
}

/** What a review has found so far. */
export interface Findings {
    /** In percent, for the stops from the first. */
  chances: number[];
    /** Of the move made from each stop. */
  judgements: JudgementSoFar[];
  decisions: Decision[];
    /** The game in a sentence, or how far the judging has got. */
  text: Message;
  done: boolean;
}

export interface TimelineView extends Marks {
  kind: TimelineKind;
  at: number;
  last: number;
  findings: Findings | null;
  table: TableView;
  summary: Message | null;
  text: Message | null;
  warning: Message | null;
    /** Whether a win from here can be asked for. */
  canShow: boolean;
}

/** Which card has turned up on a real table? */
export interface Question {
  text: Message;
    /** Those that it can be. */
  cards: Card[];
}

/** Run the kernel. */
export interface Search {
  kind: "search";
  game: string;
  position: string;
    /** A winning line to start from, in place of deciding the position; or nothing. */
  seed: string;
    /** The limits on deciding the position. */
  nodes: number;
  megabytes: number;
    /** The nodes to spend on a shorter line. */
  shorten: number;
}

/** Advise on a view, or weigh a line from it. */
export interface AskFairPlayer {
  kind: "advise";
  game: string;
  view: string;
    /** The moves to weigh, or nothing for advice. */
  line: string;
    /** The file of the game's weights, or nothing if it hides no card. */
  network: string;
  budget: number;
}

/** Fetch a deal's stored winning line. */
export interface ReadProof {
  kind: "proof";
  file: string;
  deal: number;
}

/** Only let the page paint and take input. */
export interface Paint {
  kind: "paint";
}

export type Work = Search | AskFairPlayer | ReadProof | Paint;

export interface Job {
    /** It stays the same for as long as the work is wanted. */
  id: number;
  work: Work;
}

export interface SearchResult {
    /** `failed`: the work could not be done at all. */
  verdict: Verdict | "advised" | "failed";
  moves: string;
    /** The fair player's, from 0 to 1. */
  chance: number;
}

export interface CoachView {
  advice: Advice;
  timeline: TimelineView | null;
  question: Question | null;
    /** The verdict on a deal outside the catalog, once there is one. */
  dealVerdict: Verdict | null;
  assisted: boolean;
  job: Job | null;
    /** The file of weights that the next hint will need, or nothing. */
  network: string;
}

/** Beside these is a switch for each game's introduction, which only Python reads. */
export interface Settings {
  game: string;
  level: Level | "mix";
  theme: "auto" | "light" | "dark";
    /** A language's code, or `auto`. */
  language: string;
  felt: string;
  back: string;
  largePrint: boolean;
  fourColour: boolean;
  sounds: boolean;
  vibration: boolean;
  leftHanded: boolean;
    /** On an upright phone: at the top, or in that corner at the bottom. */
  stockPlace: "top" | "left" | "right";
  tapColumn: boolean;
  hideScore: boolean;
  autoPlay: boolean;
  outlook: boolean;
  neverPeek: boolean;
  anyDeal: boolean;
}

export interface Counters {
    /** None in a game without points. */
  score: number | null;
  seconds: number;
  moves: number;
    /** Milliseconds until the clock shows another second; none while it stands. */
  untilTick: number | null;
}

export type Measure = "score" | "seconds" | "moves";

/** Why a win sets no record. */
export type Caveat = "shown" | "guide" | "part-played" | "assisted";

export interface Bests {
  score: number | null;
  seconds: number | null;
  moves: number | null;
}

export interface Victory {
  bonus: number;
  caveat: Caveat | null;
  best: Bests;
  beaten: Measure[];
}

/** What is on the table: a game, one that is played with real cards, or a mistake to try again. */
export type Mode = "game" | "real" | "practice";

export interface State {
  mode: Mode;
    /** Names this attempt at the deal. */
  key: string;
  game: string;
  title: Message;
    /** The deal number, or nothing for a deck or a position. */
  deal: string;
    /** A daily deal's date in days since 1970, else 0. */
  daily: number;
    /** The query of the link that opened this attempt, or nothing. */
  link: string;
  level: Level | null;
    /** Whether the deal can be won. */
  dealVerdict: "certified" | "unchecked" | "withheld" | Verdict;
    /** Whether it hides cards, and the catalog has the fair player's win of it. */
  fair: boolean;
  status: "playing" | "paused" | "won";
  underWay: boolean;
    /** Whether the player has made a move. */
  begun: boolean;
    /** Whether leaving it would go into the statistics. */
  counts: boolean;
  assisted: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canFinish: boolean;
    /** Whether the game has an introduction that the player has not read. */
  introduce: boolean;
  counters: Counters;
  table: TableView;
  settings: Settings;
  victory: Victory | null;
}

export interface Result {
  won: boolean;
  assisted: boolean;
  score: number;
  seconds: number;
  moves: number;
}

export interface Statistics {
  scored: boolean;
  played: number;
  won: number;
    /** As a percentage, or nothing before the first game. */
  rate: string;
  assisted: number;
  streak: number;
  longestStreak: number;
  best: Bests;
  recent: Result[];
    /** What mistakes cost in each of the latest reviewed games, in points. */
  costs: number[];
  trend: Message;
    /** How many mistakes there are to try again. */
  practice: number;
}

export interface Calendar {
    /** By days since 1970. */
  wins: Record<string, Result>;
  streak: number;
}

export interface KeptGame {
  key: string;
  deal: string;
  daily: number;
  moves: number;
  counts: boolean;
}

/** A saved game on a real table. */
export interface RealGame {
  key: string;
  title: Message;
  moves: number;
}

/** A game to go back to: an `earlier` attempt at the position just opened, or another. */
export interface Offer {
  game: KeptGame;
  earlier: boolean;
}

/** A deal of a pasted text that opens in `game`, or with no game, a line that does not. */
export interface PastedEntry {
  label: Message | string;
  game: string;
  line: number;
}

export interface Queries {
  deal: string;
  position: string;
}

export interface Reply {
    /** Why the request changed nothing. */
  refused?: Message | string;
    /** For a screen reader, a sentence each. */
  said?: Message[];
  notices?: Message[];
  state?: State;
  counters?: Counters;
    /** The steps of an auto-finish, to show before `state`. */
  frames?: TableView[];
  kept?: KeptGame[];
  realGames?: RealGame[];
  offer?: Offer | null;
  pasted?: PastedEntry[];
  statistics?: Statistics;
  calendar?: Calendar;
  queries?: Queries;
  coach?: CoachView;
}

/** Served by app/requests/play.py. */
export interface ToPlay {
  to: "play";
}

export interface MakeMove extends ToPlay {
  do: "move";
  move: string;
}

export interface TapCard extends ToPlay {
  do: "tap";
  card: string;
}

export interface PauseGame extends ToPlay {
  do: "pause";
  paused: boolean;
}

export interface ReadClock extends ToPlay {
  do: "tick";
  save: boolean;
}

/** `home` sends every safe card there. `double` says that the last tap was doubled. */
export interface PlayCommand extends ToPlay {
  do: "undo" | "redo" | "finish" | "sync" | "home" | "double";
}

/** Served by app/requests/menu.py. */
export interface ToMenu {
  to: "menu";
}

export interface SwitchGame extends ToMenu {
  do: "game";
  game: string;
}

export interface ChooseSaved extends ToMenu {
  do: "resume" | "remove";
  key: string;
}

export interface OpenDaily extends ToMenu {
  do: "daily";
  day: number;
  schedule: number[];
}

export interface ChangeSetting extends ToMenu {
  do: "setting";
  name: "level" | "theme" | "language" | "felt" | "back" | "largePrint" | "fourColour" | "sounds" | "vibration" | "leftHanded" | "stockPlace" | "tapColumn" | "hideScore" | "autoPlay" | "outlook" | "neverPeek" | "anyDeal";
  value: string | boolean;
}

export interface MenuCommand extends ToMenu {
  do: "new" | "restart" | "kept" | "introduced";
}

/** Served by app/requests/records.py. */
export interface ToRecords {
  to: "records";
}

export interface GetStatistics extends ToRecords {
  do: "statistics";
  game: string;
}

export interface GetCalendar extends ToRecords {
  do: "calendar";
  today: number;
}

export interface MarkIfDaily extends ToRecords {
  do: "mark_if_daily";
  schedule: number[];
  today: number;
    /** The day that the link names, or 0. */
  named: number;
}

export interface GetLinks extends ToRecords {
  do: "share";
}

/** Served by app/requests/backup.py. */
export interface ImportPart {
  to: "backup";
  do: "import";
  part: unknown;
  first: boolean;
  last: boolean;
}

/** Served by app/requests/paste.py. */
export interface PasteDeal {
  to: "paste";
  do: "deal";
  game: string;
  text: string;
}

/** Opens the deal that starts on a `line` of the text. */
export interface ChoosePasted {
  to: "paste";
  do: "choose";
  game: string;
  text: string;
  line: number;
}

/** Served by app/requests/coach.py. */
export interface ToCoach {
  to: "coach";
}

export interface AskForHelp extends ToCoach {
  do: "ask";
  help: Help;
}

export interface AnswerJob extends ToCoach, SearchResult {
  do: "answer";
  job: number;
}

export interface GoToStop extends ToCoach {
  do: "go";
  stop: number;
    /** Playing a win to its end finishes the game. */
  playing: boolean;
}

export interface CoachCommand extends ToCoach {
  do: "look" | "dismiss" | "take_over";
}

/** Served by app/requests/side.py. */
export interface ToSide {
  to: "side";
}

export interface OpenSide extends ToSide {
  do: "real" | "practise";
  game: string;
}

export interface ChooseRealGame extends ToSide {
  do: "resume" | "remove";
  key: string;
}

export interface NameCard extends ToSide {
  do: "name";
  card: string;
}

export interface SideCommand extends ToSide {
  do: "kept" | "leave";
}

export type PlayRequest = MakeMove | TapCard | PauseGame | ReadClock | PlayCommand;

export type MenuRequest = SwitchGame | ChooseSaved | OpenDaily | ChangeSetting | MenuCommand;

export type RecordsRequest = GetStatistics | GetCalendar | MarkIfDaily | GetLinks;

export type CoachRequest = AskForHelp | AnswerJob | GoToStop | CoachCommand;

export type SideRequest = OpenSide | ChooseRealGame | NameCard | SideCommand;

export type Request = PlayRequest | MenuRequest | RecordsRequest | ImportPart | PasteDeal | ChoosePasted | CoachRequest | SideRequest;

/** What Python cannot learn for itself. */
export interface Moment {
    /** Milliseconds since 1970. */
  now: number;
  random: number;
}

export interface Call extends Moment {
  request: Request;
    /** Milliseconds for which the game has been in view since the last call. */
  elapsed: number;
}

/** The address's `game`, `deal`, `moves` and `from`. */
export interface Link {
  game: string | null;
  deal: string | null;
  moves: string | null;
  origin: string | null;
}

/** How the page was opened. */
export interface Arrival extends Moment {
  link: Link;
    /** After a reload, the attempt that this tab had. */
  key: string;
}

/** In notation: `7H`, `TS`. */
export type Card = string;

export interface PileView {
    /** The `data-pile` hook: `1`, `a`, `stock`, `waste`, `home-C`. */
  name: string;
  role: Role;
  label: Message;
    /** The most cards that it ever shows at once: a column's greatest length, the waste's fan. */
  fan: number;
    /** How many face-down cards lie under `cards`. */
  down: number;
    /** The face-up cards, deepest first. */
  cards: Card[];
    /** The rank that it takes when empty (`A`, `T`, `K`), or nothing. */
  rank: string;
    /** A foundation's suit (`C`, `D`, `H`, `S`), or nothing. */
  suit: string;
}

/** The card whose rank starts the foundations. */
export interface BaseCard {
  card: Card;
  name: Message | string;
    /** The id of the drawing that marks it. */
  badge: string;
}

export interface TableView {
  piles: PileView[];
  base: BaseCard | null;
    /** The ranks that start a foundation and a column, in a game where they vary. */
  legend: Message[];
    /** Each card that can be lifted, with the move that drops it on each pile that takes it. */
  lifts: Record<Card, Record<string, string>>;
    /** In the same form, moves that look right and are refused. To try one is to be told why. */
  refusals: Record<Card, Record<string, string>>;
    /** Whether a tap of the stock is a move. */
  draws: boolean;
}

/** A move as the table points it out. With no card, it is a tap of the stock. */
export interface MarkedMove {
  card: Card;
  pile: string;
}
