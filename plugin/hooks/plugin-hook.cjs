// Starts the hook for a project that has specs, unless it has hooks of its own: one edit is judged once.
const fs = require('node:fs');
const path = require('node:path');

const start = process.env.CLAUDE_PROJECT_DIR ?? process.cwd();
let root = start;
while (!fs.existsSync(path.join(root, 'openspec')) && root !== path.dirname(root)) root = path.dirname(root);
const settings = path.join(start, '.claude/settings.json');
const hasOwnHooks = fs.existsSync(settings) && fs.readFileSync(settings, 'utf8').includes('hook claude ');

if (fs.existsSync(path.join(root, 'openspec')) && !hasOwnHooks) {
  process.env.SPEC_PLUGIN_PROJECT = root;
  require('./spec-hook.cjs');
}
