// Everything that one version writes and another may read, by the name of its folder in fixtures/.
import { expect } from "vitest";
import { parse } from "yaml";
import type * as z from "zod";
import { BOARD } from "../../src/claims/document.js";
import { parseConfig } from "../../src/config/parse.js";
import { spellTicket, ticketKind } from "../../src/drain/worker/assignment.js";
import { reportSchema } from "../../src/drain/worker/report.js";
import { DISPATCHES } from "../../src/gate/repair.js";
import { MEMORY } from "../../src/guard/memory.js";
import { processSchema } from "../../src/liveness/process.js";
import { lockDocument } from "../../src/lock/leases.js";
import { QUEUE } from "../../src/policy/document.js";
import { STEPS } from "../../src/reap/remote-steps.js";
import { decode, type Document } from "../../src/store/document.js";
import { shardDocument } from "../../src/telemetry/log.js";
import { readText } from "../../src/telemetry/reader.js";
import { FORMS } from "../../src/telemetry/rows.js";
import { trainDocument } from "../../src/train/model/state.js";
import { schema as inventorySchema } from "../../src/worktree/inventory.js";
import { recordSchema } from "../../src/worktree/record.js";
import { labelSchema } from "../../src/worktree/rescue-label.js";
import { fieldsLackedBy } from "./lacking-fields.js";

export interface Format {
  /** The file that writes it, in src/. */
  writer?: string;
  /** Reads a fixture as the product does, and fails if anything in it is lost. */
  expectWhole(text: string): void;
  /** The fields that none of these fixtures has. Dropping one of those would go unnoticed. */
  lacking?(texts: string[]): string[];
}

function stored<T>(writer: string, document: Document<T>): Format {
  return {
    writer,
    expectWhole(text) {
      const { updates, data } = JSON.parse(text);
      expect(decode(document, text)).toMatchObject({ updates, data });
    },
    lacking: (texts) =>
      fieldsLackedBy(
        texts.map((text) => JSON.parse(text).data),
        document.schema,
      ),
  };
}

function json(writer: string, schema: z.ZodType): Format {
  return {
    writer,
    expectWhole: (text) => expect(schema.parse(JSON.parse(text))).toMatchObject(JSON.parse(text)),
    lacking: (texts) =>
      fieldsLackedBy(
        texts.map((text) => JSON.parse(text)),
        schema,
      ),
  };
}

function rowsOf(shard: string): Record<string, unknown>[] {
  return shard
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => JSON.parse(line));
}

const telemetry: Format = {
  writer: "telemetry/log.ts",
  expectWhole(text) {
    const { data } = decode(shardDocument("task-0"), text);
    expect(readText("fixture", data)).toEqual({ rows: rowsOf(text), omissions: [] });
  },
  lacking(texts) {
    const rows = texts.flatMap(rowsOf);
    return [...FORMS].flatMap(([kind, { columns }]) =>
      [...columns.keys()]
        .filter((key) => !rows.some((row) => row.kind === kind && key in row))
        .map((key) => `${kind ?? "task"}.${key}`),
    );
  },
};

const configuration: Format = {
  expectWhole(text) {
    const [read, defaults] = [parseConfig(text), parseConfig("")];
    for (const [section, settings] of Object.entries<object>(parse(text))) {
      for (const key of Object.keys(settings)) {
        const valueIn = (config: Record<string, Record<string, unknown>>) => config[section]?.[key];
        expect(valueIn(read), `${section}.${key}`).not.toEqual(valueIn(defaults));
      }
    }
  },
};

export const FORMATS: Record<string, Format> = {
  queue: stored("policy/document.ts", QUEUE),
  train: stored("train/model/state.ts", trainDocument("main")),
  guard: stored("guard/memory.ts", MEMORY),
  repairs: stored("gate/repair.ts", DISPATCHES),
  claims: stored("claims/document.ts", BOARD),
  reaper: stored("reap/remote-steps.ts", STEPS),
  locks: stored("lock/leases.ts", lockDocument("merge-train")),
  telemetry,
  "owner-record": json("worktree/record.ts", recordSchema),
  "removal-inventory": json("worktree/inventory.ts", inventorySchema),
  "rescue-label": json("worktree/rescue-label.ts", labelSchema),
  "running-task": json("drain/fleet/task-files.ts", processSchema),
  report: json("drain/worker/packing.ts", reportSchema),
  ticket: { expectWhole: (text) => expect(spellTicket(ticketKind.parse(text))).toBe(text.trim()) },
  configuration,
};
