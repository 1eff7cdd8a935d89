// Parses, serializes and merges tests.yaml, which lists the linked tests of the spec or delta in its directory.

import * as z from 'zod/mini';
import { once } from '../../model/collections.ts';
import { createError, type Diagnostic } from '../../model/diagnostic.ts';
import { loadYamlLibrary } from '../../model/libraries.cjs';
import { normalizeName } from '../../model/names.ts';
import { createSource } from '../../model/source.ts';
import { checkGitConflict } from '../../parser/conflict-markers.ts';
import { checkFormatVersion, parseYamlFile, validateYamlFile } from '../../parser/yaml.ts';

const DIAGNOSTIC_CODE = 'invalid-links';
const FORMAT_VERSION = 1;

const getSchema = once(() =>
  z.object({
    version: z.literal(FORMAT_VERSION),
    links: z.array(
      z.object({
        requirement: z.string(),
        scenario: z.string(),
        // The digest of the scenario's wording at link time.
        wording: z.string(),
        // Test ids, keyed by runner name.
        tests: z.optional(z.record(z.string(), z.array(z.string()))),
        // In a change only: ids of tests that the main spec links for this wording, and that the change unlinks.
        without: z.optional(z.array(z.string())),
        // The digest of the test files at link time.
        files: z.optional(z.string()),
        // The digest of each test's body at link time, keyed by test id. Absent for a test whose source is not found.
        bodies: z.optional(z.record(z.string(), z.string())),
        // The digests of test bodies that a person has confirmed to check the scenario.
        confirmed: z.optional(z.array(z.string())),
        // The reason that a person gave for unlinking each test, keyed by test id.
        dropped: z.optional(z.record(z.string(), z.string())),
        // Set when a person has confirmed that the unchanged tests match this wording.
        reworded: z.optional(z.boolean()),
        // The reason that a person gave for removing the link.
        removed: z.optional(z.string()),
      }),
    ),
  }),
);

export type Link = z.output<ReturnType<typeof getSchema>>['links'][number];

export interface LinksFile {
  links: Link[];
  diagnostics: Diagnostic[];
}

export interface TestRef {
  runner: string;
  id: string;
}

export const listLinkedTests = ({ tests = {}, removed }: Link): TestRef[] =>
  removed === undefined ? Object.entries(tests).flatMap(([runner, ids]) => ids.map((id) => ({ runner, id }))) : [];

export const listLinkedIds = (link: Link | undefined): string[] =>
  link ? listLinkedTests(link).map(({ id }) => id) : [];

export const groupTestIdsByRunner = (tests: readonly TestRef[]): Link['tests'] =>
  Object.fromEntries(
    [...Map.groupBy(tests, ({ runner }) => runner)].map(([runner, group]) => [
      runner,
      [...new Set(group.map(({ id }) => id))].sort(),
    ]),
  );

export function parseLinksFile(file: string, text: string | undefined): LinksFile {
  if (text === undefined) return { links: [], diagnostics: [] };
  const conflict = checkGitConflict(createSource(file, text));
  if (conflict) return { links: [], diagnostics: [conflict] };
  const yaml = parseYamlFile(file, text, DIAGNOSTIC_CODE);
  const versionError = checkFormatVersion(yaml, FORMAT_VERSION, DIAGNOSTIC_CODE);
  if (versionError) return { links: [], diagnostics: [versionError] };
  const diagnostics: Diagnostic[] = [];
  const { links = [] } = validateYamlFile(yaml, getSchema(), DIAGNOSTIC_CODE, diagnostics) ?? {};
  for (const [index, link] of links.entries())
    if (link.removed === undefined && listLinkedTests(link).length === 0)
      diagnostics.push(
        createError(
          DIAGNOSTIC_CODE,
          `The link of "${link.scenario}" lists no tests.`,
          yaml.getLocation(['links', index]),
        ),
      );
  return {
    links,
    diagnostics: diagnostics.map((diagnostic) => ({
      ...diagnostic,
      hint: 'Only "spec link" writes this file. Restore it from git.',
    })),
  };
}

