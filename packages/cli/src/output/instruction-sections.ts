import type { ArtifactInstructions } from '@specsource/engine/changes/artifact-instructions';
import { joinLines, type Paragraph } from './text.ts';

const formatBulletList = (items: readonly string[]): string => items.map((item) => `- ${item}`).join('\n');

export const formatContextSection = (context: string | undefined): Paragraph =>
  context?.trim() && `## About this project\n${context.trim()}`;

export const formatGuidanceSection = (guidance: readonly string[] = []): Paragraph =>
  guidance.length > 0 && `This project also asks:\n${formatBulletList(guidance)}`;

export const formatArtifactSection = ({ artifact, files, template, rules = [] }: ArtifactInstructions): string =>
  joinLines([
    `## ${artifact.id}${artifact.optional === true ? ' (optional)' : ''}: ${files.join(', ')}`,
    (artifact.instruction ?? artifact.description).trim(),
    rules.length > 0 && `This project's rules:\n${formatBulletList(rules)}`,
    template.trim() && `<template>\n${template.trim()}\n</template>`,
  ]);
