import type { Token } from 'markdown-it';
import { once } from '../../model/collections.ts';
import { loadMarkdownLibrary } from '../../model/libraries.cjs';
import { createSource } from '../../model/source.ts';
import { parseBlocks } from '../../parser/markdown-blocks.ts';
import { Html, type HtmlContent, html } from './html.ts';

const EXTERNAL_URL = /^(https?:\/\/|mailto:)/i;

/** Turns links other than http(s) and mailto into plain text, since a relative link would not work from the report. */
function sanitizeLinks(tokens: readonly Token[]): void {
  let isExternalLink = false;
  for (const token of tokens) {
    if (token.type === 'link_open') {
      isExternalLink = EXTERNAL_URL.test(String(token.attrGet('href')));
      if (isExternalLink) token.attrSet('rel', 'noreferrer');
      else token.attrs = null;
    }
    if (!isExternalLink && token.type.startsWith('link_')) token.tag = 'span';
  }
}

const getMarkdownRenderer = once(() => {
  const renderer = new (loadMarkdownLibrary())({ html: false }).disable('lheading');
  renderer.core.ruler.push('fit_page', ({ tokens }) => {
    for (const token of tokens) {
      // Demote users' headings below the page's own. Drop cell alignment, since the page forbids inline styles.
      if (token.type.startsWith('heading_')) token.tag = token.markup.length <= 2 ? 'h5' : 'h6';
      if (token.type === 'th_open' || token.type === 'td_open') token.attrs = null;
      sanitizeLinks(token.children ?? []);
    }
  });
  renderer.renderer.rules.image = (tokens, index) =>
    html`<span class="muted">[image: ${tokens[index]?.content}]</span>`.markup;
  return renderer;
});

/** Removes HTML comments, which would render as text because raw HTML is disabled. Comments inside fences are kept. */
function stripHtmlComments(text: string): string {
  if (!text.includes('<!--')) return text;
  const source = createSource('', text);
  const lines = [...source.lines];
  for (const { kind, start, end } of parseBlocks(source, [])) if (kind === 'comment') lines.fill('', start, end);
  return lines.join('\n');
}

/** Renders a user's Markdown. Images are not loaded, and raw HTML is shown as text. */
export function renderProse(text: string | undefined, className = ''): HtmlContent {
  const markup = text?.trim() ? getMarkdownRenderer().render(stripHtmlComments(text)) : '';
  return markup !== '' && html`<div class="prose ${className}">${new Html(markup)}</div>`;
}

export const renderInlineProse = (text: string): Html => new Html(getMarkdownRenderer().renderInline(text));
