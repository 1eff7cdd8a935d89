import { applyEdits } from '@specsource/core/merge/source-edits';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { createSource } from '@specsource/core/model/source';
import type { Fixes } from '@specsource/linter/lint';
import type { WriteStep } from '../../platform/writing/write-plan.ts';
import type { ProjectFiles } from '../../project/project-files.ts';

export function planFixes(files: ProjectFiles, diagnostics: readonly Diagnostic[], fixes: Fixes): WriteStep[] {
  const fixableDiagnostics = diagnostics.filter((diagnostic) => fixes.get(diagnostic)?.length);
  return [...Map.groupBy(fixableDiagnostics, ({ file }) => file)].map(([file, group]) => {
    const previousText = files.readText(file) ?? '';
    return {
      kind: 'write',
      file,
      previousText,
      text: applyEdits(
        createSource(file, previousText),
        group.flatMap((diagnostic) => fixes.get(diagnostic) ?? []),
      ).text,
    };
  });
}
