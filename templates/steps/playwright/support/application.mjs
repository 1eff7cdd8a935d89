import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import process from "node:process";
import { setTimeout } from "node:timers/promises";

/** Starts the application on the port that the variable PORT gives. */
const START = "npm start";
/** Extra environment variables. Store the data in `directory`, which is new for each scenario. */
const getVariables = (directory) => ({ DATA_DIRECTORY: directory });

export const START_SECONDS = 60;

async function findFreePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The real application, with fresh state. */
export class Application {
  /** Its stdout and stderr. */
  output = "";

  async start() {
    const port = await findFreePort();
    this.url = `http://localhost:${port}`;
    this.dataDirectory = fs.mkdtempSync(path.join(os.tmpdir(), "acceptance-"));
    const env = {
      ...process.env,
      ...getVariables(this.dataDirectory),
      PORT: port,
    };
    // In a group of its own, so that stopping it also stops whatever it starts.
    this.child = spawn(START, {
      env,
      shell: true,
      detached: process.platform !== "win32",
    });
    this.closed = once(this.child, "close");
    for (const stream of [this.child.stdout, this.child.stderr])
      stream.on("data", (text) => (this.output += text));

    const deadline = Date.now() + START_SECONDS * 1000;
    while (
      !(await globalThis.fetch(this.url, { method: "HEAD" }).catch(() => false))
    ) {
      if (this.child.exitCode !== null || Date.now() > deadline)
        throw new Error(`"${START}" does not answer at ${this.url}.`);
      await setTimeout(50);
    }
  }

  async stop() {
    if (!this.child) return;
    try {
      if (process.platform === "win32")
        spawnSync("taskkill", ["/pid", this.child.pid, "/t", "/f"]);
      else process.kill(-this.child.pid, "SIGKILL");
    } catch {
      // It has ended already.
    }
    await this.closed;
    fs.rmSync(this.dataDirectory, { recursive: true, force: true });
  }
}
