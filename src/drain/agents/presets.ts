import { choice } from "../../runtime/kinds.js";
import type { Preset } from "./agent.js";
import { claude } from "./claude.js";
import { codex } from "./codex.js";

const PRESETS = { claude, codex };

export type PresetName = keyof typeof PRESETS;

export const presetName = choice<PresetName>("claude", "codex");

export function presetNamed(name: string | undefined): Preset | undefined {
  return Object.entries(PRESETS).find(([each]) => each === name)?.[1];
}
