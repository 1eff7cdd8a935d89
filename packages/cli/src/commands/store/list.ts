import { listRegisteredStores } from '@specsource/engine/project/stores/store-registry';
import { renderStoreList } from '../../output/renderers/stores.ts';
import { defineCommand } from '../shared/command.ts';

export const STORE_LIST_COMMAND = defineCommand({
  usage: 'store list',
  summary: 'List the stores on this machine',
  alias: 'ls',
  run: ({ environment }) => renderStoreList(listRegisteredStores(environment)),
});
