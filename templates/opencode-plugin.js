/* eslint-disable -- spec init writes this file. */
// Runs "spec hook" for each edit and shell command, and when the agent stops.
import { execFile, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const SPEC = ["node", "openspec/.spec-hook.cjs"];
const GUARDED_TOOL_PATTERN = /^(edit|write|multiedit|patch|apply_patch|bash)$/;
const cwd = fileURLToPath(new URL("../..", import.meta.url));

const buildHookArguments = (event) => [
  ...SPEC.slice(1),
  "hook",
  "opencode",
  event,
];
const parseReply = (stdout) =>
  stdout?.startsWith("{") ? JSON.parse(stdout) : {};

const runHook = (event, payload) =>
  new Promise((resolve) => {
    const child = execFile(
      SPEC[0],
      buildHookArguments(event),
      { cwd },
      (_, stdout) => resolve(parseReply(stdout)),
    );
    child.stdin.on("error", () => {}).end(JSON.stringify(payload));
  });

// OpenCode has no stop hook, and "opencode run" would exit during an asynchronous call.
const runHookSync = (event, payload) =>
  parseReply(
    spawnSync(SPEC[0], buildHookArguments(event), {
      cwd,
      input: JSON.stringify(payload),
      encoding: "utf8",
    }).stdout,
  );

export const Spec = async ({ client, directory }) => {
  // Maps the id of a subagent's session to the id of its root session.
  const rootSessionIds = new Map();
  const buildSessionPayload = (id) => ({
    cwd: directory,
    session_id: rootSessionIds.get(id) ?? id,
    agent_id: rootSessionIds.has(id) ? id : undefined,
  });
  const buildToolPayload = ({ tool, sessionID }, args) => ({
    ...buildSessionPayload(sessionID),
    tool_name: tool,
    tool_input: args,
  });
  // Messages from the pre-edit hook, by call id, to append to the tool's output.
  const pendingMessages = new Map();
  const checkedMessageIds = new Set();

  async function checkStop({ sessionID: id, agent, providerID, modelID }) {
    const { reason, text } = process.argv.includes("run")
      ? runHookSync("stop", buildSessionPayload(id))
      : await runHook("stop", buildSessionPayload(id));
    const body = {
      agent,
      model: { providerID, modelID },
      parts: [{ type: "text", text: reason }],
    };
    if (reason) await client.session.prompt({ path: { id }, body });
    if (text)
      await client.tui.showToast({
        body: { message: text, variant: "warning" },
      });
  }

  return {
    async "tool.execute.before"(call, { args }) {
      if (!GUARDED_TOOL_PATTERN.test(call.tool)) return;
      const { reason, text } = await runHook(
        "pre-edit",
        buildToolPayload(call, args),
      );
      if (reason) throw new Error(reason);
      if (text) pendingMessages.set(call.callID, text);
    },
    async "tool.execute.after"(call, result) {
      if (!GUARDED_TOOL_PATTERN.test(call.tool)) return;
      const { text } = await runHook(
        "post-edit",
        buildToolPayload(call, call.args),
      );
      result.output = [result.output, pendingMessages.get(call.callID), text]
        .filter(Boolean)
        .join("\n\n");
      pendingMessages.delete(call.callID);
    },
    async event({ event: { type, properties } }) {
      const info = properties?.info;
      if (type === "session.created" && info.parentID)
        rootSessionIds.set(
          info.id,
          rootSessionIds.get(info.parentID) ?? info.parentID,
        );
      if (
        type !== "message.updated" ||
        info.finish !== "stop" ||
        info.summary === true ||
        checkedMessageIds.has(info.id)
      )
        return;
      checkedMessageIds.add(info.id);
      await checkStop(info);
    },
  };
};
