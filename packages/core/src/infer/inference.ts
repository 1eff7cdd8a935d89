import type { Location } from '../model/diagnostic.ts';

export interface InferenceQuestion extends Location {
  kind: 'gap' | 'untested' | 'ambiguous' | 'contradiction' | 'exception' | 'unconnected' | 'covered';
  text: string;
}

/** The result of rule inference for one outcome of a set of examples. */
export interface Inference extends Location {
  source: 'examples' | 'scenarios' | 'cases' | 'facts';
  /** The scenario, requirement or step template that the examples share. */
  subject: string;
  outcome: string;
  exampleCount: number;
  fits: boolean;
  /** The rule, with one line per case. If `fits` is false, the reason why no rule fits. */
  statement: string[];
  questions: InferenceQuestion[];
}

export const createQuestion = (
  kind: InferenceQuestion['kind'],
  text: string,
  { file, line }: Location,
): InferenceQuestion => ({
  kind,
  text,
  file,
  line,
});

export const joinWithConjunction = (items: readonly string[], conjunction: 'and' | 'or'): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}` : items.join('');
