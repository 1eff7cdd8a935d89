import { loadEncodingLibrary } from '../../model/libraries.cjs';

/** Covers an XML declaration. The library would also obey an HTML `<meta charset>` in a failure message after it. */
const MAX_SNIFFED_BYTES = 80;

/** Decodes a report in the encoding that its BOM or XML declaration states, or else as UTF-8. */
export const decodeReport = (bytes: Buffer): string =>
  loadEncodingLibrary().decodeBuffer(bytes, { defaultEncoding: 'utf-8', maxBytes: MAX_SNIFFED_BYTES });
