// The HTML report in real Chromium or, with BROWSER=firefox, in Firefox.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { createRequire } from 'node:module';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, test } from 'vitest';
import { resolveToolPath } from '../support/tools.ts';
import {
  formatInjectedMarkup,
  generateInjectionReport,
  generateLargeReport,
  generateManyChangesReport,
  generatePollcastReport,
} from './report-fixtures.ts';

const VIEWS = ['overview', 'specs', 'changes', 'traceability', 'code'];
const STALE_SCENARIO_ID = 'spec/voting/casting-a-vote/a-first-vote-is-counted';
const PROVED_SCENARIO_ID = 'spec/voting/casting-a-vote/votes-from-different-people-add-up';

const IS_FIREFOX = process.env.BROWSER === 'firefox';
/** Options for a test that uses a Playwright feature that only Chromium supports. */
const CHROMIUM_ONLY = { skip: IS_FIREFOX };

function findBrowser(variable, names) {
  const candidates = (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((directory) => names.map((name) => path.join(directory, name)));
  const executablePath = process.env[variable] || candidates.find((file) => fs.existsSync(file));
  assert.ok(executablePath, `"${names[0]}" is not on the PATH. Install it, or set ${variable} to its path.`);
  return executablePath;
}

/** Firefox needs an older Playwright than the repository's. .ci/tools.sh installs it, and says why. */
const loadFirefoxDriver = () =>
  createRequire(import.meta.url)(resolveToolPath('firefox-playwright/node_modules/playwright-core')).firefox;

const pages = {};
const unexpectedRequests = [];
const server = http.createServer((request, response) => {
  if (!pages[request.url]) unexpectedRequests.push(request.url);
  response.writeHead(200, { 'content-type': 'text/html' }).end(pages[request.url]);
});
let browser;
let origin;

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${server.address().port}`;
  Object.assign(pages, {
    '/pollcast': generatePollcastReport(),
    '/injection': generateInjectionReport(origin),
    '/large': generateLargeReport(),
    '/many-changes': generateManyChangesReport(),
  });
  browser = await (IS_FIREFOX
    ? loadFirefoxDriver().launch({
        channel: 'moz-firefox',
        executablePath: findBrowser('FIREFOX', ['firefox', 'firefox-esr']),
      })
    : chromium.launch({ executablePath: findBrowser('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']) }));
});

afterAll(async () => {
  await browser?.close();
  server.close();
});

/** Opens a report. The test then fails on any console error, which includes Content Security Policy violations. */
async function openReport(context, urlPath, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  page.setDefaultTimeout(15_000);
  page.errors = [];
  page.requestedUrls = [];
  page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()));
  page.on('pageerror', (error) => page.errors.push(error.message));
  page.on('request', (request) => page.requestedUrls.push(request.url()));
  context.onTestFinished(async () => {
    await page.close();
    assert.deepEqual(page.errors, []);
  });
  await page.goto(`${origin}/${urlPath}`);
  return page;
}

async function showView(page, view) {
  await page.click(`.views [href="#${view}"]`);
  await page.waitForSelector(`#${view}.current`, { state: 'attached' });
}

const listVisibleTitles = (page) =>
  page.$$eval('.view.current .scenario', (cards) =>
    cards.filter((card) => !card.closest('[hidden]')).map((card) => card.querySelector('h4').textContent),
  );

const getFocusedId = (page) => page.evaluate(() => document.activeElement.id);

/** Waits until the element `id` is in the viewport, below the toolbar. */
const waitUntilInViewport = (page, id) =>
  page.waitForFunction((elementId) => {
    const { top, height } = document.getElementById(elementId).getBoundingClientRect();
    return (
      height > 0 &&
      top >= document.querySelector('.toolbar').getBoundingClientRect().bottom - 1 &&
      top < innerHeight - 40
    );
  }, id);

test('search finds words in steps and in their parent elements, in every view', async (context) => {
  const page = await openReport(context, 'pollcast');
  await page.fill('#search', 'BOB@example');
  assert.deepEqual(await listVisibleTitles(page), ['Votes from different people add up']);
  assert.equal(await page.textContent('#matches'), '1 scenario');
  await page.fill('#search', 'latest "vote has been changed"');
  assert.deepEqual(await listVisibleTitles(page), ['A new vote replaces the old one']);
  await page.fill('#search', 'empty choice');
  assert.deepEqual(await listVisibleTitles(page), ['An empty choice withdraws the vote']);
  assert.deepEqual(await page.locator('.views .count').allTextContents(), ['', '0', '1', '1', '0']);
  await showView(page, 'specs');
  assert.ok(await page.isVisible('#nothing'));
  await showView(page, 'changes');
  assert.deepEqual(await listVisibleTitles(page), ['An empty choice withdraws the vote']);
  await page.click('#clear');
  await showView(page, 'specs');
  assert.equal((await listVisibleTitles(page)).length, 5);
});

