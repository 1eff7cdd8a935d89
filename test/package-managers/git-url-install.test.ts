// Installs the committed repository from its git URL, for which npm installs the workspace and builds it in a temporary clone.
import { pathToFileURL } from 'node:url';
import { testInstallation } from '../support/installed-package.ts';
import { REPOSITORY } from '../support/sandbox.ts';

testInstallation('a git URL', () => `git+${pathToFileURL(REPOSITORY).href.replace(/\/$/, '')}`);
