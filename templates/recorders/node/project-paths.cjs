const { isAbsolute, resolve, sep } = require('node:path');
const { fileURLToPath } = require('node:url');

// Captured early, because a test may replace it or count its calls.
const getWorkingDirectory = process.cwd.bind(process);

/** Converts a path, a buffer or a file URL to an absolute path. */
function toAbsolutePath(location) {
  const text = String(location);
  return text.startsWith('file:') ? fileURLToPath(text) : resolve(isAbsolute(text) ? '' : getWorkingDirectory(), text);
}

exports.toAbsolutePath = toAbsolutePath;

/** Creates a function that converts a path or a file URL to an absolute path, if that is in `root` and not a dependency. */
exports.createProjectPathResolver = (root) => {
  const prefix = root.endsWith(sep) ? root : root + sep;
  return (location) => {
    const file = toAbsolutePath(location);
    const isInRoot = `${file}${sep}`.startsWith(prefix);
    return isInRoot && !/[\\/](node_modules|\.git)([\\/]|$)/.test(file.slice(prefix.length - 1)) ? file : undefined;
  };
};
