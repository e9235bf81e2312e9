// Brings the picture from one stage to the next, a slide at a time. The paths are the server's.

import { element, patch } from "../dom.js";
import { isStill } from "../preferences.js";
import { slideSound } from "../talk/sounds.js";
import { drawing, standingAt } from "./drawing.js";

const REPLAY_PAUSE_MS = 420;
const FALL_PAUSE_MS = 900;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * The stage as it was before its last few moves.
 * @param {Stage} stage
 * @param {number} behind
 * @returns {Stage}
 */
function earlier(stage, behind) {
  if (!behind) return stage;
  const [moves, undone] = [stage.moves.slice(0, -behind), stage.moves.slice(-behind)];
  const pieces = stage.pieces.map((piece) => ({
    ...piece,
    cell: undone.find((move) => move.piece === piece.name)?.path[0] ?? piece.cell,
  }));
  return { ...stage, pieces, moves, count: stage.count - behind, solved: false };
}

/**
 * How many moves lead from one stage to the other, or -1.
 * @param {Stage} old
 * @param {Stage} stage
 */
function movesBetween(old, stage) {
  const added = stage.count - old.count;
  if (added < 0 || added > stage.moves.length) return -1;
  return JSON.stringify(earlier(stage, added).pieces) === JSON.stringify(old.pieces) ? added : -1;
}

export class Picture {
  element = element("div", { class: "picture" });
  /** @type {{ board: Board, stage: Stage } | null} what it is on its way to */
  #aim = null;
  /** @type {Stage | null} a route that failed, which is shown before the robots go back */
  #falling = null;
  #options = {};
  #behind = 0; // moves still to be drawn
  #gap = 0; // milliseconds between them, which only a replay has
  #run = 0; // goes up to stop the `#play` that is under way

  /** @param {Board} board @param {Stage} stage @param {Parameters<typeof drawing>[2]} options */
  show(board, stage, options) {
    const old = this.#aim;
    const isSame = old?.board === board && old.stage === stage;
    if (isSame && JSON.stringify(options) === JSON.stringify(this.#options)) return;
    [this.#aim, this.#options] = [{ board, stage }, options ?? {}];
    if (!old || isSame || isStill() || document.hidden) {
      if (old && !isSame) this.#skip(movesBetween(old.stage, stage) > 0);
      return this.#draw();
    }
    const hasFallen =
      stage.fallen && JSON.stringify(stage.fallen) !== JSON.stringify(old.stage.fallen);
    const added = movesBetween(old.stage, (hasFallen && stage.fallen) || stage);
    const isGoing = this.#behind > 0 && !this.#falling;
    if (added < 0 || this.#falling) return this.#jump(old.stage);
    this.#falling = (hasFallen && stage.fallen) || null;
    this.#behind = Math.min(this.#behind + added, (this.#falling ?? stage).moves.length);
    if (!isGoing) this.#play(0);
  }

  replay() {
    this.#skip(false);
    this.#behind = this.#aim?.stage.moves.length ?? 0;
    this.#play(REPLAY_PAUSE_MS);
  }

  /** @param {boolean} isHeard */
  #skip(isHeard) {
    const last = this.#aim?.stage.moves.at(-1);
    if (last && isHeard) slideSound(last);
    [this.#behind, this.#falling] = [0, null];
    this.#run++;
    for (const each of this.element.querySelectorAll(".piece")) {
      for (const animation of each.getAnimations()) animation.finish();
    }
  }

  /** @param {Stage} from */
  #jump(from) {
    this.#skip(false);
    this.#draw();
    for (const { name, cell } of from.pieces) {
      this.#figure(name)?.animate([{ transform: standingAt(cell), offset: 0 }], {
        duration: 180,
        easing: "ease-out",
      });
    }
  }

  /** @param {number} gap */
  async #play(gap) {
    const run = ++this.#run;
    this.#gap = gap;
    this.#draw();
    while (this.#behind > 0) {
      if (this.#gap) await pause(isStill() ? 2 * gap : gap);
      const move = (this.#falling ?? this.#aim?.stage)?.moves.at(-this.#behind);
      if (run !== this.#run || !move) return;
      if (!isStill()) await this.#slide(move);
      if (run !== this.#run) return;
      slideSound(move);
      this.#behind--;
      this.#draw();
    }
    const fallen = this.#falling;
    if (fallen) await pause(FALL_PAUSE_MS);
    if (fallen && run === this.#run) this.#jump(fallen);
  }

  /** @param {Move} move */
  #slide({ piece, path }) {
    let far = 0;
    const reached = path.map((cell, index) => {
      const [column, row] = path[Math.max(index - 1, 0)];
      return (far += Math.abs(cell[0] - column) + Math.abs(cell[1] - row));
    });
    const frames = path.map((cell, index) => ({
      transform: standingAt(cell),
      offset: reached[index] / far,
    }));
    const duration = (130 + 65 * Math.sqrt(far)) * (this.#gap ? 1.6 : this.#behind > 6 ? 0.5 : 1);
    const slide = this.#figure(piece)?.animate(frames, {
      duration,
      easing: "cubic-bezier(.45,0,.75,.9)",
    });
    return slide?.finished.catch(() => {});
  }

  /** @param {string} name */
  #figure(name) {
    return this.element.querySelector(`[data-piece="${name}"]`);
  }

  #draw() {
    if (!this.#aim) return;
    const stage = earlier(this.#falling ?? this.#aim.stage, this.#behind);
    patch(this.element, drawing(this.#aim.board, stage, { isLabelled: true, ...this.#options }));
  }
}
