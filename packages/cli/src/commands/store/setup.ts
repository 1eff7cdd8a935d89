import { type StoreSetupOptions, setUpStore } from '@specsource/engine/use-cases/stores/set-up-store';
import { renderStoreRegistration } from '../../output/renderers/stores.ts';
import { defineCommand } from '../shared/command.ts';

export const STORE_SETUP_COMMAND = defineCommand<Omit<StoreSetupOptions, 'id'>>({
  usage: 'store setup <id>',
  summary: 'Make a store: a directory of specs that several repositories share',
  options: [
    { flags: '--path <dir>', description: 'the directory to make it in' },
    { flags: '--remote <url>', description: 'record where teammates clone it from' },
    { flags: '--init-git', description: 'make it a git repository (default)', hidden: true },
    { flags: '--no-init-git', description: 'neither run git init nor commit' },
  ],
  examples: ['store setup team --path ~/openspec/team'],
  run: async ({ environment, args: [id = ''], options }) =>
    renderStoreRegistration(await setUpStore(environment, { ...options, id })),
});
