import { expect, test } from 'vitest';
import { formatDiagnostics, getExamplePath, listExamples, readExample } from '../support/examples.ts';
import { createChange, mergeIntoText } from '../support/spec-tree.ts';

test.each(listExamples('merge'))('merges %s', async (name) => {
  const mainSpecText = readExample(`merge/${name}/main-spec.md`);
  const change = createChange(readExample(`merge/${name}/delta.md`), mainSpecText);
  const { text, diagnostics } = mergeIntoText(mainSpecText, [change]);
  await expect(formatDiagnostics(diagnostics) || text).toMatchFileSnapshot(getExamplePath(`merge/${name}/result.txt`));
});
