import type { ZoneRule } from '@specsource/core/policy/guard/zones';
import { formatLaunchHint } from './agent-prompts.ts';

/** The rules that a project can enforce on an agent. */
export interface EnforcementPolicy {
  /** Whether any scenario is executable, or new scenarios must be. */
  requiresProof: boolean;
  zones: ZoneRule;
}

/** Renders the rules for an agent's instructions file. Omits each rule that the project cannot enforce. */
export function renderAgentRules({ requiresProof, zones }: EnforcementPolicy, launchCommand: string): string {
  const rules = [
    requiresProof
      ? 'Work is done only when its acceptance tests pass, which `spec apply` shows.'
      : 'Run `spec apply` before you call work done, and do what it says. Only `spec archive` merges a change into `openspec/specs`.',
    ...(zones === 'two' || zones === 'three'
      ? [
          'The spec (`openspec/`) and the code never share a commit. `spec commit -m "<message>"` splits your work for you.',
        ]
      : []),
  ];
  return `
## The spec is the source

${rules.map((rule, index) => (rules.length > 1 ? `${index + 1}. ${rule}` : rule)).join('\n')}

Start a change in behaviour with \`spec propose\`, adding \`--quick "<why>"\` for a small one. \`spec apply\` then says what is next. Tool settings, CI and unit tests need no change. After a git conflict, run \`spec resolve\`. ${formatLaunchHint(launchCommand)}

`;
}