export const getLinkKey = ({ requirement, scenario }: Pick<Link, 'requirement' | 'scenario'>): string =>
  `${normalizeName(requirement)}\n${normalizeName(scenario)}`;

/** Returns the selected entries of `record` sorted by test id, or `undefined` if there are none. */
function filterById(record: Link['bodies'] = {}, isSelected: (id: string) => boolean): Link['bodies'] {
  const entries = Object.entries(record).filter(([id]) => isSelected(id));
  return entries.length > 0 ? Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1))) : undefined;
}

/**
 * Sorts the links by name to reduce merge conflicts between branches. Returns `undefined` if there are no links, and so
 * no file.
 */
export function serializeLinksFile(unsortedLinks: readonly Link[]): string | undefined {
  const links = unsortedLinks
    .map((link) => {
      const { requirement, scenario, wording, tests, without, files, confirmed, reworded, removed } = link;
      const ids = new Set(listLinkedTests(link).map(({ id }) => id));
      const bodies = filterById(link.bodies, (id) => ids.has(id));
      const dropped = filterById(link.dropped, (id) => !ids.has(id));
      return { requirement, scenario, wording, tests, without, files, bodies, confirmed, dropped, reworded, removed };
    })
    .sort((a, b) => Number(getLinkKey(a) > getLinkKey(b)) - Number(getLinkKey(a) < getLinkKey(b)));
  const text = loadYamlLibrary().stringify(
    { version: FORMAT_VERSION, links },
    { lineWidth: 0, aliasDuplicateObjects: false },
  );
  if (links.length === 0) return undefined;
  // With `proseWrap: always`, Prettier 3.6 wraps a long key of `bodies`, which makes the file invalid.
  return `# Written by "spec link". Commit it, and do not edit it.\n${text.replace('\nlinks:', '\n# prettier-ignore\nlinks:')}`;
}

/**
 * Three-way merge of a links file. If `ours` and `theirs` link different wordings, both links are kept, and the spec's
 * wording selects one during resolution.
 */
export function mergeLinks(base: readonly Link[], ours: readonly Link[], theirs: readonly Link[]): Link[] {
  const indexLinks = (links: readonly Link[]): Map<string, Link> =>
    new Map(links.map((link) => [getLinkKey(link) + link.wording, link]));
  const [baseLinks, ourLinks, theirLinks] = [indexLinks(base), indexLinks(ours), indexLinks(theirs)];
  const isSameLink = (a?: Link, b?: Link): boolean => JSON.stringify(a) === JSON.stringify(b);
  return [...new Set([...ourLinks.keys(), ...theirLinks.keys()])].flatMap((key) => {
    const [baseLink, ourLink, theirLink] = [baseLinks.get(key), ourLinks.get(key), theirLinks.get(key)];
    if (isSameLink(ourLink, baseLink)) return theirLink ?? [];
    if (isSameLink(theirLink, baseLink) || !ourLink || !theirLink)
      return (isSameLink(theirLink, baseLink) ? ourLink : (ourLink ?? theirLink)) ?? [];
    // Excludes a base test that either side has removed, for example after renaming it.
    const isKept = ({ id }: TestRef): boolean => {
      const hasTest = (link: Link | undefined): boolean =>
        link !== undefined && listLinkedTests(link).some((test) => test.id === id);
      return !hasTest(baseLink) || (hasTest(ourLink) && hasTest(theirLink));
    };
    const tests = [...listLinkedTests(ourLink), ...listLinkedTests(theirLink)].filter(isKept);
    const [bodies, dropped] = [
      { ...theirLink.bodies, ...ourLink.bodies },
      { ...theirLink.dropped, ...ourLink.dropped },
    ];
    return tests.length > 0
      ? { ...ourLink, removed: undefined, tests: groupTestIdsByRunner(tests), bodies, dropped }
      : ourLink;
  });
}
