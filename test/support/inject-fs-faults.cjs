// Preloaded into the command. FAULT is "<error code or signal>:<n>", which fails the nth file system mutation,
// "EPERM:directories", which fails every directory rename, or "<signal>:journal", which fails the removal of the journal.
// Only paths under FAULT_DIRECTORY (default: the working directory) count.
const fs = require('node:fs');

const [faultType, trigger] = process.env.FAULT.split(':');
let mutationCount = 0;
let isInNestedCall = false;

for (const name of ['writeFileSync', 'renameSync', 'unlinkSync', 'rmSync', 'rmdirSync', 'mkdirSync', 'chmodSync']) {
  const originalFunction = fs[name];
  fs[name] = (file, ...rest) => {
    if (isInNestedCall || !String(file).startsWith(process.env.FAULT_DIRECTORY ?? process.cwd()))
      return originalFunction(file, ...rest);
    const needsDiskSpace = name === 'writeFileSync' || name === 'renameSync' || name === 'mkdirSync';
    const shouldFail =
      trigger === 'directories'
        ? name === 'renameSync' && fs.statSync(file).isDirectory()
        : trigger === 'journal'
          ? name === 'unlinkSync' && file.endsWith('journal.json')
          : (faultType !== 'ENOSPC' || needsDiskSpace) && ++mutationCount === Number(trigger);
    isInNestedCall = true;
    try {
      if (!shouldFail) return originalFunction(file, ...rest);
      if (name === 'writeFileSync') originalFunction(file, rest[0].slice(0, rest[0].length / 2));
      fs.writeSync(2, 'FAULT\n');
      if (faultType.startsWith('SIG')) process.kill(process.pid, faultType);
      throw Object.assign(new Error(`${faultType}: ${name}`), { code: faultType, syscall: name });
    } finally {
      isInNestedCall = false;
    }
  };
}
