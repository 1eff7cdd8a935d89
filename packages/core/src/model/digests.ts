// A stored digest is either semantic or legacy. A legacy digest, which has no prefix, hashes text that earlier releases
// normalized with regular expressions.

export type DigestFunction = (text: string) => string;

const SEMANTIC_PREFIX = 'v2-';

export const toSemanticDigest = (hash: string): string => SEMANTIC_PREFIX + hash;

export const isLegacyDigest = (digest: string): boolean => /^[\da-f]+$/.test(digest);
