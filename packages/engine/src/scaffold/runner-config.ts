import { parseConfig } from '@specsource/core/config/config';
import type { RunnerSetting } from '@specsource/core/config/setting-schemas';
import { setYamlEntry } from '@specsource/core/config/yaml-edit';

/** Returns the config `text` with `runners` added, or unchanged if it already configures runners. */
export function addRunnersToConfig(file: string, text: string, runners: readonly [string, RunnerSetting][]): string {
  if (runners.length === 0 || /^\s+runners:/m.test(text)) return text;
  const acceptance = parseConfig(file, text).getSetting('acceptance', []);
  if (!acceptance || acceptance.runners) return text;
  const comment = 'The runners of the tests that "spec link" can name.';
  return setYamlEntry(text, ['acceptance', 'runners'], Object.fromEntries(runners), comment) ?? text;
}
