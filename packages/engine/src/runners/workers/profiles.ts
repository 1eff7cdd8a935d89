// Worker that evaluates a JavaScript cucumber-js config file and sends its profiles.

import { pathToFileURL } from 'node:url';
import { formatStackTrace } from './fatal-errors.ts';
import { flushAndExit, sendMessage } from './ipc-channel.ts';

export type ProfilesMessage =
  { spec: 'profiles'; profiles: Record<string, unknown> } | { spec: 'crash'; trace: string };

async function loadProfiles(file: string): Promise<Record<string, unknown>> {
  const moduleExports = await import(pathToFileURL(file).href);
  const defaultExport: unknown =
    typeof moduleExports.default === 'function' ? await moduleExports.default() : moduleExports.default;
  // A CommonJS module or a function provides all profiles through the default export.
  const isProfileMap =
    typeof moduleExports.default === 'function' ||
    require.cache[file] ||
    Object.hasOwn(Object(defaultExport), 'default');
  return isProfileMap ? (defaultExport as Record<string, unknown>) : { ...moduleExports };
}

loadProfiles(process.argv[2] ?? '')
  .then(
    (profiles) => sendMessage<ProfilesMessage>({ spec: 'profiles', profiles }),
    (error) => sendMessage<ProfilesMessage>({ spec: 'crash', trace: formatStackTrace(error) }),
  )
  .then(flushAndExit);
