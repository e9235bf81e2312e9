// The games that the start view offers: a picture, a sentence and a short form for each.

import { radios } from "../dialogs/form.js";
import { state } from "../state.js";
import { field } from "../widgets.js";

/**
 * @typedef {object} Offer
 * @property {GameKind} game
 * @property {string} about
 * @property {string} verb
 * @property {() => Child} fields
 * @property {[Board, Stage]} picture
 */

/** @param {string} label @param {string} hint */
const names = (label, hint) =>
  field(
    label,
    { name: "names", value: state.parts.game?.names.join(", "), autofocus: true },
    `${hint} Put commas between names.${state.parts.invitation ? " Those who join add their own." : ""}`,
  );

/**
 * An illustration on four cells by three, which is no puzzle of any game.
 * @param {Partial<Board>} board
 * @param {[name: string, column: number, row: number][]} pieces
 * @param {[Cell, string, string] | null} goal
 * @param {[string, ...Cell[]][]} [moves]
 * @returns {[Board, Stage]}
 */
function picture(board, pieces, goal, moves = []) {
  return [
    {
      columns: 4,
      rows: 3,
      walls: [],
      blocked: [],
      diagonals: [],
      targets: [],
      notes: {},
      ...board,
    },
    {
      pieces: pieces.map(([name, column, row]) => ({
        name,
        letter: name[0].toUpperCase(),
        cell: [column, row],
      })),
      goal: goal && { cell: goal[0], piece: goal[1], symbol: goal[2], name: "", task: "" },
      moves: moves.map(([piece, ...path]) => ({ piece, path, direction: "up", obstacle: "" })),
      count: moves.length,
      solved: false,
    },
  ];
}

/** @type {Offer[]} */
export const OFFERS = [
  {
    game: "lesson",
    about: "A small board, two pieces and three attempts. For a class in teams, or a first game.",
    verb: "Start the lesson",
    fields: () => names("Teams", "Leave it empty to play as one."),
    picture: picture(
      {},
      [
        ["runner", 2, 0],
        ["blocker", 3, 0],
      ],
      [[1, 2], "runner", "star"],
      [
        ["runner", [0, 2], [0, 0]],
        ["runner", [0, 0], [2, 0]],
      ],
    ),
  },
  {
    game: "robots",
    about: "The whole boxed game. Turn a chip, bid against the timer and show your route.",
    verb: "Deal the board",
    fields: () => [
      names("Players", "Leave it empty to play solo."),
      radios(
        "Edition",
        "edition",
        [
          ["first", "First"],
          ["second", "Second"],
          ["third", "Third"],
          ["mixed", "Mixed"],
        ],
        "first",
      ),
      radios(
        "Rules",
        "rules",
        [
          ["easy", "All 17 chips"],
          ["box", "Box rules: must turn, early win"],
        ],
        "easy",
      ),
    ],
    picture: picture(
      {
        walls: [
          { cell: [2, 1], side: "right" },
          { cell: [2, 1], side: "down" },
          { cell: [0, 0], side: "right" },
        ],
      },
      [
        ["red", 0, 1],
        ["blue", 3, 0],
        ["yellow", 1, 2],
        ["green", 3, 2],
      ],
      [[2, 1], "red", "hexagon"],
    ),
  },
  {
    game: "practice",
    about: "A fresh puzzle at your level, with no timer, and hints when you want them.",
    verb: "Make a puzzle",
    fields: () => [
      radios(
        "Level",
        "level",
        [
          ["easy", "Easy"],
          ["medium", "Medium"],
          ["hard", "Hard"],
        ],
        "easy",
      ),
      radios(
        "Board",
        "size",
        [
          [5, "Small, 5 by 5"],
          [16, "Boxed, 16 by 16"],
        ],
        5,
      ),
    ],
    picture: picture(
      {
        walls: [
          { cell: [0, 1], side: "down" },
          { cell: [2, 1], side: "right" },
        ],
      },
      [
        ["green", 2, 1],
        ["yellow", 3, 0],
      ],
      [[2, 2], "green", "triangle"],
      [
        ["green", [0, 0], [0, 1]],
        ["green", [0, 1], [2, 1]],
      ],
    ),
  },
  {
    game: "editor",
    about: "Lay out your own walls, pieces and target. Then play it, or print it.",
    verb: "Open the editor",
    fields: () =>
      field("Cells on a side", {
        name: "size",
        type: "number",
        min: 2,
        max: 26,
        value: 6,
        required: true,
        autofocus: true,
      }),
    picture: picture(
      {
        blocked: [[3, 2]],
        diagonals: [{ cell: [2, 0], slant: "\\", colour: "yellow" }],
        walls: [
          { cell: [1, 1], side: "right" },
          { cell: [1, 1], side: "down" },
        ],
      },
      [["blue", 0, 0]],
      [[1, 1], "blue", "star"],
    ),
  },
];
