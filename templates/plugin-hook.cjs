// Runs the hook in a project that has specs, unless the project configures the hook too, which would run it twice.
const fs = require('node:fs');
const path = require('node:path');

const startDirectory = process.env.CLAUDE_PROJECT_DIR ?? process.cwd();
let projectRoot = startDirectory;
while (!fs.existsSync(path.join(projectRoot, 'openspec')) && projectRoot !== path.dirname(projectRoot))
  projectRoot = path.dirname(projectRoot);
const settingsFile = path.join(startDirectory, '.claude/settings.json');
const hasProjectHooks = fs.existsSync(settingsFile) && fs.readFileSync(settingsFile, 'utf8').includes('hook claude ');

if (fs.existsSync(path.join(projectRoot, 'openspec')) && !hasProjectHooks) {
  process.env.SPEC_PLUGIN_PROJECT = projectRoot;
  require('./spec-hook.cjs');
}
