import { APPLY_COMMAND } from '../commands/apply.ts';
import { APPROVE_COMMAND } from '../commands/approve.ts';
import { ARCHIVE_COMMAND } from '../commands/archive.ts';
import { CHECK_COMMAND } from '../commands/check.ts';
import { COMMIT_COMMAND } from '../commands/commit.ts';
import { createCompletionCommand } from '../commands/completion/completion.ts';
import { CONTEXT_COMMAND } from '../commands/context.ts';
import { DOCTOR_COMMAND } from '../commands/doctor.ts';
import { EXTRACT_COMMAND } from '../commands/extract.ts';
import { GUARD_COMMAND } from '../commands/guard.ts';
import { HOOK_COMMAND } from '../commands/hook.ts';
import { IMPORT_COMMAND } from '../commands/import.ts';
import { INFER_COMMAND } from '../commands/infer.ts';
import { INIT_COMMAND } from '../commands/init.ts';
import { INSTRUCTIONS_COMMAND } from '../commands/instructions.ts';
import { LINK_COMMAND } from '../commands/link.ts';
import { LIST_COMMAND } from '../commands/list.ts';
import { LSP_COMMAND } from '../commands/lsp.ts';
import { MUTATE_COMMAND } from '../commands/mutate.ts';
import { NEW_CHANGE_COMMAND } from '../commands/new-change.ts';
import { PROPOSE_COMMAND } from '../commands/propose.ts';
import { REBASE_COMMAND } from '../commands/rebase.ts';
import { REPORT_COMMAND } from '../commands/report.ts';
import { RESOLVE_COMMAND } from '../commands/resolve.ts';
import { SCHEMA_FORK_COMMAND } from '../commands/schema/fork.ts';
import { SCHEMA_INIT_COMMAND } from '../commands/schema/init.ts';
import { SCHEMA_VALIDATE_COMMAND } from '../commands/schema/validate.ts';
import { SCHEMA_WHICH_COMMAND } from '../commands/schema/which.ts';
import { SCHEMAS_COMMAND } from '../commands/schemas.ts';
import { SEAL_COMMAND } from '../commands/seal.ts';
import type { Command } from '../commands/shared/command.ts';
import { SHOW_COMMAND } from '../commands/show.ts';
import { STATUS_COMMAND } from '../commands/status.ts';
import { STORE_DOCTOR_COMMAND } from '../commands/store/doctor.ts';
import { STORE_LIST_COMMAND } from '../commands/store/list.ts';
import { STORE_REGISTER_COMMAND } from '../commands/store/register.ts';
import { STORE_SETUP_COMMAND } from '../commands/store/setup.ts';
import { STORE_UNREGISTER_COMMAND } from '../commands/store/unregister.ts';
import { SYNC_COMMAND } from '../commands/sync.ts';
import { TEMPLATES_COMMAND } from '../commands/templates.ts';
import { TEST_COMMAND } from '../commands/test.ts';
import { TRACE_COMMAND } from '../commands/trace.ts';
import { VALIDATE_COMMAND } from '../commands/validate.ts';
import { VERIFY_COMMAND } from '../commands/verify.ts';
import { VIEW_COMMAND } from '../commands/view.ts';

/** Every command, in the order of `spec --help`. The first heading lists the commands that a new user needs. */
export const COMMANDS_BY_HEADING: Record<string, Command[]> = {
  'Start with these:': [INIT_COMMAND, PROPOSE_COMMAND, APPLY_COMMAND, ARCHIVE_COMMAND, VIEW_COMMAND],
  'Checking and reviewing:': [
    VERIFY_COMMAND,
    CHECK_COMMAND,
    TEST_COMMAND,
    TRACE_COMMAND,
    REPORT_COMMAND,
    SHOW_COMMAND,
    STATUS_COMMAND,
    LIST_COMMAND,
    DOCTOR_COMMAND,
  ],
  'Proof:': [LINK_COMMAND, APPROVE_COMMAND, SEAL_COMMAND, MUTATE_COMMAND],
  'Working with others:': [
    COMMIT_COMMAND,
    RESOLVE_COMMAND,
    REBASE_COMMAND,
    SYNC_COMMAND,
    STORE_SETUP_COMMAND,
    STORE_REGISTER_COMMAND,
    STORE_UNREGISTER_COMMAND,
    STORE_LIST_COMMAND,
    STORE_DOCTOR_COMMAND,
  ],
  'Now and then:': [
    IMPORT_COMMAND,
    INFER_COMMAND,
    EXTRACT_COMMAND,
    GUARD_COMMAND,
    HOOK_COMMAND,
    LSP_COMMAND,
    createCompletionCommand(() => Object.values(COMMANDS_BY_HEADING).flat()),
  ],
  'As in OpenSpec:': [
    INSTRUCTIONS_COMMAND,
    VALIDATE_COMMAND,
    NEW_CHANGE_COMMAND,
    CONTEXT_COMMAND,
    SCHEMAS_COMMAND,
    TEMPLATES_COMMAND,
    SCHEMA_WHICH_COMMAND,
    SCHEMA_VALIDATE_COMMAND,
    SCHEMA_FORK_COMMAND,
    SCHEMA_INIT_COMMAND,
  ],
};
