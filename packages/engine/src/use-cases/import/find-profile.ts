// Finds the runner settings that a project currently uses for its feature files.

import { isInsideProject } from '@specsource/core/config/schema-helpers';
import {
  mergeCucumberProfiles,
  parseCucumberArguments,
  type RunnerProfile,
  splitCommandLine,
} from '@specsource/core/import/runner-profile';
import { getFileLocation } from '@specsource/core/model/diagnostic';
import { getNestedValue, isMapping, parseYaml } from '@specsource/core/parser/yaml';
import type { DirectoryReader } from '../../platform/directory-reader.ts';
import { findFilesByGlobs } from '../../platform/globbing.ts';
import { createOperationError, NO_LOCATION, throwIfErrors } from '../../platform/operation-error.ts';
import { runProcess } from '../../platform/processes/run-process.ts';
import { getScenarioTimeoutSeconds } from '../../project/context-queries.ts';
import { loadBehaveProfile } from '../../project/load-behave-profile.ts';
import type { ProjectContext } from '../../project/project-context.ts';
import { createSecretMasker } from '../../project/secret-masker.ts';
import { shortenStackTrace } from '../../runners/stack-traces.ts';
import { getWorkerCommand } from '../../runners/step-files.ts';
import type { ProfilesMessage } from '../../runners/workers/profiles.ts';
import { getFeaturesDirectory } from './features-directory.ts';

const CUCUMBER_CONFIG_FILES = ['js', 'cjs', 'mjs', 'json', 'yaml', 'yml', 'ts', 'cts', 'mts'].map(
  (extension) => `cucumber.${extension}`,
);

export const findCucumberConfigFile = (files: DirectoryReader): string | undefined =>
  CUCUMBER_CONFIG_FILES.find((file) => files.isFile(file));

/**
 * Maps each package.json script that calls `cucumber-js`, directly or through other scripts, to the arguments that it
 * passes.
 */
function findCucumberScripts({ files }: ProjectContext): Map<string, string[]> {
  const scripts = getNestedValue(parseYaml(files.readText('package.json') ?? '', '', () => NO_LOCATION).value, [
    'scripts',
  ]);
  const resolveCucumberArgs = (name: string, depth = 0): string[] | undefined => {
    const commandLine = depth < 5 ? getNestedValue(scripts, [name]) : undefined;
    const args = typeof commandLine === 'string' ? splitCommandLine(commandLine) : [];
    for (const [index, arg] of args.entries()) {
      const isScript =
        /^(run|run-script|yarn|pnpm)$/.test(args[index - 1] ?? '') && getNestedValue(scripts, [arg]) !== undefined;
      const nestedArgs = isScript
        ? resolveCucumberArgs(arg, depth + 1)
        : /(^|\/)cucumber(-js|\.js)?$/.test(arg)
          ? []
          : undefined;
      const endIndex = args.findIndex(
        (token, tokenIndex) => tokenIndex > index && /^(&&?|\|\|?|;|\d?>.*)$/.test(token),
      );
      if (nestedArgs)
        return [
          ...nestedArgs,
          ...args.slice(index + 1, endIndex < 0 ? undefined : endIndex).filter((token) => token !== '--'),
        ];
    }
    return undefined;
  };
  return new Map(
    Object.keys(isMapping(scripts) ? scripts : {}).flatMap((name) => {
      const args = resolveCucumberArgs(name);
      return args ? [[name, args]] : [];
    }),
  );
}

