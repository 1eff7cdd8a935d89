import { After } from "@cucumber/cucumber";

// Start the real application in a Before hook, with fresh state for each scenario, and stop it with `this.defer`.

After(async function () {
  for (const cleanup of this.cleanups.reverse()) await cleanup();
});
