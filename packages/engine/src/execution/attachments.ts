// Stores the screenshots and other files that failed scenarios attached.

import type { TestResult } from '@specsource/core/testing/test-result';
import { pruneState, writeStateFile } from '../platform/state-store.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { computeTestCaseDigest } from '../project/test-case-digest.ts';

const ATTACHMENT_PREFIX = 'attached-';
const MAX_ATTACHMENTS_PER_SCENARIO = 5;
const MAX_INLINE_IMAGE_BYTES = 2 * 1024 * 1024;
const IMAGE_EXTENSION_PATTERN = /\.(png|jpeg|gif|webp)$/;

/**
 * Writes the `attachments` of each test result to the state directory, and replaces them with the paths of the written
 * files.
 */
export function saveAttachments({ files }: ProjectContext, testResults: readonly TestResult[]): void {
  const resultsWithAttachments = testResults.filter(({ attachments }) => attachments);
  for (const testResult of resultsWithAttachments) {
    testResult.attachmentPaths = testResult.attachments
      ?.slice(-MAX_ATTACHMENTS_PER_SCENARIO)
      .flatMap(({ mediaType, body }, index) => {
        const extension = /\/([a-z0-9]{1,5})\b/.exec(mediaType)?.[1] ?? 'bin';
        const name = `${ATTACHMENT_PREFIX}${computeTestCaseDigest(testResult.testCase).slice(0, 12)}-${index + 1}.${extension}`;
        return writeStateFile(files, name, Buffer.from(body, 'base64')) ?? [];
      });
    testResult.attachments = undefined;
  }
  if (resultsWithAttachments.length > 0) pruneState(files, ATTACHMENT_PREFIX);
}

/**
 * Returns a saved image as a data URL, or `undefined` if `file` is not a saved image or exceeds
 * `MAX_INLINE_IMAGE_BYTES`.
 */
export function readImageDataUrl({ files }: ProjectContext, file: string): string | undefined {
  const imageType =
    file.includes(`/.spec-state/${ATTACHMENT_PREFIX}`) && files.isInsideRoot(file)
      ? IMAGE_EXTENSION_PATTERN.exec(file)?.[1]
      : undefined;
  return imageType && (files.stat(file)?.size ?? Infinity) <= MAX_INLINE_IMAGE_BYTES
    ? `data:image/${imageType};base64,${files.readBytes(file).toString('base64')}`
    : undefined;
}
