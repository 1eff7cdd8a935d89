import { formatCount } from '../model/names.ts';
import { type ChainLink, ChainSearch, type FactChain, MAX_CHAIN_LENGTH } from './fact-chains.ts';
import { listOutgoingEdges, type RelationAssertion } from './fact-graph.ts';
import { createQuestion, type Inference } from './inference.ts';
import { fillStepTemplate, VALUE_MARKER } from './step-template.ts';

interface ChainCandidate {
  chain: FactChain;
  positives: RelationAssertion[];
  negatives: RelationAssertion[];
}

const MAX_ALTERNATIVE_COUNT = 3;
const INTERMEDIATE_VARIABLES = ['A', 'B', 'C'];

const computeChainCost = ({ links, form, unaryFact }: FactChain): number =>
  links.length + (unaryFact ? 0.75 : 0) + { exact: 0, 'either-way': 0.5, repeated: MAX_CHAIN_LENGTH }[form];

function formatLink({ template, from, to }: ChainLink, origin: string, target: string): string {
  const slots = template.split(VALUE_MARKER).slice(1);
  return fillStepTemplate(
    template,
    slots.map((_, index) => (index === from ? origin : index === to ? target : 'anything')),
  );
}

function formatChain({ links, form, unaryFact }: FactChain): string {
  const variables = ['X', ...INTERMEDIATE_VARIABLES.slice(0, links.length - 1), 'Y'];
  const parts = links.map((link, index) => formatLink(link, variables[index] ?? '', variables[index + 1] ?? ''));
  if (unaryFact) parts.push(fillStepTemplate(unaryFact.template, [variables[unaryFact.nodeIndex] ?? '']));
  return (
    parts.join(' and ') +
    {
      exact: '',
      'either-way': ', with each fact read either way round',
      repeated: ', directly or through any number of others',
    }[form]
  );
}

/**
 * Finds the candidate that covers the most of `uncovered`. Ties are broken by fewer counterexamples, then by lower
 * chain cost.
 */
function findBestCandidate(
  uncovered: ReadonlySet<RelationAssertion>,
  candidates: readonly ChainCandidate[],
): ChainCandidate | undefined {
  const [best] = candidates
    .map((candidate) => ({
      ...candidate,
      positives: candidate.positives.filter((assertion) => uncovered.has(assertion)),
    }))
    .filter(({ positives }) => positives.length > 0)
    .sort(
      (a, b) =>
        b.positives.length - a.positives.length ||
        a.negatives.length - b.negatives.length ||
        computeChainCost(a.chain) - computeChainCost(b.chain),
    );
  return best;
}

/**
 * Selects up to `MAX_ALTERNATIVE_COUNT` chains that together cover more than half of `connected`. Returns `[]` if they
 * do not.
 */
function selectChains(
  connected: readonly RelationAssertion[],
  allCandidates: readonly ChainCandidate[],
): ChainCandidate[] {
  // An `either-way` or `repeated` chain is accepted only if it has no counterexample.
  const candidates = allCandidates.filter(({ chain, negatives }) => chain.form === 'exact' || negatives.length === 0);
  const uncovered = new Set(connected);
  const selected: ChainCandidate[] = [];
  while (uncovered.size > 0 && selected.length < MAX_ALTERNATIVE_COUNT) {
    const best = findBestCandidate(uncovered, candidates);
    if (!best || (best.positives.length < 2 && connected.length > 1)) break;
    selected.push(best);
    for (const assertion of best.positives) uncovered.delete(assertion);
  }
  return uncovered.size * 2 < connected.length ? selected : [];
}

const formatAssertion = ({ name, text }: RelationAssertion): string => `"${name}" says ${text}`;

/**
 * Infers the rule for `assertions`, which share a template. Returns `undefined` if the Given facts do not relate their
 * arguments.
 */
export function inferRelation(assertions: readonly RelationAssertion[]): Inference | undefined {
  const [firstAssertion] = assertions;
  const search = new ChainSearch(assertions.length);
  const candidates = new Map<string, ChainCandidate>();
  const connected = new Set<RelationAssertion>();
  for (const assertion of assertions) {
    for (const [key, chain] of search.findChains(assertion)) {
      const candidate = candidates.get(key) ?? { chain, positives: [], negatives: [] };
      candidates.set(key, candidate);
      (assertion.isAffirmative ? candidate.positives : candidate.negatives).push(assertion);
      connected.add(assertion);
    }
  }
  const hasFactsForEndpoints = (assertion: RelationAssertion): boolean =>
    assertion.endpoints.every((name) => listOutgoingEdges(assertion, name).length > 0);
  if (!firstAssertion || (connected.size === 0 && !assertions.some(hasFactsForEndpoints))) return undefined;

  const positives = assertions.filter(({ isAffirmative }) => isAffirmative);
  const selected = selectChains(
    positives.filter((assertion) => connected.has(assertion)),
    [...candidates.values()],
  );
  const explained = new Set(selected.flatMap((candidate) => candidate.positives));
  const outcome = fillStepTemplate((positives[0] ?? firstAssertion).template, ['X', 'Y']);
  const questions = [
    ...positives
      .filter((assertion) => !connected.has(assertion))
      .map((assertion) =>
        createQuestion(
          'unconnected',
          `${formatAssertion(assertion)}, but no chain of up to ${MAX_CHAIN_LENGTH} facts connects "${assertion.endpoints[0]}" to "${assertion.endpoints[1]}": is a Given missing?`,
          assertion,
        ),
      ),
    ...positives
      .filter((assertion) => selected.length > 0 && connected.has(assertion) && !explained.has(assertion))
      .map((assertion) =>
        createQuestion(
          'exception',
          `${formatAssertion(assertion)}, but its facts connect them in another way: is it a mistake, or a rule of its own?`,
          assertion,
        ),
      ),
    ...[...new Set(selected.flatMap(({ negatives }) => negatives))].map((assertion) =>
      createQuestion(
        'covered',
        `${formatAssertion(assertion)}, but the rule covers it: is it a mistake, or what sets it apart?`,
        assertion,
      ),
    ),
    ...(selected.length > 0 && positives.length === assertions.length
      ? [
          createQuestion(
            'untested',
            'no example shows when it does not hold: what is the nearest case that fails?',
            firstAssertion,
          ),
        ]
      : []),
  ];
  const reason =
    positives.length === 0
      ? 'no example shows it holding'
      : `the examples in which it holds share no chain of up to ${MAX_CHAIN_LENGTH} facts`;
  const statement = selected.map(
    ({ chain, positives: covered }, index) =>
      `${index === 0 ? outcome : 'or'} when ${formatChain(chain)} (${formatCount(covered.length, 'example')})`,
  );
  return {
    source: 'facts',
    subject: outcome,
    file: firstAssertion.file,
    line: firstAssertion.line,
    outcome,
    exampleCount: assertions.length,
    fits: selected.length > 0,
    statement: [
      ...(selected.length > 0 ? statement : [`No rule fits: ${reason}.`]),
      ...(search.isTruncated
        ? ['There are too many facts to follow them all, so a longer chain may have been missed.']
        : []),
    ],
    questions,
  };
}
