// Reports specs and deltas at paths from which they are never read.

import path from 'node:path';
import { createError, createWarning, type Diagnostic, getFileLocation } from '@specsource/core/model/diagnostic';
import { isWithinEditDistance } from '@specsource/core/model/names';
import { OPENSPEC_DIRECTORY, parseSpecPath, SPEC_FILE, SPECS_DIRECTORY } from '@specsource/core/model/project-paths';
import { isExecutable, listScenarios } from '@specsource/core/model/spec-model';
import type { ProjectContext } from '../../project/project-context.ts';
import type { StoredChange } from '../../project/stored-change.ts';

const TEXT_FILE_PATTERN = /\.(md|markdown|mdx|mdown|txt|feature)$|(^|\/)([^./]+|spec\.[^/]+)$/i;
const BACKUP_FILE_PATTERN = /(~|\.(orig|bak|rej|old|save))$/;

/** Returns the path at which the spec in the misnamed `file` would be read. */
function getExpectedSpecPath(directory: string, file: string): string {
  const parent = path.posix.dirname(file).replace(/^\.$/, '');
  const name = path.posix.basename(file).replace(/\..*/, '');
  const isGenericName = /^(specs?|delta|index|readme)$/i.test(name) || name === path.posix.basename(parent);
  return `${directory}/${path.posix.join(parent, isGenericName ? '' : name).replace(/^\.$/, '<capability>')}/${SPEC_FILE}`;
}

/** `file` is relative to `directory`, which contains either the main specs or the deltas of a change. */
function checkMisplacedFile(context: ProjectContext, directory: string, file: string, code: string): Diagnostic[] {
  const fullPath = `${directory}/${file}`;
  const hasSiblingSpec = context.files.exists(`${path.posix.dirname(fullPath)}/${SPEC_FILE}`) && file !== SPEC_FILE;
  if (!TEXT_FILE_PATTERN.test(file) || (hasSiblingSpec && BACKUP_FILE_PATTERN.test(file))) return [];
  const moveHint = `Move it to ${getExpectedSpecPath(directory, file)}.`;
  const isNamedSpec = /(^|\/)spec\.md(\.txt)?$/i.test(file) && directory === SPECS_DIRECTORY;
  if (isNamedSpec)
    return [createError(code, 'A spec with this path is never read.', getFileLocation(fullPath), moveHint)];
  if (/\.feature$/i.test(file))
    return [
      createError(
        code,
        'A feature file here never runs.',
        getFileLocation(fullPath),
        `Import it with "spec import ${fullPath}", then delete it.`,
      ),
    ];

  const spec = context.specReader.readSpec(fullPath, path.posix.dirname(file), 'truth');
  const scenarios = listScenarios(spec).map(({ scenario }) => scenario);
  const executableScenario = scenarios.find(isExecutable);
  const firstScenario = executableScenario ?? (spec.requirements.length > 0 ? scenarios[0] : undefined);
  if (!firstScenario) return [];
  // A prose file in the same directory as a spec may only be quoting that spec, so it gets a warning.
  const createDiagnostic = executableScenario || !hasSiblingSpec ? createError : createWarning;
  const hint = `${moveHint} If it is only an illustration, put it in a fence that is marked as text.`;
  return [
    createDiagnostic(code, `This file has scenarios, but only files named ${SPEC_FILE} are read.`, firstScenario, hint),
  ];
}

const checkSymlinks = (context: ProjectContext, directory: string, code: string): Diagnostic[] =>
  context.files
    .listUnfollowedSymlinks(directory)
    .map((file) =>
      createError(
        code,
        'This symbolic link is broken or points to a directory, so no spec in it is read.',
        getFileLocation(`${directory}/${file}`),
        'Replace it with a regular directory or file.',
      ),
    );

/** Lists the specs that are one directory level too high, or in a directory whose name is a misspelling of "specs". */
const listSpecsOutsideSpecsDirectory = ({ files }: ProjectContext): string[] =>
  files
    .listDirectories(OPENSPEC_DIRECTORY)
    .filter((name) => !/^(specs|changes|schemas)$/.test(name))
    .flatMap((name) =>
      (isWithinEditDistance(name, 'specs', 1)
        ? files.listFilesRecursively(`${OPENSPEC_DIRECTORY}/${name}`)
        : [SPEC_FILE]
      ).map((file) => `${OPENSPEC_DIRECTORY}/${name}/${file}`),
    )
    .filter((file) => file.endsWith(`/${SPEC_FILE}`) && files.exists(file));

export function checkMisplacedSpecs(context: ProjectContext): Diagnostic[] {
  const nonSpecFiles = context.mainSpecs.listFiles().filter((file) => !file.endsWith(`/${SPEC_FILE}`));
  return [
    ...nonSpecFiles.flatMap((file) =>
      context.getOrCompute('unread', file, () => checkMisplacedFile(context, SPECS_DIRECTORY, file, 'misplaced-spec')),
    ),
    ...checkSymlinks(context, SPECS_DIRECTORY, 'misplaced-spec'),
    ...listSpecsOutsideSpecsDirectory(context).map((file) =>
      createError(
        'misplaced-spec',
        'A spec with this path is never read.',
        getFileLocation(file),
        `Move its directory into ${SPECS_DIRECTORY}.`,
      ),
    ),
  ];
}

export function checkMisplacedDeltas(context: ProjectContext, change: StoredChange): Diagnostic[] {
  const [code, directory] = ['misplaced-delta', `${change.directory}/specs`];
  const specLikeFiles = change
    .listFiles()
    .filter(
      (file) =>
        /^specs?\/|(^|\/)spec\.md$/i.test(file) &&
        TEXT_FILE_PATTERN.test(file) &&
        !BACKUP_FILE_PATTERN.test(file) &&
        parseSpecPath(`${change.directory}/${file}`)?.capability === undefined,
    );
  // A proposal or a design may quote a delta.
  const otherMarkdownFiles = change
    .listFiles()
    .filter(
      (file) =>
        /\.(md|markdown)$/i.test(file) &&
        !/^(specs?|retired)\/|(^|\/)spec\.md$/i.test(file) &&
        !/^(proposal|design|tasks|readme)\./i.test(file),
    );
  const isArtifact = (file: string): boolean =>
    change
      .getSchema()
      .workflow.artifacts.some((artifact) =>
        change.listArtifactFiles(artifact).includes(`${change.directory}/${file}`),
      );
  const diagnostics = [...specLikeFiles, ...otherMarkdownFiles.filter((file) => !isArtifact(file))].flatMap((file) => {
    const { requirements, renames } = context.specReader.readSpec(`${change.directory}/${file}`, file, 'delta');
    const firstEntry = requirements.find(({ operation }) => operation) ?? renames[0];
    const relativePath = file.replace(/^specs?\//, '');
    if (!firstEntry) return file.startsWith('specs/') ? checkMisplacedFile(context, directory, relativePath, code) : [];
    const message = 'This file has deltas, but is not where deltas are read, so they would be lost.';
    return createError(code, message, firstEntry, `Move it to ${getExpectedSpecPath(directory, relativePath)}.`);
  });
  return [...diagnostics, ...checkSymlinks(context, directory, code)];
}
