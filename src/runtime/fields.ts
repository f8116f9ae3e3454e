import * as z from "zod";
import type { Kind } from "./kinds.js";

export type Fields = Record<string, z.ZodType>;
export type ValuesOf<F extends Fields> = { [Name in keyof F]: z.output<F[Name]> };

export interface FieldInfo {
  kind: Kind<unknown>;
  description: string;
  /** The default, as a user would type it. */
  fallback?: string;
  required?: true;
  /** An expression that the runner fills in, for what it tells an action in no other way. */
  expression?: string;
}

const infos = new WeakMap<z.ZodType, FieldInfo>();

function field<Schema extends z.ZodType>(schema: Schema, info: FieldInfo): Schema {
  const described = schema.describe(explain(info));
  infos.set(described, info);
  return described;
}

export function required<T>(kind: Kind<T>, description: string): z.ZodType<T> {
  return field(kind, { kind, description, required: true });
}

export function optional<T>(kind: Kind<T>, description: string): z.ZodOptional<Kind<T>> {
  return field(kind.optional(), { kind, description });
}

export function fromRunner<T>(kind: Kind<T>, expression: string, description: string): z.ZodType<T | undefined> {
  return field(kind.optional(), { kind, description, expression });
}

export function withDefault<T>(kind: Kind<T>, fallback: string, description: string): z.ZodPrefault<Kind<T>> {
  return field(kind.prefault(fallback), { kind, description, fallback });
}

/** Inputs for settings of the configuration file. One that is not given stays undefined, so that the file can speak. */
export function overriding<F extends Fields>(
  settings: F,
): { [Name in keyof F]: z.ZodType<z.output<F[Name]> | undefined> } {
  const inputs = Object.entries(settings).map(([name, setting]) => {
    const info = infoOf(setting);
    return [name, field(info.kind.optional(), info)];
  });
  return Object.fromEntries(inputs) as ReturnType<typeof overriding<F>>;
}

/** The settings, each replaced by the input of its name if that was given. */
export function override<S extends object>(settings: S, inputs: { [Name in keyof S]?: S[Name] | undefined }): S {
  const given = Object.entries(inputs).filter(([name, value]) => name in settings && value !== undefined);
  return { ...settings, ...Object.fromEntries(given) };
}

export function infoOf(schema: z.ZodType): FieldInfo {
  const info = infos.get(schema);
  if (!info) throw new Error("A field must be made by required, optional or withDefault.");
  return info;
}

/** The description with its default. Defaults are told here because the runner would pass a real one as if typed. */
export function explain({ description, fallback, required }: FieldInfo): string {
  return description + (required ? " Required." : fallback ? ` Default: \`${fallback}\`.` : "");
}
