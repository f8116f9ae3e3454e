// Rows in the store. Each shard has one kind and one range of numbers, so an append reads and writes a bounded amount,
// and a repeat always meets the row that it repeats.
import * as z from "zod";
import { SignalboxError } from "../runtime/errors.js";
import { groupBy } from "../runtime/lists.js";
import { refOf, type Document } from "../store/document.js";
import type { Store } from "../store/store.js";
import { numberOf } from "./identity.js";
import { Reader, withRows, type Changes, type Reading } from "./lines.js";
import type { Scrutiny } from "./parse.js";
import type { Row } from "./rows.js";

/** Where rows are kept: the store, or a file. */
export interface RowLog {
  read(scrutiny?: Scrutiny): Promise<Reading>;
  /** A row that is there already only has its gaps filled. */
  append(rows: readonly Row[], isDry?: boolean): Promise<Changes>;
}

const NUMBERS_PER_SHARD = 500;

export function shardDocument(name: string): Document<string> {
  return { ref: refOf("telemetry", name), format: 1, schema: z.string(), empty: "", isText: true };
}

export function storeLog(store: Store): RowLog {
  return {
    async read(scrutiny) {
      const shards = [...(await store.readAll("telemetry", shardDocument))];
      shards.sort(([one], [other]) => one.localeCompare(other, "en", { numeric: true }));
      const readings = shards.map(([name, text]): Reading => {
        const source = shardDocument(name).ref;
        if (text instanceof SignalboxError) return { rows: [], omissions: [{ source, line: 1, why: text.message }] };
        // The first line of a shard is the store's own.
        return new Reader(source, scrutiny).take(`\n${text}`);
      });
      return { rows: readings.flatMap(({ rows }) => rows), omissions: readings.flatMap(({ omissions }) => omissions) };
    },

    async append(rows, isDry = false) {
      const total: Changes = { added: 0, filled: 0, disputes: [] };
      for (const [name, own] of groupBy(rows, (row) => [shardOf(row)])) {
        let changes: Changes = { added: 0, filled: 0, disputes: [] };
        const amend = (text: string): string => (changes = withRows(text, own)).text;
        if (isDry) amend(await store.read(shardDocument(name)));
        else await store.update(shardDocument(name), amend);
        total.added += changes.added;
        total.filled += changes.filled;
        total.disputes = total.disputes.concat(changes.disputes);
      }
      return total;
    },
  };
}

function shardOf(row: Row): string {
  return `${row.kind ?? "task"}-${Math.floor(numberOf(row) / NUMBERS_PER_SHARD)}`;
}
