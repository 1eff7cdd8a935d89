// Decides to which tests a segment of coverage belongs. records.ts describes the protocol.

import { findPartitionIndex } from '@specsource/core/model/collections';
import { parseJsonLines } from '@specsource/core/testing/links/test-report';
import type { TestLabel, TimelineRecord } from './records.ts';

/** One test, or the set-up of the tests that `Timeline.listSetupNames` gives this name for. */
export type SegmentOwner = { test: TestLabel } | { setupName: string };

interface HostState extends TimelineRecord {
  /** The offset from which the state applies. */
  offset: number;
}

export const GLOBAL_SETUP_NAME = 'global';

const formatSetupName = (hostId: string, scope?: string | TestLabel): string => JSON.stringify([hostId, scope]);

const isStrictPrefix = (prefix: TestLabel, label: TestLabel): boolean =>
  prefix.length < label.length && prefix.every((title, index) => title === label[index]);

export class Timeline {
  private readonly statesByHost = new Map<string, HostState[]>();
  /** The hosts' tests that have subtests, as set-up names. */
  private readonly parentNames = new Set<string>();

  constructor(bytes: Buffer) {
    for (
      let [start, end] = [0, bytes.indexOf('\n')];
      end !== -1;
      [start, end] = [end + 1, bytes.indexOf('\n', end + 1)]
    )
      for (const record of parseJsonLines<TimelineRecord>(bytes.toString('utf8', start, end))) {
        this.statesByHost.getOrInsert(record.id, []).push({ ...record, offset: end + 1 });
        for (const test of record.tests)
          if (record.tests.some((other) => isStrictPrefix(test, other)))
            this.parentNames.add(formatSetupName(record.id, test));
      }
  }

  /** Returns the id of the nearest host among the recorder `id` and its ancestors. An id extends that of its parent. */
  findHost(id: string): string | undefined {
    if (this.statesByHost.has(id)) return id;
    const parentId = id.replace(/[.~][^.~]*$/, '');
    return parentId === id ? undefined : this.findHost(parentId);
  }

  /** Lists each run of a test, with the names of its set-up. */
  *listSetupNames(): Generator<[TestLabel, string[]]> {
    for (const [hostId, states] of this.statesByHost)
      for (const { tests, group } of states)
        for (const test of tests) {
          const scopes = [undefined, ...(group === undefined ? [] : [group])];
          const prefixes = test.map((_, length) => test.slice(0, length));
          yield [test, [GLOBAL_SETUP_NAME, ...[...scopes, ...prefixes].map((scope) => formatSetupName(hostId, scope))]];
        }
  }

  private listStateOwners(hostId: string, states: readonly HostState[], index: number): SegmentOwner[] {
    const [state, nextState] = [states[index], states[index + 1]];
    if (state?.tests.length) {
      // What a test does outside its subtests is also their set-up.
      const setupNames = state.tests
        .filter((test) => !state.tests.some((other) => isStrictPrefix(test, other)))
        .map((test) => formatSetupName(hostId, test))
        .filter((name) => this.parentNames.has(name));
      return [...state.tests.map((test) => ({ test })), ...setupNames.map((setupName) => ({ setupName }))];
    }
    const gapOwner = nextState?.gapOwner;
    if (gapOwner && gapOwner.length === nextState.tests[0]?.length) return [{ test: gapOwner }];
    return [{ setupName: formatSetupName(hostId, gapOwner ?? state?.group) }];
  }

  /** Lists the owners of what a descendant of `hostId`, or the host itself, executed from `offset` to `endOffset`. */
  listOwners(hostId: string, offset: number, endOffset = offset): SegmentOwner[] {
    const states = this.statesByHost.get(hostId) ?? [];
    const [firstIndex, lastIndex] = [offset, endOffset].map(
      (limit) => findPartitionIndex(states, (state) => state.offset <= limit) - 1,
    ) as [number, number];
    return Array.from({ length: lastIndex - firstIndex + 1 }, (_, index) =>
      this.listStateOwners(hostId, states, firstIndex + index),
    ).flat();
  }

  /** Lists the tests that any host was running at `offset`. */
  listRunningTests(offset: number): SegmentOwner[] {
    return [...this.statesByHost.keys()]
      .flatMap((hostId) => this.listOwners(hostId, offset))
      .filter((owner) => 'test' in owner);
  }
}
