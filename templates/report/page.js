// Search, filters, links and keyboard shortcuts for the report. It only shows and hides existing elements.
const MAX_HIGHLIGHT_COUNT = 300;
const MAX_EXPANDED_MATCH_COUNT = 60;
const MAX_SCROLL_FRAME_COUNT = 30;
/** The elements that the keyboard moves between: scenarios and files. */
const ITEM_SELECTOR = '[data-state], [data-file]';
const THEME_STORAGE_KEY = 'spec-report-theme';

const root = document.documentElement;
const getElement = (id) => document.getElementById(id);
const listElements = (selector, container = document) => [...container.querySelectorAll(selector)];
const getCurrentView = () => document.querySelector('.view.current');
/** Normalizes `text` for search: lower case, no accents, straight quotes and single spaces. */
const normalizeText = (text) =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[‘’‚]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\s+/g, ' ');
/** Double quotes delimit a phrase in a query, so they are removed from both the terms and the searched text. */
const stripQuotes = (text) => text.replaceAll('"', '');

/** Builds the tree of hideable elements under `element`. A node's `text` excludes the text of its `children`. */
function buildSearchNode(element) {
  const { state, readiness, file, tags = '' } = element.dataset;
  const node = {
    element,
    state,
    readiness,
    isFile: file !== undefined,
    tags: tags.split(' '),
    text: '',
    children: [],
    isShown: true,
  };
  const collectChildren = (parent) => {
    for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
      if (child.hasAttribute('data-node')) node.children.push(buildSearchNode(child));
      else if (child.querySelector('[data-node]')) collectChildren(child);
      else if (!child.hasAttribute('data-unsearched'))
        node.text += `${stripQuotes(normalizeText(child.textContent))}\n`;
    }
  };
  collectChildren(element);
  return node;
}

let cachedSearchTrees;
function getSearchTrees() {
  cachedSearchTrees ??= listElements('.view:not(#overview)').map(buildSearchNode);
  return cachedSearchTrees;
}

function readQuery() {
  const terms = normalizeText(getElement('search').value).match(/"[^"]+"?|[^\s"]+/g) ?? [];
  const states = listElements('[data-filter][aria-pressed="true"]').map((button) => button.dataset.filter);
  const tag = getElement('tag').value;
  const readiness = getElement('readiness').value;
  const hasScenarioFilter = states.length > 0 || tag !== '';
  return {
    terms: terms.map(stripQuotes).filter(Boolean),
    readiness,
    hasScenarioFilter,
    isActive: hasScenarioFilter || terms.length > 0 || readiness !== '',
    matchesScenarioFilter: (node) =>
      node.state !== undefined &&
      (states.length === 0 || states.includes(node.state)) &&
      (tag === '' || node.tags.includes(tag)),
  };
}

/**
 * Sets `isShown` on `node` and its descendants, and appends the matching scenarios and files to `matchedElements`. Each
 * of `terms` may occur in a scenario or a file's row, or in one of its ancestors.
 */
function filterNode(node, terms, query, matchedElements, ancestorMatchesReadiness = query.readiness === '') {
  const unmatchedTerms = terms.filter((term) => !node.text.includes(term));
  const matchesReadiness = ancestorMatchesReadiness || node.readiness === query.readiness;
  const isMatch =
    matchesReadiness && unmatchedTerms.length === 0 && (!query.hasScenarioFilter || query.matchesScenarioFilter(node));
  if (isMatch && node.state) matchedElements.push(node.element);
  for (const child of node.children) filterNode(child, unmatchedTerms, query, matchedElements, matchesReadiness);
  node.isShown = isMatch || node.children.some((child) => child.isShown);
  if (node.isShown && node.isFile) matchedElements.push(node.element);
  return matchedElements;
}

/** Copies `isShown` to the DOM. Skips the descendants of a hidden node, because DOM updates are slow. */
function applyVisibility({ children }) {
  for (const child of children) {
    if (child.element.hidden === child.isShown) child.element.hidden = !child.isShown;
    if (child.isShown) applyVisibility(child);
  }
}

function highlightTerms(view, terms) {
  const ranges = [];
  const { SHOW_ELEMENT, SHOW_TEXT, FILTER_REJECT, FILTER_ACCEPT, FILTER_SKIP } = NodeFilter;
  const walker = document.createTreeWalker(view, SHOW_ELEMENT | SHOW_TEXT, (node) => {
    if (node.nodeType === Node.TEXT_NODE) return FILTER_ACCEPT;
    return node.hidden || node.hasAttribute('data-unsearched') ? FILTER_REJECT : FILTER_SKIP;
  });
  while (terms.length > 0 && ranges.length < MAX_HIGHLIGHT_COUNT && walker.nextNode()) {
    const node = walker.currentNode;
    // Maps each character to one character, so that an offset in `text` is an offset in `node`.
    const text = node.data.replace(/[^ -~]/g, (character) => normalizeText(character)[0] ?? character).toLowerCase();
    for (const term of terms) {
      const offset = text.indexOf(term);
      if (offset >= 0)
        ranges.push(
          new StaticRange({
            startContainer: node,
            startOffset: offset,
            endContainer: node,
            endOffset: offset + term.length,
          }),
        );
    }
  }
  CSS.highlights?.set('found', new Highlight(...ranges));
}

