// Recognizes a command in a package.json script that runs other scripts of the same package.

export interface ScriptCall {
  name: string;
  /** The arguments that the caller appends to the script. */
  extraArgs: string[];
}

const isOption = (arg: string): boolean => arg.startsWith('-');

/** In a script name of npm-run-all, `*` matches one colon-separated segment, and `**` matches any number. */
const toNamePattern = (glob: string): RegExp =>
  new RegExp(
    `^${glob
      .split('**')
      .map((part) => part.split('*').map(RegExp.escape).join('[^:]*'))
      .join('.*')}$`,
  );

function listMatchingCalls(task: string, scriptNames: readonly string[]): ScriptCall[] {
  const [glob = '', ...args] = task.split(/\s+/);
  const namePattern = toNamePattern(glob);
  const extraArgs = args.filter((arg) => arg !== '--' && !/^\{.*\}$/.test(arg));
  return scriptNames.filter((name) => namePattern.test(name)).map((name) => ({ name, extraArgs }));
}

function listPackageManagerCalls(
  program: string,
  args: readonly string[],
  scriptNames: readonly string[],
): ScriptCall[] {
  const nameIndex = args.findIndex((arg) => !isOption(arg) && !/^run(-script)?$/.test(arg));
  const name = program === 'npm' && args[nameIndex] === 't' ? 'test' : (args[nameIndex] ?? '');
  if (!scriptNames.includes(name)) return [];
  const otherArgs = args.slice(nameIndex + 1);
  const separatorIndex = otherArgs.includes('--') ? otherArgs.indexOf('--') : otherArgs.length;
  // npm consumes the options before "--". The other package managers pass them to the script.
  const extraArgs =
    program === 'npm'
      ? otherArgs.filter((arg, index) => index > separatorIndex || !isOption(arg))
      : otherArgs.slice(separatorIndex === 0 ? 1 : 0);
  return [{ name, extraArgs }];
}

/** Lists the scripts among `scriptNames` that `command` runs directly. */
export function listScriptCalls(command: readonly string[], scriptNames: readonly string[]): ScriptCall[] {
  const [program = '', ...args] = command;
  if (/^(run-[sp]|npm-run-all)$/.test(program)) return args.flatMap((task) => listMatchingCalls(task, scriptNames));
  // In the shorthand "npm:test:*" of concurrently, `*` also matches a colon.
  if (/^conc(urrently)?$/.test(program))
    return args.flatMap((arg) => {
      const [, task] = /^(?:npm|pnpm|yarn|bun|node):(.+)$/.exec(arg) ?? [];
      return task ? listMatchingCalls(task.replace(/\*+/, '**'), scriptNames) : [];
    });
  const isPackageManager = /^(npm|pnpm|yarn|bun)$/.test(program) || (program === 'node' && args[0] === '--run');
  return isPackageManager ? listPackageManagerCalls(program, args, scriptNames) : [];
}
