import assert from 'node:assert/strict';
import { Given, Then, When } from '@cucumber/cucumber';
import { PollPage } from '../support/pages/poll-page.mjs';
import { startSite } from '../support/site.mjs';

async function submitVote(email, option) {
  this.notice = await this.page.vote(email, option);
}

Given('a poll with the options {string} and {string}', async function (first, second) {
  const siteUrl = await startSite(this, { pets: { question: 'Best pet?', options: [first, second], votes: {} } });
  this.page = new PollPage(`${siteUrl}/polls/pets`);
});

Given('{string} has voted for {string}', submitVote);

When('{string} votes for {string}', submitVote);

Then('{string} has {int} vote(s)', async function (option, count) {
  const actual = (await this.page.getResults()).get(option);
  assert.equal(actual, count, `"${option}" has ${actual}, not ${count}`);
});

Then('the voter is told {string}', function (notice) {
  assert.equal(this.notice, notice, `The voter was told "${this.notice}"`);
});
