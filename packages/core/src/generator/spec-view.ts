import { type Diagnostic, isError } from '../model/diagnostic.ts';
import { dedent, type Source, trimSpan } from '../model/source.ts';
import type { Proof, Rename, Requirement, Scenario, Spec } from '../model/spec-model.ts';

export interface RequirementView extends Pick<Requirement, 'name' | 'line' | 'span' | 'operation' | 'description'> {
  scenarios: { name: string; line: number; proof: Proof; rawText: string }[];
}

/** A spec as plain data for display, with the original text of each scenario. */
export interface SpecView {
  capability: string;
  file: string;
  overview: string;
  requirements: RequirementView[];
  renames: Rename[];
  errors: Diagnostic[];
}

function getBodyText(source: Source, { titleIndex, span }: Scenario): string {
  const { start, end } = trimSpan(source, { start: titleIndex + 1, end: span.end });
  return dedent(source.lines.slice(start, end)).join('\n');
}

export const toSpecView = ({
  capability,
  source,
  purpose,
  feature,
  requirements,
  renames,
  diagnostics,
}: Spec): SpecView => ({
  capability,
  file: source.file,
  overview: purpose?.text ?? feature?.description ?? '',
  requirements: requirements.map(({ name, line, span, operation, description, scenarios }) => ({
    name,
    line,
    span,
    operation,
    description,
    scenarios: scenarios.map((scenario) => ({
      name: scenario.name,
      line: scenario.line,
      proof: scenario.proof,
      rawText: getBodyText(source, scenario),
    })),
  })),
  renames,
  errors: diagnostics.filter(isError),
});