test('filters by verdict and by tag combine', async (context) => {
  const page = await openReport(context, 'pollcast');
  await page.click('[data-only="stale"]');
  assert.deepEqual(await listVisibleTitles(page), ['A first vote is counted']);
  await page.click('[data-filter="proved"]');
  assert.equal((await listVisibleTitles(page)).length, 5);
  await page.click('[data-filter="stale"]');
  await page.selectOption('#tag', '@business');
  assert.deepEqual(await listVisibleTitles(page), [
    'Votes from different people add up',
    'A new vote replaces the old one',
  ]);
  await showView(page, 'traceability');
  assert.equal(await page.locator('tr[data-state]:visible').count(), 2);
});

test('a filter chosen in the overview opens the view that has a match', async (context) => {
  const page = await openReport(context, 'pollcast');
  await page.click('[data-filter="failing"]');
  assert.deepEqual(await listVisibleTitles(page), ['An empty choice withdraws the vote']);
  assert.match(await page.innerText('#changes .failed-step'), /Then\s+"cats" has 0 votes/);
});

test('a link opens one scenario, off screen or hidden by a search, and Back returns', async (context) => {
  const distantScenarioId = 'spec/part-7/rule-13/case-2';
  const page = await openReport(context, `large#${distantScenarioId}`);
  await waitUntilInViewport(page, distantScenarioId);
  assert.equal(await getFocusedId(page), distantScenarioId);
  await page.fill('#search', 'token-7-13-2');
  await page.evaluate(() => location.assign('#spec/part-30/rule-9/case-1'));
  await waitUntilInViewport(page, 'spec/part-30/rule-9/case-1');
  assert.equal(await page.inputValue('#search'), '');
  await page.goBack();
  await waitUntilInViewport(page, distantScenarioId);
});

test('every link inside a page has one target', async (context) => {
  for (const name of ['pollcast', 'injection']) {
    const page = await openReport(context, `${name}#%`);
    const [links, ids] = await page.evaluate(() => [
      [...document.querySelectorAll('[href^="#"]')].map((link) => link.getAttribute('href').slice(1)),
      [...document.querySelectorAll('[id]')].map(({ id }) => id),
    ]);
    assert.equal(new Set(ids).size, ids.length);
    assert.deepEqual(
      links.filter((link) => !ids.includes(link)),
      [],
    );
    assert.ok(await page.isVisible('#overview'));
  }
});

test('the keyboard alone searches, moves and links', async (context) => {
  const page = await openReport(context, 'pollcast');
  const pressKeys = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await pressKeys('Tab');
  assert.equal(await page.evaluate(() => document.activeElement.textContent), 'Skip to the content');
  await pressKeys('/');
  await page.keyboard.type('casting j2');
  assert.equal(await page.inputValue('#search'), 'casting j2');
  await pressKeys('Backspace', 'Backspace', 'Enter');
  assert.equal(await getFocusedId(page), STALE_SCENARIO_ID);
  await pressKeys('j', 'j');
  assert.equal(await getFocusedId(page), PROVED_SCENARIO_ID);
  await pressKeys('k', 'Enter');
  assert.equal(new URL(page.url()).hash, `#${STALE_SCENARIO_ID}`);
  await pressKeys('Escape');
  assert.equal((await listVisibleTitles(page)).length, 5);
  await pressKeys('3');
  await page.waitForSelector('#changes.current');
  await page.focus('[data-filter="proved"]');
  await pressKeys('Space');
  assert.deepEqual(await listVisibleTitles(page), []);
});

test('a requirement links to its file, and the search and the keyboard work among files', async (context) => {
  const page = await openReport(context, 'pollcast#specs');
  const link = page.locator('[id="spec/voting/casting-a-vote"] .requirement-code a').first();
  const [functionName, fileId] = [await link.textContent(), (await link.getAttribute('href')).slice(1)];
  await link.click();
  await page.waitForSelector(`#code.current [id="${fileId}"][open]`);
  assert.equal(await getFocusedId(page), fileId);
  await page.keyboard.press('Enter');
  assert.equal(await page.locator('.file[open]').count(), 0);

  await page.keyboard.press('1');
  await page.waitForSelector('#overview.current');
  await page.fill('#search', `${fileId.split('/').at(-1)} ${functionName}:`);
  assert.equal(await page.textContent('#matches'), '1 file');
  assert.equal(await page.locator('#code.current .file[open] tr:visible').count(), 1);
  await page.keyboard.press('Enter');
  assert.equal(await getFocusedId(page), fileId);
});

