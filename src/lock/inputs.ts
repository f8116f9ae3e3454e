// What the lock's operations share.
import { withDefault } from "../runtime/fields.js";
import { text } from "../runtime/kinds.js";
import { ZONE_LOCK } from "./lock.js";

export const name = withDefault(
  text,
  ZONE_LOCK,
  "The lock's name. The train keeps out of zones held in the default one.",
);

export const outputs = {
  acquired: "Whether the lease is held: `true` or `false`.",
  lease: "The lease's id, for `heartbeat`, `release` or the train. It is not a secret.",
  fence: "A number that is higher for each lease of this lock, by which a resource can refuse a stale holder.",
  holder: "Who holds the lock, or is in the way, with a link to each one's run.",
  zones: "The zones that were asked for, as a JSON array. `global` stands for all of them.",
};
