import { replaceStepValues } from '@specsource/core/parser/step-values';

/** Replaces each quoted value in `text` with `""`, so that style rules do not match test data. */
export const stripQuotedValues = (text: string): string => replaceStepValues(text, () => '""', ['string', 'quotation']);

export const isEnglish = (text: string): boolean =>
  /\b(the|is|are|of|to|and|with|when|that|can|be)\b/i.test(stripQuotedValues(text)) &&
  !/[^\p{Script=Latin}\P{L}]|[à-öø-ɏḀ-ỿ].*[à-öø-ɏḀ-ỿ]/su.test(stripQuotedValues(text));

export const truncateExcerpt = (text: string): string => (text.length > 100 ? `${text.slice(0, 100)}…` : text);
