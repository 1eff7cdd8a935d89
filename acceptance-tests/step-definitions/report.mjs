import assert from 'node:assert/strict';
import { Then } from '@cucumber/cucumber';

const extractText = (markup) =>
  markup
    .replace(/<[^>]*>/g, '')
    .replaceAll('&quot;', '"')
    .replace(/\s+/g, ' ')
    .trim();

Then('the report shows the step {string} in a {word} scenario', function (step, state) {
  const cards = this.terminal.read('spec-report.html').match(/<article .*?<\/article>/gs);
  const steps = cards
    .filter((card) => card.includes(`data-state="${state}"`))
    .flatMap((card) => card.match(/<li.*?<\/li>/gs) ?? [])
    .map(extractText);
  assert.ok(steps.includes(step), `Expected the step "${step}" in a ${state} scenario. Found:\n${steps.join('\n')}`);
});