test('the theme follows the system color scheme, and a button toggles it', async (context) => {
  for (const colorScheme of ['light', 'dark']) {
    const page = await openReport(context, 'pollcast', { colorScheme });
    const getRenderedScheme = async () => {
      const [foreground, background] = await page.$eval('body', (body) =>
        ['color', 'backgroundColor'].map((name) => Number(getComputedStyle(body)[name].match(/\d+/g)[1])),
      );
      assert.ok(Math.abs(foreground - background) > 180);
      return background > foreground ? 'light' : 'dark';
    };
    assert.equal(await getRenderedScheme(), colorScheme);
    await page.click('#theme');
    assert.notEqual(await getRenderedScheme(), colorScheme);
  }
});

test('nothing in a stale scenario is green', async (context) => {
  for (const colorScheme of ['light', 'dark']) {
    const page = await openReport(context, 'pollcast#specs', { colorScheme });
    const hasGreen = (id) =>
      page.$eval(`[id="${id}"]`, (card) =>
        [card, ...card.querySelectorAll('*')].some((element) =>
          ['color', 'backgroundColor', 'borderLeftColor'].some((name) => {
            const [red, green, blue] = getComputedStyle(element)
              [name].match(/[\d.]+/g)
              .map(Number);
            return green > 1.2 * Math.max(red, blue);
          }),
        ),
      );
    assert.deepEqual([await hasGreen(PROVED_SCENARIO_ID), await hasGreen(STALE_SCENARIO_ID)], [true, false]);
    assert.equal(await page.textContent(`[id="${STALE_SCENARIO_ID}"] .badge`), 'stale');
  }
});

test('on a phone, no view is wider than the screen and nothing is clipped', async (context) => {
  for (const name of ['pollcast', 'injection']) {
    const page = await openReport(context, name, { viewport: { width: 320, height: 640 } });
    for (const view of VIEWS) {
      await showView(page, view);
      const overflowing = await page.$$eval(
        'html, .view.current :is(.capability, .requirement, .trace, .directory, .card)',
        (boxes) =>
          boxes.flatMap((box) => {
            // `content-visibility` skips the layout of an off-screen box, and clips its overflow.
            box.style.contentVisibility = 'visible';
            return box.scrollWidth > box.clientWidth ? [box.className || box.tagName] : [];
          }),
      );
      assert.deepEqual(overflowing, [], `${name} ${view}`);
    }
  }
});

test("users' markup is escaped, and the page makes no requests", async (context) => {
  const page = await openReport(context, 'injection');
  for (const view of VIEWS) {
    await showView(page, view);
    assert.ok((await page.textContent(`#${view}`)).includes(formatInjectedMarkup(origin)), view);
  }
  await page.fill('#search', formatInjectedMarkup(origin));
  assert.equal(
    await page.locator('body :is(script, style, img, iframe, link, [onerror], [onclick], [style])').count(),
    0,
  );
  assert.equal(await page.evaluate(() => window.ran), undefined);
  const externalUrls = await page.$$eval('a:not([href^="#"])', (links) => links.map(({ href }) => href));
  assert.deepEqual([...new Set(externalUrls)], [`${origin}/away`]);
  assert.deepEqual(page.requestedUrls, [`${origin}/injection`]);
  assert.deepEqual(unexpectedRequests, []);
});

test("the page's Content Security Policy blocks injected markup", async (context) => {
  const page = await openReport(context, 'pollcast');
  const violatedDirectives = await page.evaluate(
    (url) =>
      new Promise((resolve) => {
        const directives = [];
        document.addEventListener('securitypolicyviolation', ({ effectiveDirective }) => {
          if (directives.push(effectiveDirective) === 2) resolve(directives.sort());
        });
        document.body.insertAdjacentHTML('beforeend', `<img src="${url}" onerror="window.ran=1">`);
      }),
    `${origin}/img`,
  );
  assert.deepEqual(violatedDirectives, ['img-src', 'script-src-attr']);
  assert.deepEqual(unexpectedRequests, []);
  page.errors.length = 0;
});

test('without scripts, every view is on the page', async (context) => {
  const page = await openReport(context, 'pollcast', { javaScriptEnabled: false });
  for (const view of VIEWS) assert.ok(await page.isVisible(`#${view}`));
  assert.ok(!(await page.isVisible('#search')));
});

