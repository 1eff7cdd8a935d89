// Parses JUnit XML into suites and cases.

import type { XmlElement } from '@rgrove/parse-xml';
import { loadXmlLibrary } from '../../model/libraries.cjs';
import type { RunnerReport } from '../runner-report.ts';

export interface JUnitFailure {
  message: string;
  type?: string;
  /** The element's text, which is usually a stack trace. */
  text: string;
}

/** A `<testcase>` element. */
export interface JUnitCase {
  name: string;
  /** The `classname` attribute, or an empty string. */
  className: string;
  /** The `file` attribute of the case or of its suite. */
  file?: string;
  suite: JUnitSuite;
  status: 'passed' | 'failed' | 'skipped';
  failure?: JUnitFailure;
  isRetried: boolean;
  propertyNames: string[];
  durationMs?: number;
  log?: string;
}

/** An element that contains cases. */
export interface JUnitSuite {
  name: string;
  /** The cases at any depth, in document order. */
  cases: JUnitCase[];
  /** A failure that is a child of the suite, not of a case. */
  failure?: JUnitFailure;
}

export interface JUnitDocument {
  cases: JUnitCase[];
  suites: JUnitSuite[];
}

const listChildElements = (element: XmlElement): XmlElement[] =>
  element.children.filter((child) => child instanceof loadXmlLibrary().XmlElement);

function findFailure(children: readonly XmlElement[]): JUnitFailure | undefined {
  const element = children.find(({ name }) => name === 'failure' || name === 'error');
  if (!element) return undefined;
  const [{ message, type }, text] = [element.attributes, element.text.trim()];
  return { message: message || text, type, text };
}

/** Prefixes the suite names for node:test, which omits them from a test's name. Its tests have `classname="test"`. */
function getFullName({ attributes, parent }: XmlElement): string {
  const names = [attributes.name ?? ''];
  for (
    let suite = parent;
    attributes.classname === 'test' && suite instanceof loadXmlLibrary().XmlElement;
    suite = suite.parent
  )
    if (suite.name === 'testsuite' && suite.attributes.name) names.unshift(suite.attributes.name);
  return names.join(' > ');
}

function toJUnitCase(element: XmlElement, suite: JUnitSuite, suiteFile: string | undefined): JUnitCase {
  const { classname = '', file = suiteFile, status = '', result = '', time = '' } = element.attributes;
  const children = listChildElements(element);
  const failure = findFailure(children);
  const statusText = `${status} ${result}`;
  const isSkipped =
    children.some(({ name }) => name === 'skipped') ||
    /skip|untested|notrun|disabled|pending|undefined|ambiguous|todo|ignored|suppressed/i.test(statusText);
  return {
    name: getFullName(element),
    className: classname,
    file,
    suite,
    status: failure || /fail|error/i.test(statusText) ? 'failed' : isSkipped ? 'skipped' : 'passed',
    failure,
    isRetried: children.some(({ name }) => /^(flaky|rerun)/.test(name)),
    propertyNames: children
      .flatMap((child) => (child.name === 'properties' ? listChildElements(child) : []))
      .flatMap(({ attributes }) => attributes.name ?? []),
    durationMs: /^\d+(\.\d+)?$/.test(time) ? Number(time) * 1000 : undefined,
    log:
      children.flatMap((child) => (child.name.startsWith('system-') ? child.text.trim() : [])).join('\n') || undefined,
  };
}

/** Matches a reference to ESC together with its ANSI color code, or any other character reference. */
const CHARACTER_REFERENCE_PATTERN = /&#(?:0*27|x0*1b);\[[\d;]*m|&#(\d+|x[\da-f]+);/gi;

/** Removes what XML forbids but runners write: control characters, references to them, and to surrogates. */
function removeForbiddenCharacters(text: string): string {
  const replaceReference = (reference: string, digits = '0'): string => {
    const codePoint = Number(`0${digits}`);
    if (codePoint > 0x10ffff) return '';
    const character = String.fromCodePoint(codePoint);
    // Java writes a character outside the BMP as references to its two surrogates.
    return /^[\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]$/u.test(character) ? reference : character;
  };
  return text
    .replace(CHARACTER_REFERENCE_PATTERN, replaceReference)
    .replace(/[^\P{Cc}\t\n\r]|[\uFFFE\uFFFF]/gu, '')
    .toWellFormed();
}

/** Throws if `text` is not XML. */
export function parseJUnitDocument(text: string): JUnitDocument {
  const { root } = loadXmlLibrary().parseXml(removeForbiddenCharacters(text).trim(), { ignoreUndefinedEntities: true });
  const suites: JUnitSuite[] = [];
  const parseSuite = (attributes: XmlElement['attributes'], children: XmlElement[]): JUnitCase[] => {
    const suite: JUnitSuite = { name: attributes.name ?? '', cases: [], failure: findFailure(children) };
    suites.push(suite);
    suite.cases = children.flatMap((child) =>
      child.name === 'testcase'
        ? toJUnitCase(child, suite, attributes.file)
        : parseSuite(child.attributes, listChildElements(child)),
    );
    return suite.cases;
  };
  return { cases: parseSuite({}, root ? [root] : []), suites };
}

/** Whether the root element of the XML that starts with `text` is a JUnit suite. */
export const hasJUnitRoot = (text: string): boolean =>
  /^testsuites?$/.test(/<([^?!\s/>]+)/.exec(text.replace(/<!--.*?-->/gs, ''))?.[1] ?? '');

export const formatRunFailure = (message: string): string =>
  `The runner reports a failure outside its tests. ${message}`.trim();

/** mocha's reporters write a test's title in one attribute, and in the other its suite's title, or both titles. */
function formatQualifiedName(name: string, className: string): string {
  const [title, otherText] = name.endsWith(` ${className}`) ? [className, name] : [name, className];
  return `${otherText.endsWith(` ${title}`) ? otherText.slice(0, -title.length - 1) : otherText} > ${title}`;
}

export function parseJUnitScenarios(text: string): RunnerReport {
  const { cases, suites } = parseJUnitDocument(text);
  const suiteFailure = suites.find(({ failure }) => failure)?.failure;
  return {
    scenarios: cases.map(({ name, className, status, failure, durationMs, log }) => ({
      name,
      qualifiedName: formatQualifiedName(name, className),
      status,
      message: failure?.message,
      durationMs,
      log,
    })),
    definitions: [],
    failure: suiteFailure && formatRunFailure(suiteFailure.message),
  };
}