function expandAncestors(element) {
  const expandedDetails = [];
  for (let details = element.closest('details'); details; details = details.parentElement.closest('details')) {
    if (!details.open) expandedDetails.push(details);
    details.open = true;
  }
  return expandedDetails;
}

let detailsExpandedBySearch = [];
function expandMatches(matchedElements) {
  for (const details of detailsExpandedBySearch) details.open = false;
  detailsExpandedBySearch = matchedElements.slice(0, MAX_EXPANDED_MATCH_COUNT).flatMap(expandAncestors);
}

function applyQuery() {
  const query = readQuery();
  const view = getCurrentView();
  getElement('clear').hidden = !query.isActive;
  getElement('matches').textContent = '';
  getElement('nothing').hidden = true;
  if (!query.isActive && !cachedSearchTrees) return;
  for (const tree of getSearchTrees()) {
    const matchedElements = filterNode(tree, query.terms, query, []);
    const count = matchedElements.length;
    tree.count = count;
    const formattedCount = count.toLocaleString('en');
    document.querySelector(`.views [href="#${tree.element.id}"] .count`).textContent = query.isActive
      ? formattedCount
      : '';
    if (tree.element !== view) continue;
    applyVisibility(tree);
    highlightTerms(view, query.terms);
    expandMatches(query.hasScenarioFilter || query.terms.length > 0 ? matchedElements : []);
    if (!query.isActive) continue;
    getElement('matches').textContent =
      `${formattedCount} ${view.id === 'code' ? 'file' : 'scenario'}${count === 1 ? '' : 's'}`;
    getElement('nothing').hidden = tree.isShown;
  }
}

function showView(view) {
  for (const otherView of listElements('.view')) otherView.classList.toggle('current', otherView === view);
  for (const link of listElements('.views a')) link.ariaCurrent = link.hash === `#${view.id}` ? 'page' : null;
  applyQuery();
}

/** Set when a search starts in the overview. The search then selects the view, until the user selects one. */
let searchSelectsView = false;

function handleQueryChange() {
  const { isActive, readiness } = readQuery();
  const isInOverview = getCurrentView().id === 'overview';
  searchSelectsView = isActive && (searchSelectsView || isInOverview || readiness !== '');
  applyQuery();
  const matchingTree =
    searchSelectsView &&
    (getSearchTrees().find(({ count }) => count > 0) ?? getSearchTrees().find(({ isShown }) => isShown));
  const view = matchingTree?.element ?? (searchSelectsView && isInOverview ? getElement('specs') : getCurrentView());
  if (view !== getCurrentView()) {
    history[isInOverview ? 'pushState' : 'replaceState'](null, '', `#${view.id}`);
    showView(view);
  }
  scrollTo(0, Math.min(scrollY, document.querySelector('main').offsetTop));
}

function resetQuery(state) {
  getElement('search').value = '';
  getElement('tag').value = '';
  getElement('readiness').value = '';
  for (const button of listElements('[data-filter]')) button.ariaPressed = String(button.dataset.filter === state);
}

function focusElement(element, block) {
  if (!element.hasAttribute('tabindex')) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  // Off-screen elements have estimated heights, so this scrolls on each frame until the position of `element` is
  // stable.
  let [frameCount, lastTop] = [0, undefined];
  const scrollUntilStable = () => {
    const { top } = element.getBoundingClientRect();
    if (
      document.activeElement !== element ||
      ++frameCount > MAX_SCROLL_FRAME_COUNT ||
      (top === lastTop && frameCount > 3)
    )
      return;
    element.scrollIntoView({ block });
    lastTop = element.getBoundingClientRect().top;
    requestAnimationFrame(scrollUntilStable);
  };
  scrollUntilStable();
}

function findElementByFragment(id) {
  try {
    return getElement(id) ?? getElement(decodeURIComponent(id));
  } catch {
    return null;
  }
}

/**
 * Returns the element that the URL fragment names or, if it is missing, its closest existing ancestor: a requirement,
 * capability or change. Shows a notice in the second case.
 */
