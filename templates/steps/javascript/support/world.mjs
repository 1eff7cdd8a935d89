import { setWorldConstructor, World } from "@cucumber/cucumber";

/** Each scenario gets a new one, which its steps see as `this`. Keep page objects here. */
export class AcceptanceWorld extends World {
  cleanups = [];

  /** Has something undone when the scenario ends, such as a server that it started. */
  defer(cleanup) {
    this.cleanups.push(cleanup);
  }
}

setWorldConstructor(AcceptanceWorld);
