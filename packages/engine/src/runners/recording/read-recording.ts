// Reads the records of one process tree into a coverage map.

import path from 'node:path';
import type { CoverageBuilder, FileVersion } from '@specsource/core/coverage/coverage-builder';
import { EMPTY_PART, type ExecutedPart, getReportedPart } from '@specsource/core/coverage/executed-parts';
import { memoize } from '@specsource/core/model/collections';
import { parseJsonLines } from '@specsource/core/testing/links/test-report';
import type { DirectoryReader } from '../../platform/directory-reader.ts';
import type { ExecutedScript } from './executed-script.ts';
import type { RecordedFiles } from './recorded-files.ts';
import type { RecorderRecord, ScriptRecord, SegmentRecord, SpawnRecord, TestLabel } from './records.ts';
import { findUninstrumentedProgram, formatProgramReason, listSpawnedCommands } from './spawned-programs.ts';
import { GLOBAL_SETUP_NAME, type SegmentOwner, Timeline } from './timeline.ts';

export interface RecordingSource {
  directory: DirectoryReader;
  /** Lists the keys of the map's entries for the test `label`. */
  listKeys(label: TestLabel): string[];
  /** Makes the keys of set-up entries unique among all runs. */
  setupKeyPrefix: string;
  getScript(record: ScriptRecord): ExecutedScript;
}

const RECORDS_EXTENSION = '.ndjson';
const LOOPBACK_ADDRESS_PATTERN = /^(?:localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|::1?|::ffff:127\.[\d.]+):(\d+)$/;

class RecordingReader {
  private readonly source: RecordingSource;
  private readonly builder: CoverageBuilder;
  private readonly recordedFiles: RecordedFiles;
  private readonly timeline: Timeline;
  private readonly spawns = new Map<string, SpawnRecord>();
  private readonly processCountsBySpawn = new Map<string | undefined, number>();
  private readonly listeningAddresses = new Set<string>();
  /** What these segments reached can be evaluated only after all recorders are read. */
  private readonly outgoingSegments: (Pick<SegmentRecord, 'spawnIds' | 'connections'> & { keys: string[] })[] = [];

  constructor(source: RecordingSource, builder: CoverageBuilder, recordedFiles: RecordedFiles) {
    this.source = source;
    this.builder = builder;
    this.recordedFiles = recordedFiles;
    this.timeline = new Timeline(source.directory.readBytes('timeline'));
  }

  private listOwnerKeys(owners: readonly SegmentOwner[]): string[] {
    const { listKeys, setupKeyPrefix } = this.source;
    return [
      ...new Set(
        owners.flatMap((owner) => ('test' in owner ? listKeys(owner.test) : setupKeyPrefix + owner.setupName)),
      ),
    ];
  }

  private markUnmeasured(keys: readonly string[], reason: string | undefined): void {
    if (reason !== undefined) for (const key of keys) this.builder.getEntry(key).unmeasuredReason ??= reason;
  }

  private addPart(keys: readonly string[], version: FileVersion, part: ExecutedPart = EMPTY_PART): void {
    for (const key of keys) this.builder.addPart(key, version, part);
  }

  private addSegment(keys: string[], segment: SegmentRecord, scripts: ReadonlyMap<string, ExecutedScript>): void {
    const { recordedFiles } = this;
    for (const key of keys) this.builder.getEntry(key);
    this.markUnmeasured(keys, segment.unmeasuredReason);
    for (const [scriptId, ranges] of Object.entries(segment.scripts ?? {})) {
      const script = scripts.get(scriptId);
      this.markUnmeasured(keys, script?.unmeasuredReason);
      for (const [module, part] of script?.listParts(ranges) ?? []) this.addPart(keys, module, part);
    }
    for (const [file, { lines, functionLines }] of Object.entries(segment.sources ?? {})) {
      const module = recordedFiles.getModule(file);
      this.addPart(keys, module, module.outline && getReportedPart(module.outline, lines, functionLines));
    }
    for (const file of segment.reads ?? []) this.addPart(keys, recordedFiles.getReadFile(file));
    for (const directory of segment.directories ?? []) this.addPart(keys, recordedFiles.getListedDirectory(directory));
  }

  /** Outside every host's tree, only a request shows that a process worked for the running tests. */
  private listSegmentOwners(hostId: string | undefined, offset: number, endOffset?: number): SegmentOwner[] {
    if (hostId !== undefined) return this.timeline.listOwners(hostId, offset, endOffset);
    return endOffset === undefined ? this.timeline.listRunningTests(offset) : [];
  }

