import type { DirectoryReader } from './directory-reader.ts';

/** Loaded lazily: node:crypto takes milliseconds to load, and most commands on unchanged files never need it. */
export const loadCrypto = (): typeof import('node:crypto') => process.getBuiltinModule('node:crypto');

export const computeDigest = (text: string): string => loadCrypto().hash('sha256', text).slice(0, 32);

/** Normalizes CRLF to LF, because git may convert line endings on checkout. */
export const computeContentDigest = (bytes: Buffer): string =>
  computeDigest(bytes.toString('latin1').replaceAll('\r\n', '\n'));

export const computeFileDigest = (files: DirectoryReader, file: string): string | undefined =>
  files.isFile(file) ? computeContentDigest(files.readBytes(file)) : undefined;
