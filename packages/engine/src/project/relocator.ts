// Operations return paths relative to the project root, as if the specs were stored there.
// A relocator rewrites them so that they resolve from the user's working directory.

import type { Diagnostic } from '@specsource/core/model/diagnostic';

export interface Relocation {
  /** Maps a path relative to the project root to one that resolves from the working directory. */
  mapPath(file: string): string;
  /** The options to insert after `spec` to select the same project, each followed by a space. */
  options: string;
}

/** Returns a relocated copy of `value`, and never mutates it. */
export type Relocator<Value> = (value: Value, relocation: Relocation) => Value;

type ElementType<Value> = Value extends readonly (infer Element)[] ? Element : Value;

type FieldRule<Value> = Relocator<Value> | (Value extends object ? FieldMap<Value> : never);

/** The fields of `Value` to relocate, each with a relocator or a nested map. The rule of an array applies to each element. */
export type FieldMap<Value> = { [Key in keyof Value]?: FieldRule<ElementType<NonNullable<Value[Key]>>> };

function applyRule(value: unknown, relocation: Relocation, rule: object): unknown {
  if (typeof rule === 'function') return rule(value, relocation);
  const copy = { ...(value as Record<string, unknown>) };
  for (const [key, fieldRule] of Object.entries(rule)) {
    const field = copy[key];
    if (Array.isArray(field)) copy[key] = field.map((element) => applyRule(element, relocation, fieldRule));
    else if (field !== undefined) copy[key] = applyRule(field, relocation, fieldRule);
  }
  return copy;
}

export const relocateFields = <Value>(value: Value, relocation: Relocation, fields: NoInfer<FieldMap<Value>>): Value =>
  applyRule(value, relocation, fields) as Value;

export const createRelocator =
  <Value>(fields: FieldMap<Value>): Relocator<Value> =>
  (value, relocation) =>
    relocateFields(value, relocation, fields);

/** The relocator of a value that contains no path, command or hint. */
export const skipRelocation = <Value>(value: Value): Value => value;

export const relocatePath: Relocator<string> = (file, { mapPath }) => mapPath(file);

export const relocateCommand: Relocator<string> = (command, { options }) =>
  command.replace(/^spec /, () => `spec ${options}`);

const HINT_PATH_PATTERN = /(?<=\s)openspec\/(?:specs|changes|schemas)\b/g;

export const relocateHint: Relocator<string> = (hint, { mapPath, options }) =>
  hint.replace(HINT_PATH_PATTERN, mapPath).replace(/"spec (?!store )/g, () => `"spec ${options}`);

export const relocateDiagnostic = createRelocator<Diagnostic>({ file: relocatePath, hint: relocateHint });

export const relocateDiagnostics: Relocator<Diagnostic[]> = (diagnostics, relocation) =>
  diagnostics.map((diagnostic) => relocateDiagnostic(diagnostic, relocation));
