/* eslint-disable -- spec init writes this file. */
// Starts `spec` for the agent and git hooks: the project's own copy if it has one, or else the one on the PATH.
// It loads it into this process, since a hook runs on every edit and npx would take ten times as long.
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");

const args = process.argv.slice(2);
const [agent, event] = args[0] === "hook" ? args.slice(1) : [];

function complain(reason) {
  const text = `spec ${reason}, so this was not checked.`;
  console.error(text);
  // These agents show a person this message, and may hide what is on stderr.
  if (["claude", "codex", "gemini"].includes(agent))
    console.log(JSON.stringify({ systemMessage: text }));
}

function start(folder) {
  const command = path.join(folder, "spec");
  // npm links to the script, except on Windows; pnpm wraps it.
  const packages = ["..", "node_modules"].map((each) =>
    path.join(folder, each, "specsource/dist/spec.cjs"),
  );
  const script = [fs.realpathSync(command), ...packages].find(
    (each) => each.endsWith(".cjs") && fs.existsSync(each),
  );
  if (script) {
    require(script);
    return;
  }
  const { status, signal, error } = require("node:child_process").spawnSync(
    command,
    args,
    { stdio: "inherit" },
  );
  if (status === null) throw error ?? new Error(`It was ended by ${signal}`);
  if (status > 2) throw new Error(`${command} ended with exit code ${status}`);
  process.exitCode = status;
}

// Under Yarn's Plug'n'Play there is no node_modules, and Node must be told where the packages are.
function findWithYarn(map) {
  require(map).setup();
  const loader = path.join(path.dirname(map), ".pnp.loader.mjs");
  process.env.NODE_OPTIONS = [
    process.env.NODE_OPTIONS ?? "",
    `--require ${JSON.stringify(map)}`,
    fs.existsSync(loader)
      ? `--experimental-loader ${pathToFileURL(loader)}`
      : "",
  ].join(" ");
  try {
    return require.resolve("specsource/dist/spec.cjs");
  } catch {
    return undefined;
  }
}

const above = [process.env.SPEC_PLUGIN_PROJECT ?? path.dirname(__dirname)];
while (above.at(-1) !== path.dirname(above.at(-1)))
  above.push(path.dirname(above.at(-1)));
const folders = [path.join(above[0], "acceptance-tests"), ...above].map(
  (each) => path.join(each, "node_modules/.bin"),
);
folders.push(...(process.env.PATH ?? "").split(path.delimiter));
const map = above
  .map((each) => path.join(each, ".pnp.cjs"))
  .find(fs.existsSync);

const folder = folders.find((each) => fs.existsSync(path.join(each, "spec")));
try {
  const script = map && findWithYarn(map);
  if (script) require(script);
  else if (folder === undefined)
    complain("is not installed (its package is specsource)");
  else start(folder);
} catch (error) {
  complain(`could not be started (${error.message.split("\n")[0]})`);
  // Copilot would deny every tool call, also the one that mends this.
  process.exitCode = agent === "copilot" && event === "pre-edit" ? 0 : 1;
}
