import assert from 'node:assert/strict';

/** Page object for a poll, over HTTP. */
export class PollPage {
  constructor(url) {
    this.url = url;
  }

  async #load() {
    const response = await fetch(this.url);
    assert.equal(response.status, 200, 'The poll has no page');
    return response.text();
  }

  /** Submits the page's form, and returns the notice in the response. */
  async vote(email, option) {
    const [, action] = /<form method="post" action="([^"]+)"/.exec(await this.#load());
    const response = await fetch(new URL(action, this.url), {
      method: 'POST',
      body: new URLSearchParams({ email, option }),
    });
    return /<p role="status">(.*?)<\/p>/.exec(await response.text())?.[1];
  }

  async getResults() {
    const rows = (await this.#load()).matchAll(/<tr><th>(.*?)<\/th><td>(\d+)<\/td>/g);
    return new Map(Array.from(rows, ([, option, count]) => [option, Number(count)]));
  }
}
