// Times a request on standard input. The argument is one of Clew's jobs, or "PathFinding.js".

import { readFileSync } from "node:fs";
import process from "node:process";
import { text } from "node:stream/consumers";

/**
 * @typedef {{ maze: string, start: [number, number], goal: [number, number] }} Case
 * @typedef {{ cases: Case[], seconds: number, rounds: number, patience: number }} Request
 * @typedef {{ run: () => string, reset?: () => void, bytes?: () => number }} Subject
 */

/**
 * @param {Case[]} cases
 * @param {string} job
 * @returns {Promise<Subject>}
 */
async function clew(cases, job) {
  // Not a literal, since the type checker runs without the build.
  const built = "./wasm/clew_bench";
  const { initSync, Batch, Job } = await import(`${built}.js`);
  const { memory } = initSync({ module: readFileSync(`${built}_bg.wasm`) });
  const batch = new Batch(JSON.stringify(cases));
  return { run: () => batch.run(Job[job]), bytes: () => memory.buffer.byteLength };
}

/**
 * A search spoils its grid. The grid is mended off the clock, which is kinder than cloning it.
 * @param {Case[]} cases
 * @returns {Promise<Subject>}
 */
async function pathFinding(cases) {
  const { BreadthFirstFinder, Grid } = (await import("pathfinding")).default;
  const finder = new BreadthFirstFinder();
  const searches = cases.map(({ maze, start, goal }) => {
    const grid = new Grid(maze.split("/").map((row) => [...row].map(Number)));
    return { grid, length: () => finder.findPath(...start, ...goal, grid).length };
  });
  const unseen = { opened: false, closed: false, parent: null };
  return {
    run: () => String(searches.reduce((cells, search) => cells + search.length(), 0)),
    reset() {
      for (const { grid } of searches) {
        for (let y = 0; y < grid.height; y += 1) {
          for (let x = 0; x < grid.width; x += 1) Object.assign(grid.getNodeAt(x, y), unseen);
        }
      }
    },
  };
}

/** @type {Request} */
const { cases, seconds, rounds, patience } = JSON.parse(await text(process.stdin));
const job = process.argv[2];
const subject = await (job === "PathFinding.js" ? pathFinding(cases) : clew(cases, job));
const measure = { answer: "", seconds: Infinity, bytes: 0 };
for (let spent = 0, round = 0; spent < patience && (spent < seconds || round < rounds); round += 1) {
  subject.reset?.();
  const began = process.cpuUsage();
  measure.answer = subject.run();
  const { user, system } = process.cpuUsage(began);
  spent += (user + system) / 1e6;
  measure.seconds = Math.min(measure.seconds, (user + system) / 1e6);
  measure.bytes ||= subject.bytes?.() ?? 0;
}
process.stdout.write(JSON.stringify(measure));
