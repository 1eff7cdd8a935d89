import { diagnoseProject, relocateDoctorResult } from '@specsource/engine/use-cases/setup/doctor';
import { renderDoctorResult } from '../output/renderers/doctor.ts';
import { defineCommand } from './shared/command.ts';
import { RECURSIVE_OPTION } from './shared/options.ts';
import { runOperationInProjects } from './shared/run-operation.ts';

export const DOCTOR_COMMAND = defineCommand<{ recursive?: boolean }>({
  usage: 'doctor',
  summary: 'Say what each change needs, whether the hooks are live, and whether the runners start',
  options: [RECURSIVE_OPTION],
  run: (invocation) => runOperationInProjects(invocation, diagnoseProject, relocateDoctorResult, renderDoctorResult),
});
