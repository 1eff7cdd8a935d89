/** Markup that is safe to insert without escaping. The `html` template tag escapes every plain string. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

export type HtmlContent = Html | string | number | false | undefined | readonly HtmlContent[];

const HTML_ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

function toMarkup(content: HtmlContent): string {
  if (content instanceof Html) return content.markup;
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return content.map(toMarkup).join('');
  return String(content).replace(/[&<>"']/g, (character) => HTML_ESCAPES[character] ?? '');
}

const unindentedPartsCache = new WeakMap<TemplateStringsArray, string[]>();

/** A template tag that escapes its values. It strips indentation, which would repeat for thousands of scenarios. */
export function html(template: TemplateStringsArray, ...values: HtmlContent[]): Html {
  const parts = unindentedPartsCache.get(template) ?? template.map((part) => part.replace(/\n\s+/g, '\n'));
  unindentedPartsCache.set(template, parts);
  return new Html(parts.reduce((markup, part, index) => markup + toMarkup(values[index - 1]) + part));
}

export const joinHtml = (items: readonly HtmlContent[], separator: string): HtmlContent[] =>
  items.map((item, index) => (index === 0 ? item : [separator, item]));
