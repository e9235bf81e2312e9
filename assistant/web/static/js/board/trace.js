// The route on the board: a line for each move, with an arrowhead and its number.

import { h } from "../dom.js";
import { centre, placed } from "./figures.js";
import { pieceOn } from "./grid.js";

/** @typedef {[number, number]} Point */

const ALONG = [0.5, 0.3, 0.7, 0.15, 0.85, 0.4, 0.6]; // where on its line a number may go
const LANES = [0, 7, -7, 13, -13]; // how far aside each line on one stretch is drawn

/** @param {Board} board @param {Stage} stage */
export function trace(board, { moves, count, pieces }) {
  // On a large board the cells are small, and the numbers must not shrink with them.
  const size = Math.min(0.26 + Math.max(board.columns, board.rows) * 0.056, 1.2);
  const lines = moves.map(({ path }, index) => {
    const shared = moves.slice(0, index).filter((other) => overlap(other.path, path)).length;
    const ends = [path[0], path[path.length - 1]].map((cell) =>
      pieceOn(pieces, cell) ? 18 : 6 * size + 2,
    );
    return lane(path.map(centre), LANES[shared % LANES.length], ends);
  });
  const firsts = moves.filter(
    (move, index) => moves.findIndex((each) => each.piece === move.piece) === index,
  );
  const taken = pieces.map((piece) => centre(piece.cell));
  return h(
    "g.trace",
    { "stroke-width": 4.2 * size },
    firsts.map((move) =>
      h("circle.origin", {
        transform: placed(move.path[0]),
        r: 6 * size,
        class: `is-${move.piece}`,
      }),
    ),
    moves.map((move, index) =>
      h("path", { class: `is-${move.piece}`, d: arrow(lines[index], 6 * size) }),
    ),
    moves.map((move, index) =>
      h(
        "g.number",
        {
          class: `is-${move.piece}`,
          transform: `translate(${clearSpot(lines[index], taken, 22 * size)}) scale(${size})`,
        },
        h("circle", { r: 10 }),
        h("text", { y: 4.4 }, count - moves.length + index + 1),
      ),
    ),
  );
}

/** Whether two paths begin along the same stretch. @param {Cell[]} one @param {Cell[]} other */
function overlap([a, b], [c, d]) {
  return [0, 1].some((axis) => {
    const along = 1 - axis;
    const isInLine = [b, c, d].every((cell) => cell[axis] === a[axis]);
    const begins = Math.max(Math.min(a[along], b[along]), Math.min(c[along], d[along]));
    return (
      isInLine && begins < Math.min(Math.max(a[along], b[along]), Math.max(c[along], d[along]))
    );
  });
}

/** @param {Point} from @param {Point} to @returns {Point} */
const heading = (from, to) => [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];

/**
 * Moves a line aside, so that it hides no earlier one, and stops it short at each end.
 * @param {Point[]} points @param {number} shift @param {number[]} ends
 */
function lane(points, shift, ends) {
  return points.map((point, index) => {
    const before = index ? heading(points[index - 1], point) : [0, 0];
    const after = points[index + 1] ? heading(point, points[index + 1]) : [0, 0];
    const [across, down] = [before[0] + after[0], before[1] + after[1]];
    const trim = index === 0 ? ends[0] : points[index + 1] ? 0 : -ends[1];
    return /** @type {Point} */ ([
      point[0] + Math.abs(down) * shift + across * trim,
      point[1] + Math.abs(across) * shift + down * trim,
    ]);
  });
}

/** @param {Point[]} points @param {number} barb */
function arrow(points, barb) {
  const [[x, y], before] = [points[points.length - 1], points[points.length - 2]];
  const isAcross = Math.abs(x - before[0]) > Math.abs(y - before[1]);
  const [dx, dy] = heading(before, [x, y]).map((each, axis) =>
    isAcross === !axis ? each * barb : 0,
  );
  return `M${points.join("L")}M${x - dx - dy} ${y - dy + dx}L${x} ${y}L${x - dx + dy} ${y - dy - dx}`;
}

/**
 * A line too short to hold its number has it at its tail.
 * @param {Point[]} line
 * @param {Point[]} taken
 * @param {number} room
 */
function clearSpot([from, to], taken, room) {
  const isShort = Math.hypot(to[0] - from[0], to[1] - from[1]) < 1.7 * room;
  const spots = (isShort ? [0] : ALONG).map(
    (share) =>
      /** @type {Point} */ ([0, 1].map((axis) => from[axis] + (to[axis] - from[axis]) * share)),
  );
  const spot =
    spots.find(([x, y]) => taken.every((other) => Math.hypot(other[0] - x, other[1] - y) > room)) ??
    spots[0];
  taken.push(spot);
  return spot;
}
