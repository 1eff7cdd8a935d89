import { getLine, getLineLocation, type Source, stripHtmlComments } from '../model/source.ts';
import type { NamedNode } from '../model/spec-model.ts';
import { parseBlocks } from './markdown-blocks.ts';

export interface Proposal {
  title?: string;
  /** The names that are listed under a Capabilities heading. */
  capabilities: NamedNode[];
  /** The text under the Capabilities heading. */
  capabilitiesText: string;
}

const CAPABILITY_ITEM_PATTERN =
  /^[-*+]\s+(?:\*\*)?`([\w./-]+)`|^[-*+]\s+\*\*([a-z0-9/-]+)\*\*|^[-*+]\s+([a-z0-9/-]+)(?::|\s*$)/;

export function parseProposal(source: Source): Proposal {
  const proposal: Proposal = { capabilities: [], capabilitiesText: '' };
  let sectionLevel: number | undefined;
  for (const block of parseBlocks(source, [])) {
    if (block.kind === 'heading') {
      if (block.level === 1) proposal.title ??= block.text.replace(/^Change:\s*/i, '');
      if (sectionLevel !== undefined && block.level <= sectionLevel) sectionLevel = undefined;
      if (/^(new |modified |affected )?capabilities$/i.test(block.text)) sectionLevel ??= block.level;
    }
    if (block.kind !== 'text' || sectionLevel === undefined) continue;
    for (let index = block.start; index < block.end; index++) {
      const line = stripHtmlComments(getLine(source, index));
      const name = CAPABILITY_ITEM_PATTERN.exec(line)?.slice(1).find(Boolean);
      proposal.capabilitiesText += `${line}\n`;
      if (name && !/^(none|n\/a)$/i.test(name)) proposal.capabilities.push({ name, ...getLineLocation(source, index) });
    }
  }
  return proposal;
}
