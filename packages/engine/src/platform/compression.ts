/** Loaded lazily, because only shards need it. */
const loadZlib = (): typeof import('node:zlib') => process.getBuiltinModule('node:zlib');

/** Returns `text` deflated and base64-encoded. */
export const compressText = (text: string): string => loadZlib().deflateSync(text).toString('base64');

/** Throws if `encodedText` is not a result of `compressText`. */
export const decompressText = (encodedText: string): string =>
  loadZlib().inflateSync(Buffer.from(encodedText, 'base64')).toString();
