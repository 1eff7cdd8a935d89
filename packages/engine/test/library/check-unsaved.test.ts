import { check, openProject } from '@specsource/engine';
import { expect, test } from 'vitest';
import { installation } from '../../../../test/support/in-process.ts';
import { createSharedStore } from '../../../../test/support/multi-project.ts';
import { SPEC } from '../../../../test/support/shop.ts';

test('with a store, unsaved text overrides the spec in the store, by relative or absolute path', async () => {
  const { store, createService, env } = await createSharedStore();
  const project = openProject(createService().root, { variables: env, installation });
  const text = store.read(SPEC).replace('When ', 'Wehn ');
  for (const file of [SPEC, `./${SPEC}`, store.resolvePath(SPEC)])
    expect(await check(project, { unsaved: { [file]: text } }), file).toMatchObject({
      ok: false,
      diagnostics: [{ code: 'gherkin-syntax', file: expect.stringContaining(SPEC) }],
    });
  expect(await check(project)).toMatchObject({ ok: true });
});