/** Fallback when no script is the default: combines the step loading options and the tag exclusions of all scripts. */
function mergeScriptOptions(scriptArgs: readonly string[][]): Record<string, unknown[]> {
  const scriptOptions = scriptArgs.map(parseCucumberArguments);
  const listOptionValues = (key: string): unknown[] => scriptOptions.flatMap((options) => options[key] ?? []);
  return {
    ...Object.fromEntries(['require', 'import', 'requireModule', 'loader'].map((key) => [key, listOptionValues(key)])),
    config: listOptionValues('config').slice(0, 1),
    tags: listOptionValues('tags').filter((tags) => /^\(?not [^@]*@\S+( and not \S+)*$/.test(String(tags))),
  };
}

async function loadProfiles(context: ProjectContext, file: string): Promise<Record<string, unknown>> {
  const { files, environment, root } = context;
  if (/\.(json|ya?ml)$/.test(file)) {
    const { value, diagnostics } = parseYaml(files.readText(file) ?? '', 'unread-profile', (line) => ({ file, line }));
    throwIfErrors(diagnostics);
    return isMapping(value) ? value : {};
  }
  let workerMessage: ProfilesMessage | undefined;
  await runProcess(environment, [...getWorkerCommand(context, 'profiles', [file]), files.getRealPath(file)], {
    cwd: root,
    timeoutSeconds: getScenarioTimeoutSeconds(context),
    onMessage: (message) => (workerMessage = message as ProfilesMessage),
  });
  if (workerMessage?.spec === 'profiles') return workerMessage.profiles ?? {};
  const message = `This file could not be loaded, and it may keep some scenarios from running. ${shortenStackTrace(context, createSecretMasker(context).maskText(workerMessage?.trace ?? ''))}`;
  throw createOperationError(
    'unread-profile',
    message,
    "Install the project's packages, and import again.",
    getFileLocation(file),
  );
}

const collectStrings = (value: unknown): string[] =>
  typeof value === 'string'
    ? [value]
    : typeof value === 'object' && value !== null
      ? Object.values(value).flatMap(collectStrings)
      : [];

async function findCucumberProfile(context: ProjectContext): Promise<RunnerProfile | undefined> {
  const { files } = context;
  const scripts = findCucumberScripts(context);
  const scriptName =
    scripts.has('test') || scripts.size === 1 ? (scripts.has('test') ? 'test' : [...scripts.keys()][0]) : undefined;
  const options =
    scriptName === undefined
      ? mergeScriptOptions([...scripts.values()])
      : parseCucumberArguments(scripts.get(scriptName) ?? []);
  const file = (options.config?.at(-1) as string | undefined) ?? findCucumberConfigFile(files);
  if (file === undefined && scripts.size === 0) return undefined;
  const profiles = file === undefined ? {} : await loadProfiles(context, file);
  const profileNames = (options.profile as string[] | undefined) ?? ['default'];
  const profile = mergeCucumberProfiles(
    [...profileNames.map((profileName) => profiles[profileName]), options],
    getFileLocation(file ?? 'package.json'),
  );

  // A value that does not appear literally in `sourceText` came from the environment, and may be a secret.
  const sourceText = [file, 'package.json']
    .map((sourceFile) => (sourceFile && files.readText(sourceFile)) ?? '')
    .join();
  const isLiteral = (text: string): boolean =>
    sourceText.includes(text) || sourceText.includes(JSON.stringify(text).slice(1, -1));
  const computedKeys = Object.keys(profile.world).filter((key) => !collectStrings(profile.world[key]).every(isLiteral));
  return {
    ...profile,
    world: Object.fromEntries(Object.entries(profile.world).filter(([key]) => !computedKeys.includes(key))),
    unsupportedSettings: [
      ...profile.unsupportedSettings,
      ...computedKeys.map((key) => `the world parameter "${key}", whose value is computed at run time`),
      ...Object.keys(profiles).flatMap((profileName) =>
        profileNames.includes(profileName) ? [] : `the profile "${profileName}"`,
      ),
      ...[...scripts.keys()].flatMap((otherScript) =>
        otherScript === scriptName ? [] : `the script "${otherScript}"`,
      ),
    ],
  };
}

export interface DetectedProfile extends RunnerProfile {
  isPython: boolean;
}

/**
 * `featureFiles` are the files being imported. If the settings specify no steps, both runners search next to those
 * files.
 */
export async function findProfile(
  context: ProjectContext,
  featureFiles: readonly string[],
): Promise<DetectedProfile | undefined> {
  const { files, root } = context;
  const featureDirectories = [...new Set(featureFiles.map(getFeaturesDirectory))].filter(
    (directory) => directory !== '' && isInsideProject(directory),
  );
  const filterMatchingGlobs = (globs: string[]): string[] =>
    globs.filter((glob) => findFilesByGlobs(root, [glob]).length > 0);
  const cucumberJsProfile = await findCucumberProfile(context);
  const pythonStepGlobs = cucumberJsProfile
    ? []
    : filterMatchingGlobs(featureDirectories.map((directory) => `${directory}/steps/**/*.py`));
  const stepGlobs =
    pythonStepGlobs.length > 0
      ? pythonStepGlobs
      : filterMatchingGlobs(featureDirectories.map((directory) => `${directory}/**/*.{js,cjs,mjs}`));
  const profile =
    (pythonStepGlobs.length > 0 ? loadBehaveProfile(files) : cucumberJsProfile) ??
    (stepGlobs.length > 0 ? mergeCucumberProfiles([], NO_LOCATION) : undefined);
  const toGlob = (stepPath: string): string =>
    files.stat(stepPath)?.isDirectory() ? `${stepPath.replace(/\/$/, '')}/**` : stepPath;
  return (
    profile && {
      ...profile,
      steps: profile.steps.length > 0 ? filterMatchingGlobs(profile.steps.map(toGlob)) : stepGlobs,
      isPython: pythonStepGlobs.length > 0,
    }
  );
}