test('among 3,000 scenarios, typing narrows the list to the one that matches', async (context) => {
  const page = await openReport(context, 'large#specs');
  const latencies = await page.$eval('#search', async (field) => {
    const samples = [];
    for (const key of 'client token-31-14-3') {
      const start = performance.now();
      field.value += key;
      field.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      samples.push(Math.round(performance.now() - start));
    }
    return samples.sort((a, b) => a - b);
  });
  const median = latencies[latencies.length / 2];
  await context.annotate(`Keystroke-to-paint latency: median ${median} ms, slowest ${latencies.at(-1)} ms`);
  assert.deepEqual(await listVisibleTitles(page), ['Case 3']);
});

test('a reload shows the linked scenario again, after a scroll or a search, and keeps the theme', async (context) => {
  const distantScenarioId = 'spec/part-7/rule-13/case-2';
  const page = await openReport(context, `large#${distantScenarioId}`);
  await page.click('#theme');
  const theme = await page.getAttribute('html', 'data-theme');
  for (const navigateAway of [() => page.evaluate(() => scrollBy(0, 30_000)), () => page.fill('#search', 'token-3-')]) {
    await waitUntilInViewport(page, distantScenarioId);
    await navigateAway();
    await page.reload();
    await page.waitForTimeout(500);
    await waitUntilInViewport(page, distantScenarioId);
  }
  assert.equal(await page.getAttribute('html', 'data-theme'), theme);
});

test('a link to a missing scenario shows a notice, and the skip link keeps the URL', async (context) => {
  const page = await openReport(context, 'pollcast#spec/voting/casting-a-vote/no-more');
  assert.match(await page.innerText('#gone'), /renamed, removed or archived/);
  assert.equal(await getFocusedId(page), 'spec/voting/casting-a-vote');
  await page.evaluate((id) => location.assign(`#${id}`), PROVED_SCENARIO_ID);
  await page.waitForSelector('#gone', { state: 'hidden' });
  await page.press('.skip', 'Enter');
  assert.deepEqual([new URL(page.url()).hash, await getFocusedId(page)], [`#${PROVED_SCENARIO_ID}`, 'specs']);
});

test('a search counts and shows only the scenarios that match, in the view that has them', async (context) => {
  const page = await openReport(context, 'many-changes');
  await page.locator('#search').pressSequentially('refund');
  assert.equal(await page.textContent('#matches'), '6 scenarios');
  assert.equal(await page.locator('#changes.current details[open] .scenario:not([hidden])').count(), 6);
  for (const query of ["cafe's", '“WHEN the CAFÉ’s”']) {
    await page.fill('#search', query);
    assert.equal(await page.textContent('#matches'), '6 scenarios');
  }
  const pollcastPage = await openReport(context, 'pollcast');
  await pollcastPage.fill('#search', '"When bob@example.com votes"');
  assert.deepEqual(await listVisibleTitles(pollcastPage), ['Votes from different people add up']);
});

test('changes are grouped and filtered by readiness, and history links to a proposal and a diff', async (context) => {
  const page = await openReport(context, 'many-changes');
  await page.selectOption('#readiness', 'ready');
  assert.deepEqual(await page.locator('#changes .change:visible h2').allTextContents(), ['a']);
  await page.click('#clear');
  await showView(page, 'specs');
  await page.click('#specs .history a');
  await page.waitForSelector('.archive details[open]');
  assert.match(await page.innerText('.archive details[open]'), /Prices rose[\s\S]*pays 1[\s\S]*pays 2/);
});

test(
  'print output is light and expanded, has no skip link, and keeps the marks of a diff',
  CHROMIUM_ONLY,
  async (context) => {
    const page = await openReport(context, 'many-changes#changes');
    await page.click('#theme');
    await page.evaluate(() =>
      addEventListener(
        'beforeprint',
        () => (window.collapsedCount = document.querySelectorAll('details:not([open])').length),
      ),
    );
    await page.pdf();
    assert.equal(await page.evaluate(() => window.collapsedCount), 0);
    assert.equal(await page.locator('.change[open]').count(), 0);
    await page.emulateMedia({ media: 'print' });
    const getStyle = (selector, name) =>
      page.$eval(selector, (element, property) => getComputedStyle(element)[property], name);
    assert.deepEqual(
      [
        await getStyle('.skip', 'display'),
        await getStyle('body', 'color'),
        await getStyle('.diff del', 'textDecorationLine'),
        await getStyle('.diff mark', 'printColorAdjust'),
      ],
      ['none', 'rgb(26, 32, 41)', 'line-through', 'exact'],
    );
  },
);
