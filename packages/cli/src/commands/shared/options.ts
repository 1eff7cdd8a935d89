import type { OptionDefinition } from './command.ts';

export const CHANGE_OPTION: OptionDefinition = {
  flags: '--change <name>',
  description: 'the change; needed only when there are several',
};
export const SCHEMA_OPTION: OptionDefinition = {
  flags: '--schema <name>',
  description: "use this schema, not the change's or the config's",
};
export const TYPE_OPTION: OptionDefinition = {
  flags: '--type <type>',
  description: 'which to take when a change and a capability share the name',
  choices: ['change', 'spec'],
};
export const STRICT_OPTION: OptionDefinition = { flags: '--strict', description: 'fail on warnings too' };
export const VERBOSE_OPTION: OptionDefinition = { flags: '--verbose', description: 'show every repeat of a warning' };
export const FORCE_OPTION: OptionDefinition = { flags: '--force', description: 'replace a schema of that name' };
export const FILTER_OPTIONS: OptionDefinition[] = [
  { flags: '--tags <expression>', description: 'run only what matches, such as "@smoke and not @slow"' },
  { flags: '--name <text>', description: 'run only scenarios with this in their name', valueType: 'list' },
];
export const PARALLEL_OPTION: OptionDefinition = {
  flags: '--parallel <n>',
  description: 'run in this many processes, or this many projects at once',
  valueType: 'count',
};
export const MERGE_OPTIONS: OptionDefinition[] = [
  { flags: '--dry-run', description: 'check, test and show the result, but write nothing' },
  {
    flags: '--results <files...>',
    description: 'with a store: what "spec test <change> --json" gave in the other repositories',
  },
  { flags: '--skip-tests', description: 'merge without proof; for a person to decide, not an agent' },
];

export const GLOBAL_OPTIONS: OptionDefinition[] = [
  { flags: '-C <dir>', description: 'run as if started in this directory' },
  { flags: '--json', description: 'print one JSON document' },
  { flags: '--no-color', description: 'print without colour' },
  { flags: '--store <id or path>', description: 'use the specs of this store' },
  { flags: '--no-interactive', description: 'has no effect: nothing ever prompts', hidden: true },
];

export const RECURSIVE_OPTION: OptionDefinition = {
  flags: '--recursive',
  description: 'cover every project at or below this directory',
};
