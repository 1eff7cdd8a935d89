import { checkStores } from '@specsource/engine/use-cases/stores/store-health';
import { renderStoreHealth } from '../../output/renderers/stores.ts';
import { defineCommand } from '../shared/command.ts';

export const STORE_DOCTOR_COMMAND = defineCommand({
  usage: 'store doctor [id]',
  summary: 'Say whether each store can be used',
  run: async ({ environment, args: [id] }) => renderStoreHealth(await checkStores(environment, id)),
});
