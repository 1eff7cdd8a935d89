// Collects the segments of the packages in one Go run into a coverage map.

import { CoverageBuilder } from '@specsource/core/coverage/coverage-builder';
import type { CoverageMap } from '@specsource/core/coverage/model/coverage-map';
import { getGoParentId } from '@specsource/core/testing/links/native-test-ids';
import { getTestId } from '@specsource/core/testing/links/test-report';
import { computeDigest } from '../../platform/digest.ts';
import type { RunnerJob } from '../linked/runner-job.ts';
import type { DeclaredGoTest } from './go-output.ts';
import type { GoSegment } from './go-segments.ts';

export interface GoPackageCoverage {
  tests: readonly DeclaredGoTest[];
  /** The segments, or the reason why there are none. */
  recording: readonly GoSegment[] | string;
}

/** A linked subtest gets the coverage of its top-level test. */
export function buildGoCoverage(
  { tempDirectory, testIds = [] }: RunnerJob,
  packages: readonly GoPackageCoverage[],
  getKey: (testId: string) => string,
): CoverageMap {
  const builder = new CoverageBuilder();
  const idsByTopLevelId = Map.groupBy(testIds, (id) => getGoParentId(id) ?? id);
  for (const [packageIndex, { tests, recording }] of packages.entries()) {
    const setupKey = `setup ${computeDigest(tempDirectory.root).slice(0, 12)} ${packageIndex}`;
    const testsByName = Map.groupBy(tests, ({ name }) => name);
    const listKeys = (name: string): string[] =>
      (testsByName.get(name) ?? []).flatMap(({ testFile }) => {
        const id = getTestId({ testFile, path: [name] });
        return [...new Set([id, ...(idsByTopLevelId.get(id) ?? [])])].map(getKey);
      });
    const segments =
      typeof recording === 'string'
        ? [{ testNames: [...testsByName.keys()], parts: [], unmeasuredReason: recording }]
        : recording;
    for (const { testNames, parts, unmeasuredReason } of segments)
      for (const key of testNames.length > 0 ? testNames.flatMap(listKeys) : [setupKey]) {
        builder.getEntry(key).unmeasuredReason ??= unmeasuredReason;
        for (const [version, part] of parts) builder.addPart(key, version, part);
      }
    if (!builder.hasEntry(setupKey)) continue;
    for (const key of [...testsByName.keys()].flatMap(listKeys).filter((testKey) => builder.hasEntry(testKey))) {
      const entry = builder.getEntry(key);
      entry.setupKeys = [setupKey];
      entry.unmeasuredReason ??= builder.getEntry(setupKey).unmeasuredReason;
    }
  }
  return builder.build();
}
