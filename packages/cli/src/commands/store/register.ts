import { registerStore } from '@specsource/engine/use-cases/stores/register-store';
import { renderStoreRegistration } from '../../output/renderers/stores.ts';
import { defineCommand } from '../shared/command.ts';

export const STORE_REGISTER_COMMAND = defineCommand<{ id?: string; yes?: boolean }>({
  usage: 'store register [path]',
  summary: 'Register a clone of a store on this machine',
  options: [
    { flags: '--id <id>', description: "for a project that is no store yet (default: its directory's name)" },
    { flags: '--yes', description: 'make such a project a store' },
  ],
  run: async ({ environment, args: [path = '.'], options }) =>
    renderStoreRegistration(await registerStore(environment, { ...options, path })),
});
