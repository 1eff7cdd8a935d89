import { type RunnerProfile, readBehaveProfile } from '@specsource/core/import/runner-profile';
import type { DirectoryReader } from '../platform/directory-reader.ts';

/** In behave's lookup order. */
const BEHAVE_CONFIG_FILES = ['behave.ini', '.behaverc', 'setup.cfg', 'tox.ini', 'pyproject.toml'];

export const loadBehaveProfile = (files: DirectoryReader): RunnerProfile | undefined =>
  readBehaveProfile(BEHAVE_CONFIG_FILES.map((file) => [file, files.tryReadText(file) ?? '']));
