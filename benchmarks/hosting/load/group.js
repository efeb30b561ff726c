// Tables on one server, and the paces at which they can be played.

import { setTimeout as sleep } from "node:timers/promises";
import { Table } from "./table.js";

const OPENED_AT_ONCE = 16;

const inLanes = (lanes, run) => Promise.all(Array.from({ length: lanes }, (_, lane) => run(lane)));

async function eachInLanes(items, lanes, work) {
  const remaining = items.values();
  await inLanes(lanes, async () => {
    for (const item of remaining) await work(item);
  });
}

export class Group {
  #recipe;
  #tables = [];

  async open({ tables, ...recipe }) {
    this.#recipe = recipe;
    await eachInLanes(Array(tables), OPENED_AT_ONCE, async () => {
      this.#tables.push(await Table.open(recipe));
    });
  }

  async close() {
    await eachInLanes(this.#tables.splice(0), OPENED_AT_ONCE, (table) => table.close());
  }

  /** Puts a new table in the place of each that has been played at. */
  async restock() {
    await eachInLanes([...this.#tables.keys()], OPENED_AT_ONCE, async (index) => {
      if (this.#tables[index].hasMoved) await this.#replace(index);
    });
  }

  /** Whole games with no pauses. It stops when too few are left to keep every lane busy. */
  async rush({ at_once: atOnce, seconds }) {
    const unplayed = this.#tables.values();
    const latencies = [];
    let deadline = performance.now() + seconds * 1000;
    await inLanes(atOnce, async () => {
      for (const table of unplayed) {
        while (!table.isOver) {
          if (performance.now() > deadline) return;
          latencies.push(await timed(table));
        }
      }
      deadline = 0;
    });
    return { latencies_ms: latencies };
  }

  /** So many moves at every table, unless its game ends first. */
  async advance({ moves, at_once: atOnce }) {
    const latencies = [];
    await eachInLanes(this.#tables, atOnce, async (table) => {
      for (let made = 0; made < moves && !table.isOver; made++) latencies.push(await timed(table));
    });
    const unfinished = this.#tables.filter((table) => !table.isOver).length;
    return { latencies_ms: latencies, unfinished };
  }

  /** Brings the games to different ages, so that they end at a steady rate from the start. */
  async stagger({ most_moves: mostMoves }) {
    await eachInLanes([...this.#tables.keys()], OPENED_AT_ONCE, async (index) => {
      for (let made = 0; made < index % mostMoves; made++) {
        await this.#tables[index].move();
        if (this.#tables[index].isOver) await this.#replace(index);
      }
    });
  }

  /** Moves on a fixed schedule. Each is timed from when it was due, so a stall hides nothing. */
  async pace({ every_ms: everyMs, seconds }) {
    const start = performance.now();
    const report = { latencies_ms: [], delays_ms: [], replaced: 0 };
    await inLanes(this.#tables.length, async (index) => {
      this.#tables[index].keepAlive();
      const first = start + (everyMs * index) / this.#tables.length;
      for (let due = first; due < start + seconds * 1000; due += everyMs) {
        if (due > performance.now()) await sleep(due - performance.now());
        // A timer may fire a little early.
        const delay = Math.max(0, performance.now() - due);
        report.delays_ms.push(delay);
        report.latencies_ms.push(delay + (await timed(this.#tables[index])));
        if (this.#tables[index].isOver) {
          await this.#replace(index);
          this.#tables[index].keepAlive();
          report.replaced++;
        }
      }
    });
    return report;
  }

  async #replace(index) {
    await this.#tables[index].close();
    this.#tables[index] = await Table.open(this.#recipe);
  }
}

async function timed(table) {
  const start = performance.now();
  await table.move();
  return performance.now() - start;
}
