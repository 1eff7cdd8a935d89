import { createWarning, type Diagnostic } from '@specsource/core/model/diagnostic';
import { createGlobMatcher } from '@specsource/core/model/globs';
import { truncateList } from '@specsource/core/model/names';
import { NO_LONGER_PROVED } from '@specsource/core/policy/verification/withdrawn-scenarios';
import type { ProjectContext } from '../../project/project-context.ts';
import type { Settings } from '../../project/project-settings.ts';

/** Reports the store capabilities that this repository proved under `previousSettings` and no longer proves. */
export function checkDroppedCapabilities(
  { settings, mainSpecs, provesCapability }: ProjectContext,
  previousSettings: Settings,
): Diagnostic[] {
  const [previousGlobs, currentGlobs] = [previousSettings, settings].map(
    (settingsVersion) => settingsVersion.get('acceptance').capabilities,
  );
  const droppedCapabilities = currentGlobs
    ? mainSpecs
        .listCapabilities()
        .filter((name) => !provesCapability(name) && createGlobMatcher(previousGlobs ?? ['**'])(name))
    : [];
  if (droppedCapabilities.length === 0) return [];
  const location = settings.getConfig().yaml.getLocation(['acceptance', 'capabilities']);
  return [
    createWarning(
      NO_LONGER_PROVED,
      `This repository no longer proves ${truncateList(10, droppedCapabilities).join(', ')}.`,
      location,
      'Make sure that another repository proves them.',
    ),
  ];
}
