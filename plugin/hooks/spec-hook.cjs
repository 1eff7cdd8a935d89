/* eslint-disable -- spec init writes this file. */
// Starts `spec` for the agent and git hooks: the project's installation if it has one, or else the one on the PATH.
// `spec` is loaded into this process, because a hook runs on every edit and npx would take ten times as long.
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");

const args = process.argv.slice(2);
const [agent, event] = args[0] === "hook" ? args.slice(1) : [];

function reportUnchecked(reason) {
  const text = `spec ${reason}, so this was not checked.`;
  console.error(text);
  // These agents show `systemMessage` to the user, and may hide stderr.
  if (["claude", "codex", "gemini"].includes(agent))
    console.log(JSON.stringify({ systemMessage: text }));
}

function runSpec(binDirectory) {
  const command = path.join(binDirectory, "spec");
  // npm makes `command` a symlink to the script, except on Windows; pnpm makes it a shim.
  const packageScripts = ["..", "node_modules"].map((relativePath) =>
    path.join(binDirectory, relativePath, "specsource/dist/spec.cjs"),
  );
  const script = [fs.realpathSync(command), ...packageScripts].find(
    (file) => file.endsWith(".cjs") && fs.existsSync(file),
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
  if (status === null)
    throw error ?? new Error(`${command} was terminated by ${signal}`);
  if (status > 2) throw new Error(`${command} exited with code ${status}`);
  process.exitCode = status;
}

// Under Yarn's Plug'n'Play there is no node_modules, and Node needs the hooks in `pnpFile` to resolve packages.
function resolveWithYarn(pnpFile) {
  require(pnpFile).setup();
  const loader = path.join(path.dirname(pnpFile), ".pnp.loader.mjs");
  process.env.NODE_OPTIONS = [
    process.env.NODE_OPTIONS ?? "",
    `--require ${JSON.stringify(pnpFile)}`,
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

const ancestorDirectories = [
  process.env.SPEC_PLUGIN_PROJECT ?? path.dirname(__dirname),
];
while (ancestorDirectories.at(-1) !== path.dirname(ancestorDirectories.at(-1)))
  ancestorDirectories.push(path.dirname(ancestorDirectories.at(-1)));
const searchDirectories = [
  path.join(ancestorDirectories[0], "acceptance-tests"),
  ...ancestorDirectories,
].map((directory) => path.join(directory, "node_modules/.bin"));
searchDirectories.push(...(process.env.PATH ?? "").split(path.delimiter));
const pnpFile = ancestorDirectories
  .map((directory) => path.join(directory, ".pnp.cjs"))
  .find(fs.existsSync);

const binDirectory = searchDirectories.find((directory) =>
  fs.existsSync(path.join(directory, "spec")),
);
try {
  const script = pnpFile && resolveWithYarn(pnpFile);
  if (script) require(script);
  else if (binDirectory === undefined)
    reportUnchecked("is not installed (its package is specsource)");
  else runSpec(binDirectory);
} catch (error) {
  reportUnchecked(`could not be started (${error.message.split("\n")[0]})`);
  // After a non-zero exit code, Copilot would deny every tool call, including the one that repairs the installation.
  process.exitCode = agent === "copilot" && event === "pre-edit" ? 0 : 1;
}
