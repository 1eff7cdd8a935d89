import type { InlineAsset } from '@specsource/core/report/page/render-page';
import { loadCrypto } from '../../platform/digest.ts';
import { DirectoryReader } from '../../platform/directory-reader.ts';
import type { Installation } from '../../platform/installation.ts';

const STYLESHEET_FILES = [
  'theme.css',
  'layout.css',
  'overview.css',
  'scenarios.css',
  'changes.css',
  'traceability.css',
  'code.css',
  'print.css',
];

function loadAsset({ directory }: Installation, fileNames: readonly string[]): InlineAsset {
  // Browsers normalize line endings to LF before they compute the hash.
  const text = fileNames
    .map((name) => new DirectoryReader(directory).readText(`templates/report/${name}`))
    .join('\n')
    .replaceAll('\r\n', '\n');
  return { text, hash: loadCrypto().createHash('sha256').update(text).digest('base64') };
}

export const loadPageStyle = (installation: Installation): InlineAsset => loadAsset(installation, STYLESHEET_FILES);
export const loadPageScript = (installation: Installation): InlineAsset => loadAsset(installation, ['page.js']);
