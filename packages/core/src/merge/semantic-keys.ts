// Compares scenarios and Backgrounds by meaning. Lock files and tests.yaml store digests of these keys, so their format
// must not change.

import { collapseWhitespace, getSpanText } from '../model/source.ts';
import type { Background, Scenario, ScenarioRef, Spec, Step } from '../model/spec-model.ts';
import { getCodeKey } from '../parser/code-key.ts';
import { getInlineKey, getMarkdownKey, type MarkdownKeyOptions } from '../parser/markdown-key.ts';
import { getBehaviorKey } from './scenario-matching.ts';

/** A scenario or a Background, with the spec whose source its span refers to. */
export interface BodyRef {
  spec: Spec;
  body: Background | Scenario;
}

/** The spec's Background, the requirement's Background and the scenario. */
export type ScenarioBodies = readonly (BodyRef | undefined)[];

export const listBackgroundBodies = ({ spec, requirement }: Omit<ScenarioRef, 'scenario'>): ScenarioBodies =>
  [spec.background, requirement?.background].map((body) => body && { spec, body });

export const listScenarioBodies = (scenarioRef: ScenarioRef): ScenarioBodies => [
  ...listBackgroundBodies(scenarioRef),
  { spec: scenarioRef.spec, body: scenarioRef.scenario },
];

export const getBodyText = ({ spec, body }: BodyRef): string =>
  getSpanText(spec.source, { start: body.titleIndex + 1, end: body.span.end });

/** A step definition receives a quoted value as written, so the result has those values in addition to the key. */
function normalizeBulletStep({ text, docString, ...step }: Step): Step {
  const key = getInlineKey(text);
  const quotedValues = key === text ? [] : (text.match(/"[^"]*"|(?<!\w)'[^']*'(?!\w)/g) ?? []);
  const language = docString?.mediaType;
  return {
    ...step,
    text: [key, ...quotedValues].join('\n'),
    docString: language ? { ...docString, content: getCodeKey(docString.content, language) } : docString,
  };
}

export const isProseBody = ({ spec, body }: BodyRef): boolean =>
  spec.notation === 'headings' &&
  body.form === 'bullets' &&
  ('proof' in body ? body.proof !== 'steps' : !spec.runsBullets);

/** Whether `spec` is the result of a merge that copied `body` from a delta. */
export const isFromDelta = ({ spec, body }: BodyRef): boolean => body.file !== spec.source.file;

type KeyOptions = Pick<MarkdownKeyOptions, 'ignoresMergeRewrites'>;

/** Returns the semantic key of what `bodyRef` specifies: its Markdown if it is prose, and otherwise what it executes. */
export function getBodyKey(bodyRef: BodyRef, options?: KeyOptions): string {
  const { spec, body } = bodyRef;
  if (isProseBody(bodyRef)) return getMarkdownKey(getBodyText(bodyRef), { source: spec.source, ...options });
  return getBehaviorKey(body.form === 'bullets' ? { ...body, steps: body.steps.map(normalizeBulletStep) } : body);
}

/** Like `getBodyKey`, but also covers the description next to a fence or to executable steps. */
export function getWordingKey(bodyRef: BodyRef, options?: KeyOptions): string {
  const { spec, body } = bodyRef;
  if (isProseBody(bodyRef)) return getBodyKey(bodyRef, options);
  const descriptionKey =
    spec.notation === 'rules'
      ? collapseWhitespace(body.description)
      : getMarkdownKey(body.description, { source: spec.source, ...options });
  return `${getBodyKey(bodyRef, options)}\n${descriptionKey}`;
}

/** Whether two versions of a body differ only in notation, in formatting or in what a merge rewrites. */
export function isSameBody(a: BodyRef | undefined, b: BodyRef | undefined): boolean {
  if (!a || !b) return a === b;
  // A tag is part of the text of prose, but is not behavior.
  const isProse = isProseBody(a) && isProseBody(b) && a.body.tags.length + b.body.tags.length === 0;
  if (isProse ? getBodyText(a) === getBodyText(b) : getBehaviorKey(a.body) === getBehaviorKey(b.body)) return true;
  const options = { ignoresMergeRewrites: isFromDelta(a) || isFromDelta(b) };
  return getBodyKey(a, options) === getBodyKey(b, options);
}
