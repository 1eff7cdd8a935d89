import { unregisterStore } from '@specsource/engine/use-cases/stores/register-store';
import { renderStoreUnregistration } from '../../output/renderers/stores.ts';
import { defineCommand } from '../shared/command.ts';

export const STORE_UNREGISTER_COMMAND = defineCommand({
  usage: 'store unregister <id>',
  summary: 'Unregister a store, and leave its files',
  run: async ({ environment, args: [id = ''] }) => renderStoreUnregistration(await unregisterStore(environment, id)),
});
