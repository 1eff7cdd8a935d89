import type { Location } from './diagnostic.ts';

export interface CommandCase {
  kind: 'command';
  args: string[];
  stdin?: string;
  env: Record<string, string>;
  files: Record<string, string>;
  stdout?: string;
  stderr?: string;
  exit_code?: number;
  output_files: Record<string, string>;
}

export interface DataCase {
  kind: 'data';
  given?: unknown;
  when: unknown;
  then: unknown;
}

/** The data keys are serialized into the digests that lock files store, so renaming or reordering one invalidates them. */
export type Case = (CommandCase | DataCase) & {
  /** Returns the source location of the value at `path` in this object. */
  getLocation: (path: readonly PropertyKey[]) => Location;
};
