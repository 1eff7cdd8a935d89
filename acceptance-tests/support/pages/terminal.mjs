import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const repositoryDirectory = fileURLToPath(new URL('../../..', import.meta.url));
const inheritedVariables = Object.entries(process.env).filter(
  ([name]) => !/^(GIT_|FORCE_COLOR|NODE_EXTRA_CA_CERTS)/.test(name),
);
const env = {
  ...Object.fromEntries(inheritedVariables),
  NO_COLOR: '1',
  GIT_CONFIG_GLOBAL: os.devNull,
  // Each scenario starts cucumber-js, which loads faster from a compile cache.
  NODE_COMPILE_CACHE: path.join(repositoryDirectory, 'node_modules/.cache/compile'),
};

/** A user's terminal, in a new git repository that has the built command and cucumber-js. */
export class Terminal {
  directory = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'spec-acceptance-')));

  constructor() {
    fs.symlinkSync(path.join(repositoryDirectory, 'node_modules'), this.#resolvePath('node_modules'), 'junction');
    this.write('.gitignore', 'node_modules\n');
    this.#runGit('init', '-q');
  }

  #resolvePath = (file) => path.join(this.directory, file);

  #runGit(...args) {
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: this.directory,
      env,
      stdio: 'pipe',
    });
  }

  /** Copies `sourceDirectory`, a path in this repository, into the project. */
  copy(sourceDirectory) {
    fs.cpSync(path.join(repositoryDirectory, sourceDirectory), this.directory, {
      recursive: true,
      filter: (file) => path.basename(file) !== '.spec-state',
    });
  }

  commit() {
    this.#runGit('add', '-A');
    this.#runGit('commit', '-q', '--no-verify', '-m', 'Work');
  }

  has = (file) => fs.existsSync(this.#resolvePath(file));
  read = (file) => fs.readFileSync(this.#resolvePath(file), 'utf8');

  write(file, text) {
    fs.mkdirSync(path.dirname(this.#resolvePath(file)), { recursive: true });
    fs.writeFileSync(this.#resolvePath(file), text);
  }

  /** Runs `commandLine`, in which single quotes delimit an argument that contains spaces. */
  run(commandLine, input = '') {
    const [program, ...args] = commandLine.match(/'[^']*'|\S+/g).map((arg) => arg.replace(/^'(.*)'$/, '$1'));
    if (program !== 'spec') throw new Error(`Unsupported program "${program}": expected "spec".`);
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [path.join(repositoryDirectory, 'dist/spec.cjs'), ...args],
      {
        cwd: this.directory,
        env,
        input,
        encoding: 'utf8',
      },
    );
    return { status, output: stdout + stderr };
  }

  close() {
    fs.rmSync(this.directory, { recursive: true, force: true });
  }
}
