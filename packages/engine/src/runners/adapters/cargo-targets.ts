// Lists the test targets of a cargo workspace, each with the command that runs only that target.

import { parseToml } from '@specsource/core/parser/toml';
import type { ProcessResult } from '../../platform/processes/run-process.ts';
import { type RunnerJob, toProjectPath } from '../linked/runner-job.ts';

export interface CargoTarget {
  /** The target's root file, relative to the project root. */
  testFile: string;
  /** Ends with the arguments of the test binary. */
  command: string[];
  /** False for `harness = false`. */
  usesLibtest: boolean;
  requiredFeatures: string[];
}

interface CargoMetadata {
  packages: {
    name: string;
    version: string;
    manifest_path: string;
    targets: { name: string; kind: string[]; src_path: string; test: boolean; 'required-features'?: string[] }[];
  }[];
}

interface ManifestTarget {
  name?: string;
  harness?: boolean;
}

/** Options to remove from a command: `flags` have no value, and `options` have one. */
interface OptionPatterns {
  flags: RegExp;
  options: RegExp;
}

/** These would run other targets, whose tests would be attributed to the requested one. */
const SELECTION_OPTIONS: OptionPatterns = {
  flags: /^(--(workspace|all|all-targets|lib|bins|tests|examples|benches|doc)|-p.+)$/,
  options: /^(-p|--(package|exclude|bin|test|example|bench))(=|$)/,
};

/** These would change the output of the test binary, or end its run at an unlinked test. */
const HARNESS_OPTIONS: OptionPatterns = {
  flags: /^(-q|--(quiet|no-?capture|show-output|fail-fast))$/,
  options: /^--(format|color|logfile)(=|$)/,
};

const removeOptions = (args: readonly string[], { flags, options }: OptionPatterns): string[] =>
  args.filter((arg, index) => {
    const previousArg = args[index - 1] ?? '';
    return !flags.test(arg) && !options.test(arg) && (!options.test(previousArg) || previousArg.includes('='));
  });

function buildTestCommand({ setting: { command = ['cargo', 'test'] } }: RunnerJob, selectionArgs: string[]): string[] {
  // The arguments before "test" belong to a wrapper, such as `nix develop --command cargo`.
  const startIndex = command.indexOf('test') + 1 || command.length;
  const endIndex = command.includes('--', startIndex) ? command.indexOf('--', startIndex) : command.length;
  return [
    ...command.slice(0, startIndex),
    ...removeOptions(command.slice(startIndex, endIndex), SELECTION_OPTIONS),
    ...selectionArgs,
    '--',
    ...removeOptions(command.slice(endIndex + 1), HARNESS_OPTIONS),
  ];
}

/** Parses the manifests and cargo's config, and builds nothing. */
export const runCargoMetadata = ({ setting, runCommand }: RunnerJob): Promise<ProcessResult> =>
  runCommand([
    'cargo',
    ...(setting.command?.[1]?.startsWith('+') ? [setting.command[1]] : []),
    ...['metadata', '--no-deps', '--format-version=1'],
  ]);

/** `metadataJson` is the output of `runCargoMetadata`. */
export function listCargoTargets(job: RunnerJob, metadataJson: string): CargoTarget[] {
  return (JSON.parse(metadataJson) as CargoMetadata).packages.flatMap((cargoPackage) => {
    // The metadata omits `harness`.
    const manifest = parseToml(job.context.files.readText(toProjectPath(job, cargoPackage.manifest_path)) ?? '');
    return cargoPackage.targets
      .filter(({ test }) => test)
      .map(({ name, kind: [kind = ''], src_path: source, 'required-features': requiredFeatures = [] }) => {
        const section = /^(bin|test|example|bench)$/.test(kind) ? kind : 'lib';
        const declarations = [manifest?.[section] ?? []].flat() as ManifestTarget[];
        return {
          testFile: toProjectPath(job, source),
          command: buildTestCommand(job, [
            `--manifest-path=${cargoPackage.manifest_path}`,
            `--package=${cargoPackage.name}@${cargoPackage.version}`,
            section === 'lib' ? '--lib' : `--${section}=${name}`,
          ]),
          usesLibtest: declarations.find((target) => section === 'lib' || target.name === name)?.harness !== false,
          requiredFeatures,
        };
      });
  });
}
