import { type FactEdge, listOutgoingEdges, listUnaryFacts, type RelationAssertion } from './fact-graph.ts';

export type ChainLink = Omit<FactEdge, 'target'>;

/** A sequence of facts that links an outcome's two arguments, such as "X is a parent of A, A is a parent of Y". */
export interface FactChain {
  key: string;
  links: ChainLink[];
  /** `either-way` allows each link in both directions. `repeated` is the transitive closure of one link. */
  form: 'exact' | 'either-way' | 'repeated';
  /** An additional unary fact, such as "X is female". `nodeIndex` is the 0-based index of its subject in the chain. */
  unaryFact?: { nodeIndex: number; template: string };
}

export const MAX_CHAIN_LENGTH = 4;
const MAX_EDGE_VISITS_PER_EXAMPLE = 20_000;
const MAX_EDGE_VISITS = 3_000_000;

const getLinkKey = ({ template, from, to }: ChainLink): string => `${from}${to}${template}`;

function listChainsForPath(assertion: RelationAssertion, path: readonly FactEdge[]): FactChain[] {
  const links = [...path];
  const key = links.map(getLinkKey).join('\n');
  const names = [assertion.endpoints[0], ...path.map(({ target }) => target)];
  const undirectedKeys = links.map(({ template, from, to }) =>
    getLinkKey({ template, from: Math.min(from, to), to: Math.max(from, to) }),
  );
  return [
    { key, links, form: 'exact' },
    { key: `either-way ${undirectedKeys.join('\n')}`, links, form: 'either-way' },
    ...names.flatMap((name, nodeIndex) =>
      listUnaryFacts(assertion, name).map(
        (template): FactChain => ({
          key: `${key}\nif ${nodeIndex}${template}`,
          links,
          form: 'exact',
          unaryFact: { nodeIndex, template },
        }),
      ),
    ),
  ];
}

/** Finds the chains of each example. The search has a budget of edge visits, divided among the examples. */
export class ChainSearch {
  /** Whether the budget was exhausted, in which case a chain may be missing. */
  isTruncated = false;
  private readonly budgetPerExample: number;
  private remainingBudget = 0;

  constructor(exampleCount: number) {
    this.budgetPerExample = Math.max(200, Math.min(MAX_EDGE_VISITS_PER_EXAMPLE, MAX_EDGE_VISITS / exampleCount));
  }

  private visitEdges(assertion: RelationAssertion, name: string): FactEdge[] {
    const edges = this.remainingBudget > 0 ? listOutgoingEdges(assertion, name) : [];
    this.isTruncated ||= this.remainingBudget <= 0;
    this.remainingBudget -= edges.length;
    return edges;
  }

  private isTransitivelyReachable(assertion: RelationAssertion, link: ChainLink): boolean {
    const visited = new Set([assertion.endpoints[0]]);
    for (const name of visited) {
      for (const { template, from, to, target } of this.visitEdges(assertion, name)) {
        if (template !== link.template || from !== link.from || to !== link.to) continue;
        if (target === assertion.endpoints[1]) return true;
        visited.add(target);
      }
    }
    return false;
  }

  /**
   * Searches breadth-first. A chain never visits a name twice, so that a name cannot be inferred as its own sibling.
   */
  findChains(assertion: RelationAssertion): Map<string, FactChain> {
    const [start, goal] = assertion.endpoints;
    const chains = new Map<string, FactChain>();
    this.remainingBudget = this.budgetPerExample;
    let paths: FactEdge[][] = start === goal ? [] : [[]];
    for (let length = 1; length <= MAX_CHAIN_LENGTH; length++) {
      const extendedPaths: FactEdge[][] = [];
      for (const path of paths) {
        for (const edge of this.visitEdges(assertion, path.at(-1)?.target ?? start)) {
          if (edge.target === goal)
            for (const chain of listChainsForPath(assertion, [...path, edge])) chains.set(chain.key, chain);
          else if (
            length < MAX_CHAIN_LENGTH &&
            edge.target !== start &&
            path.every(({ target }) => target !== edge.target)
          )
            extendedPaths.push([...path, edge]);
        }
      }
      paths = extendedPaths;
    }
    this.remainingBudget = this.budgetPerExample;
    for (const [key, link] of new Map(
      listOutgoingEdges(assertion, start).map((edge) => [`repeated ${getLinkKey(edge)}`, edge]),
    ))
      if (this.isTransitivelyReachable(assertion, link)) chains.set(key, { key, links: [link], form: 'repeated' });
    return chains;
  }
}
