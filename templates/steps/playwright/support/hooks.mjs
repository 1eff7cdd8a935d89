import process from "node:process";
import {
  After,
  AfterAll,
  Before,
  BeforeAll,
  Status,
  setDefaultTimeout,
} from "@cucumber/cucumber";
import { chromium } from "@playwright/test";
import { Application, START_SECONDS } from "./application.mjs";

// An action gives up before its step does, so that the error says what it waited for.
const ACTION_SECONDS = 10;
setDefaultTimeout(3 * ACTION_SECONDS * 1000);

let browser;

BeforeAll(async () => {
  // Set CHROMIUM to the path of a browser that Playwright did not install.
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    headless: !process.env.HEADED,
  });
});

Before({ timeout: (START_SECONDS + ACTION_SECONDS) * 1000 }, async function () {
  this.application = new Application();
  await this.application.start();
  this.page = await browser.newPage({ baseURL: this.application.url });
  this.page.setDefaultTimeout(ACTION_SECONDS * 1000);
  this.page.on(
    "pageerror",
    (error) => (this.application.output += `In the page: ${error.message}\n`),
  );
});

After(async function ({ result }) {
  try {
    if (result.status === Status.FAILED) {
      if (this.application?.output) this.log(this.application.output);
      if (this.page)
        this.attach(
          await this.page.screenshot({ fullPage: true }),
          "image/png",
        );
    }
    await this.page?.close();
  } finally {
    await this.application?.stop();
  }
});

AfterAll(() => browser?.close());
