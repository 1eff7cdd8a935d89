import path from 'node:path';

/** Returns the absolute path of `relativePath` in the directory that .ci/tools.sh installs tools into. */
export function resolveToolPath(relativePath) {
  const { CI_TOOLS_DIRECTORY } = process.env;
  if (!CI_TOOLS_DIRECTORY)
    throw new Error(
      'CI_TOOLS_DIRECTORY is not set. Set it to a directory that .ci/run or .ci/full has installed into.',
    );
  return path.resolve(CI_TOOLS_DIRECTORY, relativePath);
}