function resolveLinkTarget() {
  const parts = location.hash.slice(1).split('/');
  const target = parts
    .map((_, omittedCount) => findElementByFragment(parts.slice(0, parts.length - omittedCount).join('/')))
    .find(Boolean);
  const isMissing = location.hash.length > 1 && !findElementByFragment(location.hash.slice(1));
  getElement('gone').hidden = !isMissing;
  getElement('gone').textContent = isMissing
    ? `This link leads to something that has been renamed, removed or archived.${target ? ' Here is what held it.' : ''}`
    : '';
  return target;
}

function followLink() {
  searchSelectsView = false;
  const target = resolveLinkTarget();
  const view = target?.closest('.view');
  showView(view ?? (target && getCurrentView()) ?? getElement('overview'));
  if (!view) return;
  if (target === view) return scrollTo(0, 0);
  if (target.closest('[hidden]')) {
    resetQuery();
    applyQuery();
  }
  expandAncestors(target);
  detailsExpandedBySearch = detailsExpandedBySearch.filter((details) => !details.contains(target));
  focusElement(target, 'start');
}

/** Focuses the next (`offset` 1) or previous (-1) item or, if none has the focus, the first one in the viewport. */
function moveFocus(offset) {
  const visibleItems = listElements(ITEM_SELECTOR, getCurrentView()).filter(
    (item) => !item.hidden && !item.parentElement.closest('[hidden], details:not([open])'),
  );
  const focusedIndex = visibleItems.indexOf(document.activeElement.closest(ITEM_SELECTOR));
  const isInViewport = (item) =>
    item.checkVisibility({ contentVisibilityAuto: true }) && item.getBoundingClientRect().top > 0;
  const nextItem =
    focusedIndex < 0 ? (visibleItems.find(isInViewport) ?? visibleItems[0]) : visibleItems[focusedIndex + offset];
  if (nextItem) focusElement(nextItem, 'nearest');
}

function handleKeyDown(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const view = /^[1-9]$/.test(key) ? listElements('.view')[key - 1] : undefined;
  if (key === 'Escape') {
    resetQuery();
    applyQuery();
    target.blur();
  } else if (key === 'Enter' && target.id === 'search') moveFocus(1);
  else if (target.matches('input, select')) return;
  else if (key === '/') getElement('search').select();
  else if (key === 'j' || key === 'k') moveFocus(key === 'j' ? 1 : -1);
  else if (key === 'Enter' && target.matches('[data-state]')) target.querySelector('a').click();
  else if (key === 'Enter' && target.matches('[data-file]')) target.open = !target.open;
  else if (view) location.hash = view.id;
  else return;
  event.preventDefault();
}

/** Returns `undefined` if the browser denies access to `localStorage`, as it does in a sandboxed frame. */
function withStorage(callback) {
  try {
    return callback(localStorage);
  } catch {
    return undefined;
  }
}

function toggleTheme() {
  const isDark = root.dataset.theme
    ? root.dataset.theme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  root.dataset.theme = isDark ? 'light' : 'dark';
  withStorage((storage) => storage.setItem(THEME_STORAGE_KEY, root.dataset.theme));
}

function handleClick(event) {
  const { target } = event;
  const button = target.closest('button');
  if (target.closest('.skip')) {
    // Following the skip link would replace the view and the scenario in the URL fragment.
    event.preventDefault();
    return focusElement(getCurrentView(), 'nearest');
  }
  // A link to the current fragment fires no `hashchange` event, but a search may have hidden its target.
  if (target.closest('a')?.getAttribute('href') === location.hash) followLink();
  if (!button) return;
  if (button.id === 'theme') return toggleTheme();
  if (button.dataset.filter) button.ariaPressed = String(button.ariaPressed !== 'true');
  else resetQuery(button.dataset.only);
  handleQueryChange();
}

function expandForPrint() {
  const collapsedDetails = listElements('details:not([open])');
  for (const details of collapsedDetails) details.open = true;
  const restoreCollapsed = () => {
    for (const details of collapsedDetails) details.open = false;
  };
  addEventListener('afterprint', restoreCollapsed, { once: true });
}

root.classList.add('scripted');
const theme = withStorage((storage) => storage.getItem(THEME_STORAGE_KEY));
if (theme) root.dataset.theme = theme;
// After a reload, the browser would restore the scroll position instead of scrolling to the URL fragment.
history.scrollRestoration = 'manual';
addEventListener('beforeprint', expandForPrint);
document.addEventListener('DOMContentLoaded', () => {
  document.addEventListener('keydown', handleKeyDown);
  document.addEventListener('click', handleClick);
  document.addEventListener('input', handleQueryChange);
  addEventListener('hashchange', followLink);
  followLink();
  (window.requestIdleCallback ?? setTimeout)(getSearchTrees);
});
