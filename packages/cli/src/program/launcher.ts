#!/usr/bin/env node
// The `spec` executable. It runs main.cjs with a V8 code cache for each command.
// `module.enableCompileCache` was measured as 5 to 45 ms slower.
import fs from 'node:fs';
import path from 'node:path';
import { Script } from 'node:vm';
import { getCacheDirectory, readCacheFile, writeCacheFile } from '@specsource/engine/platform/cache-files';
import { deleteExpiredFiles } from '@specsource/engine/platform/file-writes';

declare const BUILD_ID: string;

const CHECKSUM_LENGTH = 20;

/** V8 does not detect corrupt cache data, so the cache file starts with a sum of 4 bytes in every 256. */
function computeChecksum(data: Buffer): string {
  let sum = data.length;
  for (let index = data.length - 4; index >= 0; index -= 256) sum += data.readInt32LE(index);
  return String(sum).padEnd(CHECKSUM_LENGTH);
}

const cacheDirectory = getCacheDirectory(process.env);
// A code cache contains only the functions that have run, so each command has its own. Any cache works for any command.
const commandName = process.argv[2]?.replace(/\W/g, '').slice(0, 20) ?? '';
const moduleCache = new Map<string, { exports: unknown }>();
const cacheWriters: (() => void)[] = [];
// Node warns about more than ten listeners, so the libraries share one.
process.on('exit', () => {
  for (const writeCache of cacheWriters) writeCache();
});

function compileScript(filename: string): Script {
  const cacheFile = `${cacheDirectory}/code/${BUILD_ID}-${process.version}-${process.arch}-${commandName}-${path.basename(filename)}`;
  const cacheContents = readCacheFile(cacheFile) ?? Buffer.alloc(0);
  const data = cacheContents.subarray(CHECKSUM_LENGTH);
  const cachedData = cacheContents.toString('latin1', 0, CHECKSUM_LENGTH) === computeChecksum(data) ? data : undefined;
  const source = `(function (module, exports, require, __filename, __dirname) {${fs.readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData });
  if (!cachedData || script.cachedDataRejected)
    cacheWriters.push(() => {
      const codeCache = script.createCachedData();
      writeCacheFile(cacheFile, Buffer.concat([Buffer.from(computeChecksum(codeCache)), codeCache]));
      if (filename.endsWith('main.cjs')) deleteExpiredFiles(path.dirname(cacheFile));
    });
  return script;
}

/** Like `require`, but uses the code cache for the bundle's own files. */
function requireWithCodeCache(specifier: string): unknown {
  if (!specifier.startsWith('./')) return require(specifier);
  let cachedModule = moduleCache.get(specifier);
  if (!cachedModule) {
    const filename = path.join(__dirname, specifier);
    if (!fs.existsSync(filename)) {
      process.stderr.write('spec was updated or removed while it was running. Run the command again.\n');
      process.exit(1);
    }
    cachedModule = { exports: {} };
    moduleCache.set(specifier, cachedModule);
    compileScript(filename).runInThisContext()(
      cachedModule,
      cachedModule.exports,
      requireWithCodeCache,
      filename,
      __dirname,
    );
  }
  return cachedModule.exports;
}

// Node applies source maps only to the files that it loads itself, and cached code has no block coverage.
const usesCodeCache = cacheDirectory && !process.sourceMapsEnabled && !(Symbol.for('specsource.recorder') in process);
(usesCodeCache ? requireWithCodeCache : require)('./main.cjs');
