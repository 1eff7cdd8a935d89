import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import type { Location } from '@specsource/core/model/diagnostic';
import type { ProjectContext } from '../project/project-context.ts';

const MAX_PROJECT_FRAME_COUNT = 2;

/**
 * Reduces `trace` to its message and the first `MAX_PROJECT_FRAME_COUNT` project frames, with paths relative to the
 * project root.
 */
export function shortenStackTrace({ root, environment }: ProjectContext, trace: string): string {
  let frameCount = 0;
  const isExternalFrame = (line: string): boolean =>
    /node_modules|node:|<anonymous>|\(native\)/.test(line) || line.includes(environment.installation.workers.directory);
  return stripVTControlCharacters(trace)
    .split('\n')
    .filter((line) => !/^\s+at /.test(line) || (!isExternalFrame(line) && ++frameCount <= MAX_PROJECT_FRAME_COUNT))
    .join('\n')
    .replaceAll(`${pathToFileURL(root).href}/`, '')
    .replaceAll(root + path.sep, '')
    .replace(/\n{2,}/g, '\n')
    .trim();
}

/** Finds the innermost project file in a Node or Python stack trace. */
export function findLocationInTrace({ root, files }: ProjectContext, trace: string): Location | undefined {
  const pythonFrames = [...trace.matchAll(/File "([^"<]+)", line (\d+)/g)].reverse();
  const nodeFrames = trace.matchAll(/(file:\/\/\/\S+?|(?:[A-Za-z]:\\|\/)[^\n:]+):(\d+)/g);
  for (const [, framePath = '', line] of [...pythonFrames, ...nodeFrames]) {
    const file = framePath.startsWith('file:') ? fileURLToPath(framePath) : path.resolve(root, framePath);
    if (file.startsWith(root + path.sep) && !/node_modules|site-packages/.test(file.slice(root.length)))
      return { file: files.toRelativePath(file), line: Number(line) };
  }
  // An unresolved import has no stack frame.
  const importer = /imported from (.+)/.exec(trace)?.[1]?.trim();
  return importer?.startsWith(root) ? { file: files.toRelativePath(importer), line: 1 } : undefined;
}

/**
 * Finds the location at which a module failed to load. Node prints the location of a syntax error to `stderr` and omits
 * it from `trace`.
 */
export const findLoadFailureLocation = (context: ProjectContext, trace: string, stderr: string): Location | undefined =>
  (trace.startsWith('SyntaxError') ? findLocationInTrace(context, stderr) : undefined) ??
  findLocationInTrace(context, trace);