  private readRecorder(id: string): void {
    const { directory, getScript } = this.source;
    const hostId = this.timeline.findHost(id);
    const scripts = new Map<string, ExecutedScript>();
    let openOffset: number | undefined;
    for (const record of parseJsonLines<RecorderRecord>(directory.readBytes(id + RECORDS_EXTENSION).toString())) {
      if (record.type === 'process')
        this.processCountsBySpawn.set(record.parentId, (this.processCountsBySpawn.get(record.parentId) ?? 0) + 1);
      if (record.type === 'spawn') this.spawns.set(record.id, record);
      if (record.type === 'listen') this.listeningAddresses.add(record.address);
      if (record.type === 'script') scripts.set(record.scriptId, getScript(record));
      if (record.type === 'open') openOffset = record.offset;
      if (record.type !== 'segment') continue;
      openOffset = undefined;
      const { offset, endOffset, spawnIds, connections } = record;
      const owners = this.listSegmentOwners(hostId, offset, endOffset);
      const keys = this.listOwnerKeys(owners.length > 0 ? owners : [{ setupName: GLOBAL_SETUP_NAME }]);
      this.addSegment(keys, record, scripts);
      // A program that the runner starts, such as a compiler, matters only if a test connects to it.
      if (owners.length > 0 && (spawnIds || connections)) this.outgoingSegments.push({ keys, spawnIds, connections });
    }
    if (openOffset !== undefined && hostId !== id)
      this.markUnmeasured(
        this.listOwnerKeys(this.listSegmentOwners(hostId, openOffset)),
        'A process or thread that it used was killed before it wrote its coverage.',
      );
  }

  private readonly inspectSpawn = memoize((spawnId: string): { program?: string; readFiles: string[] } => {
    const spawn = this.spawns.get(spawnId);
    if (!spawn) return { readFiles: [] };
    const { recordedFiles } = this;
    const [commands, processCount] = [listSpawnedCommands(spawn), this.processCountsBySpawn.get(spawnId) ?? 0];
    // An instrumented program reports its own reads, but may be started by a script.
    const words = commands.flatMap((command) =>
      commands.length > 1 || processCount === 0 ? command : (command[0] ?? []),
    );
    const readFiles = words
      .filter((word) => !word.includes('\0'))
      .map((word) => path.resolve(spawn.cwd, word))
      .filter((file) => recordedFiles.isRecorded(file) && recordedFiles.files.isFile(file));
    return { program: findUninstrumentedProgram(commands, processCount), readFiles };
  });

  private evaluateOutgoingSegments(): void {
    for (const { keys, spawnIds = [], connections = [] } of this.outgoingSegments) {
      for (const { program, readFiles } of spawnIds.map(this.inspectSpawn)) {
        this.markUnmeasured(keys, program && formatProgramReason(program));
        for (const file of readFiles) this.addPart(keys, this.recordedFiles.getReadFile(file));
      }
      const address = connections.find(
        (candidate) => !this.listeningAddresses.has(LOOPBACK_ADDRESS_PATTERN.exec(candidate)?.[1] ?? candidate),
      );
      this.markUnmeasured(keys, address && `It connects to the server at ${address}, which is not instrumented.`);
    }
  }

  /** A test inherits the reason of its set-up. A test whose host wrote no segment for it gets no entry. */
  private linkSetups(): void {
    const { builder, source } = this;
    for (const [test, setupNames] of this.timeline.listSetupNames()) {
      const setupKeys = setupNames.map((name) => source.setupKeyPrefix + name).filter((key) => builder.hasEntry(key));
      for (const key of source.listKeys(test).filter((candidate) => builder.hasEntry(candidate))) {
        const entry = builder.getEntry(key);
        entry.setupKeys = [...new Set([...entry.setupKeys, ...setupKeys])];
        for (const setupKey of setupKeys) entry.unmeasuredReason ??= builder.getEntry(setupKey).unmeasuredReason;
      }
    }
  }

  read(): void {
    for (const name of this.source.directory.listNames('.'))
      if (name.endsWith(RECORDS_EXTENSION)) this.readRecorder(name.slice(0, -RECORDS_EXTENSION.length));
    this.evaluateOutgoingSegments();
    this.linkSetups();
  }
}

export const readRecording = (source: RecordingSource, builder: CoverageBuilder, recordedFiles: RecordedFiles): void =>
  new RecordingReader(source, builder, recordedFiles).read();
