import path from 'node:path';
import type { RunnerSetting } from '@specsource/core/config/setting-schemas';
import { memoize } from '@specsource/core/model/collections';
import type { DirectoryReader } from '../../platform/directory-reader.ts';
import { readOrDefault } from '../../platform/operation-error.ts';
import type { FileMarker, RunnerDetection } from '../runner.ts';
import { createProjectMatcher, listProjectPatterns } from './project-patterns.ts';
import { RUNNER_ADAPTERS } from './registry.ts';

const TEST_DIRECTORY_PATTERN = /(^|\/)tests?\//;
const TEST_FILE_PATTERN = /\.(test|spec)\.\w+$|(^|\/)(tests?|__tests__)\/.*\.([cm]?[jt]sx?|py)$/;
const SAMPLE_DIRECTORY_PATTERN =
  /(^|\/)(examples?|fixtures?|testdata|vendor|templates?|node_modules|acceptance-tests)\//;

const { basename, dirname, relative } = path.posix;

const isInside = (directory: string, file: string): boolean =>
  directory !== file && (directory === '.' || file.startsWith(`${directory}/`));

const readText = (files: DirectoryReader, file: string): string =>
  readOrDefault(() => files.readText(file), undefined) ?? '';

/** Returns the working directory of each runner that the tool with this `detection` needs. */
function listRunnerDirectories(
  files: DirectoryReader,
  projectFiles: readonly string[],
  { markers, configFileName, sharedConfigs = [], implicitConfigFileName }: RunnerDetection,
): string[] {
  // A test directory holds fixtures, unless it is itself a package, such as packages/tests.
  const isCandidate = (file: string): boolean =>
    !TEST_DIRECTORY_PATTERN.test(file) ||
    (!TEST_DIRECTORY_PATTERN.test(dirname(file)) && files.isFile(`${dirname(file)}/package.json`));
  const candidateFiles = projectFiles.filter(isCandidate);
  const findFiles = (fileMarkers: FileMarker[]): string[] =>
    candidateFiles.filter((file) =>
      fileMarkers.some(
        ({ fileName, content }) => fileName.test(basename(file)) && (content?.test(readText(files, file)) ?? true),
      ),
    );
  const findFilesByName = (fileName?: RegExp): string[] => (fileName ? findFiles([{ fileName }]) : []);
  const markedDirectories = new Set(findFiles(markers).map(dirname));
  // In a workspace, often only the root depends on the tool.
  const isInstalledFor = (file: string): boolean =>
    markedDirectories.values().some((directory) => isInside(directory, file));
  const configFilesByDirectory = Map.groupBy(
    new Set([
      ...[...findFilesByName(configFileName), ...findFiles(sharedConfigs)].filter(isInstalledFor),
      ...findFilesByName(implicitConfigFileName).filter((file) => markedDirectories.has(dirname(file))),
    ]),
    dirname,
  );
  const getProjectMatcher = memoize((directory: string) => {
    const patterns = (configFilesByDirectory.get(directory) ?? []).flatMap((file) =>
      listProjectPatterns(file, readText(files, file)),
    );
    return patterns.length > 0 ? createProjectMatcher(patterns) : undefined;
  });
  /** A config with `projects` covers exactly those. Any other runner covers the packages without a config. */
  const coversPackage = (ancestor: string, directory: string): boolean => {
    if (!isInside(ancestor, directory)) return false;
    const configFiles = configFilesByDirectory.get(directory) ?? [];
    const isProject = getProjectMatcher(ancestor);
    return isProject
      ? isProject([directory, ...configFiles].map((file) => relative(`/${ancestor}`, `/${file}`)))
      : configFiles.length === 0;
  };
  const directories = [...markedDirectories.union(new Set(configFilesByDirectory.keys()))].sort();
  /** A workspace root may depend on the tool only for its packages. Such a root needs no runner. */
  const needsRunner = (directory: string): boolean => {
    const packages = directories.filter((other) => isInside(directory, other));
    if (configFilesByDirectory.has(directory) || !packages.some((other) => configFilesByDirectory.has(other)))
      return true;
    const isOwnTestFile = (file: string): boolean =>
      TEST_FILE_PATTERN.test(file) && isInside(directory, file) && !packages.some((other) => isInside(other, file));
    return projectFiles.some(isOwnTestFile);
  };
  const runnerDirectories = directories.filter(needsRunner);
  return runnerDirectories.filter(
    (directory) => !runnerDirectories.some((ancestor) => coversPackage(ancestor, directory)),
  );
}

/** Returns the entries for `acceptance.runners`, from the `detection` of each adapter. */
export function detectRunners(
  files: DirectoryReader,
  projectFiles: readonly string[],
): [name: string, setting: RunnerSetting][] {
  const ownFiles = projectFiles.filter((file) => !SAMPLE_DIRECTORY_PATTERN.test(file));
  const runners = new Map<string, RunnerSetting>();
  for (const [adapterName, { detection }] of Object.entries(RUNNER_ADAPTERS)) {
    const use = adapterName as NonNullable<RunnerSetting['use']>;
    for (const cwd of detection ? listRunnerDirectories(files, ownFiles, detection) : []) {
      const baseName = cwd === '.' ? use : `${cwd.replace(/[^\w]+/g, '-')}-${use}`;
      let name = baseName;
      // The directories a/b and a-b have the same base name.
      for (let suffix = 2; runners.has(name); suffix++) name = `${baseName}-${suffix}`;
      runners.set(name, cwd === '.' ? { use } : { use, cwd });
    }
  }
  return [...runners];
}
