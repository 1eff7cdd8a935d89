import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { After } from '@cucumber/cucumber';
import { createApp } from '../../src/app.js';

/** Starts the real application with a temporary data file, and returns its URL. */
export async function startSite(world, polls) {
  world.dataDirectory = fs.mkdtempSync(path.join(os.tmpdir(), 'pollcast-'));
  const dataFile = path.join(world.dataDirectory, 'polls.json');
  fs.writeFileSync(dataFile, JSON.stringify(polls));
  world.server = createApp(dataFile).listen(0, '127.0.0.1');
  await once(world.server, 'listening');
  return `http://127.0.0.1:${world.server.address().port}`;
}

After(function () {
  this.server?.close();
  this.server?.closeAllConnections();
  if (this.dataDirectory) fs.rmSync(this.dataDirectory, { recursive: true });
});
