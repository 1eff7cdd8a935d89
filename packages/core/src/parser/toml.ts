import { loadTomlLibrary } from '../model/libraries.cjs';
import { stripBom } from '../model/source.ts';

/** Returns `undefined` if `text` is not valid TOML. */
export function parseToml(text: string): Record<string, unknown> | undefined {
  try {
    return loadTomlLibrary().parse(stripBom(text));
  } catch {
    return undefined;
  }
}
