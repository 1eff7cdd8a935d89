import { expect, test } from 'vitest';
import { Sandbox } from '../../../../test/support/sandbox.ts';

test.each([
  ['', '', 'node_modules\n.env\nspec-report.html\n'],
  ['', '# Mine\r\ndist', '# Mine\r\ndist\r\nnode_modules\r\n.env\r\nspec-report.html\r\n'],
  ['', 'node_*/\n.env*\n*.html\n', 'node_*/\n.env*\n*.html\n'],
  ['', '/node_modules\n!.env\n', '/node_modules\n!.env\nspec-report.html\n'],
  ['--stack python', '*.html\n', '*.html\nnode_modules\n.venv\n__pycache__\n.env\n'],
])('init %s changes the .gitignore %j to %j, once', async (options, text, expected) => {
  const sandbox = Sandbox.create({});
  sandbox.runGit('rm', '-q', '.gitignore');
  sandbox.remove('node_modules');
  if (text !== '') sandbox.write({ '.gitignore': text });
  for (const _ of [1, 2]) {
    await sandbox.expectSuccess(`init --tools none ${options}`.trim());
    expect(sandbox.read('.gitignore')).toBe(expected);
  }
});
