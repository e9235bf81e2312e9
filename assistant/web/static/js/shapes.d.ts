// What the server sends. The modules of assistant/web/views make these.

type Cell = [column: number, row: number];
type Direction = "up" | "right" | "down" | "left";
type Role = "host" | "guest" | "projector";
type GameKind = "lesson" | "practice" | "robots" | "editor";

interface Chip {
  cell: Cell;
  colour: string;
  symbol: string;
}

interface Board {
  columns: number;
  rows: number;
  walls: { cell: Cell; side: Direction }[];
  blocked: Cell[];
  diagonals: { cell: Cell; slant: string; colour: string }[];
  targets: Chip[];
  notes: Record<string, string>;
}

interface Piece {
  name: string;
  letter: string;
  cell: Cell;
}

interface Move {
  piece: string;
  direction: Direction;
  path: Cell[]; // its start, any turns, and its stop
  obstacle: string;
}

interface Goal {
  cell: Cell;
  piece: string;
  symbol: string;
  name: string;
  task: string;
}

interface Stage {
  pieces: Piece[];
  goal: Goal | null;
  moves: Move[]; // the last of `count`
  count: number;
  solved: boolean;
  fallen?: Stage | null;
}

interface Attempt {
  number: number;
  ending: "solved" | "started_over" | "gave_up";
  scored: boolean;
  hints: number;
  stage: Stage;
}

interface Sheet {
  stage: Stage;
  plan: string[];
  checked: boolean;
  attempts: Attempt[];
}

interface Standing {
  attempt: number;
  allowed: number;
  scored: boolean;
  count: number;
  planning: boolean;
  best: number | null;
}

interface Timer {
  length: number;
  left: number;
  ends: number | null;
  paused: boolean;
}

interface Round {
  phase: "ready" | "bidding" | "showing" | "over";
  solo: boolean;
  showing: string | null;
  winner: string | null;
  leaders: string[];
  bids: { player: string; moves: number; out: boolean }[];
  players: { name: string; chips: Chip[] }[];
  lost: number;
  left: number;
  timer: Timer | null;
}

interface Control {
  label: string;
  line: string;
  icon?: string;
  primary?: boolean;
  on?: boolean;
}

interface Seat {
  team: string;
  scratch: Stage | null;
  scratchOwner: string | null;
  replies: string[];
  modes: { label: string; prefix: string }[];
  buttons: Control[];
  table: Control[];
  menus: { title: string; buttons: Control[] }[];
  seats: Control[]; // with {name} in each line
  bids: boolean;
}

interface Device {
  id: string;
  name: string;
  admission: "seated" | "asking" | "removed";
  online: boolean;
}

interface Invitation {
  code: string;
  addresses: string[];
  qr: string[];
}

interface Lobby {
  admission: "new" | "asking" | "removed";
  name: string;
  locked: boolean;
  teams: boolean;
  seats: { name: string; open: boolean }[];
}

interface Tally {
  solved: number;
  over: number | null;
  hints: number;
}

interface Progress extends Tally {
  who: string;
  others: string[];
  streak: number;
  level: number;
  days: (Tally & { day: string })[];
  course: { title: string; done: boolean }[];
}

interface Parts {
  game?: { kind: GameKind; title: string; names: string[]; stamp: string; paused: boolean };
  board?: Board;
  stage?: Stage;
  round?: Round;
  clock?: Timer;
  progress?: Progress;
  seat?: Seat;
  me?: string;
  wording?: { detail: string; nato: boolean; closing: string };
  spotlight?: { id: string; name: string; stage: Stage };
  invitation?: Invitation;
  lobby?: Lobby;
  room?: { locked: boolean; lonely: boolean; devices: Device[] };
  settings?: { words: boolean; rate: number; pause: number; fresh: boolean };
  [team: `sheet:${string}`]: Sheet | undefined;
  [team: `standing:${string}`]: Standing | undefined;
}

interface Entry {
  n: number;
  line: string | null;
  text: string;
  status: "done" | "question" | "refused" | "not_understood" | "news";
  cue: "moved" | "wall" | "piece" | "refused" | "won" | null;
  more: boolean;
}

interface Save {
  id: string;
  name: string | null;
  kind: GameKind | null;
  names: string[];
  changed: number;
}

interface Update {
  type: "update";
  whole: boolean;
  now: number;
  parts: Parts; // null for one that has gone
  entries: Entry[];
  done: string[];
}

type Incoming =
  | Update
  | { type: "welcome"; run: string; token: string }
  | { type: "refused"; text: string }
  | { type: "closed"; reason: string; text: string }
  | { type: "suggestions"; text: string; phrases: string[] }
  | { type: "saves"; saves: Save[] }
  | { type: "pong" };

type Outgoing = { type: string } & Record<string, unknown>;

// What `h` describes and `patch` makes so.

interface Description {
  tag: string;
  props: Record<string, any>;
  children: Child[];
}

type Child = Description | Node | string | number | false | null | undefined | Child[];
