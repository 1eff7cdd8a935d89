import { type Config, type Guidance, parseConfig } from '@specsource/core/config/config';
import type { Setting, SettingName } from '@specsource/core/config/setting-schemas';
import { memoize, once } from '@specsource/core/model/collections';
import type { Diagnostic } from '@specsource/core/model/diagnostic';
import { OperationError } from '../platform/operation-error.ts';
import { type GetOrCompute, NO_CACHE } from './cache/result-cache.ts';

/**
 * A project's config. An invalid setting fails only the commands that read it. Reads need no tracing, because the
 * config text is a dependency of every cached result.
 */
export class Settings {
  readonly file: string;
  readonly readText: () => string | undefined;
  private readonly getOrCompute: GetOrCompute;
  /** The settings of the store that contains the specs. */
  private readonly storeSettings: Settings | undefined;

  constructor(
    file: string,
    readText: () => string | undefined,
    getOrCompute: GetOrCompute = NO_CACHE,
    storeSettings?: Settings,
  ) {
    this.file = file;
    this.readText = readText;
    this.getOrCompute = getOrCompute;
    this.storeSettings = storeSettings;
  }

  /** The settings that govern how specs are written: the schema, guidance, lint and approval. */
  get specSettings(): Settings {
    return this.storeSettings ?? this;
  }

  /** Returns a copy that uses `text` as the config's content. */
  withText = (text: string): Settings => new Settings(this.file, () => text, NO_CACHE, this.storeSettings);

  readonly getConfig = once((): Config => parseConfig(this.file, this.readText() ?? ''));

  private readonly readSetting = memoize((name: SettingName) =>
    this.getOrCompute('settings', `${this.file} ${name}`, () => {
      const diagnostics: Diagnostic[] = [];
      return { value: this.getConfig().getSetting(name, diagnostics), diagnostics };
    }),
  );

  get<Name extends SettingName>(name: Name): Setting<Name> {
    if (this.storeSettings && ['schema', 'approval', 'lint'].includes(name)) return this.storeSettings.get(name);
    const { value, diagnostics } = this.readSetting(name);
    if (value === undefined) throw new OperationError(diagnostics);
    if (!this.storeSettings || name !== 'acceptance') return value as Setting<Name>;
    const { features, bullets, tags, optional } = this.storeSettings.get('acceptance');
    return { tags, optional, ...(value as object), features, bullets } as Setting<Name>;
  }

  /** Whether the setting `name` is valid or unset. */
  isValid = (name: SettingName): boolean => this.readSetting(name).value !== undefined;

  /** Returns the directory of the generated feature files, or `undefined` if they are disabled. */
  readonly getFeaturesDirectory = once((): string | undefined => {
    const { features } = this.get('acceptance');
    return features === false ? undefined : features.replaceAll('\\', '/').replace(/^\.\/|\/+$/g, '');
  });

  readonly getGuidance = once((): Guidance => {
    const cachedGuidance = this.getOrCompute('settings', 'guidance', () => {
      const guidance = this.specSettings.getConfig().getGuidance();
      return { ...guidance, rules: [...guidance.rules], operations: [...guidance.operations] };
    });
    return { ...cachedGuidance, rules: new Map(cachedGuidance.rules), operations: new Map(cachedGuidance.operations) };
  });

  /** Lists the diagnostics of `context` and `rules` as warnings, their severity outside `check`. */
  listGuidanceWarnings = (): Diagnostic[] =>
    this.getGuidance().diagnostics.map((diagnostic) => ({ ...diagnostic, severity: 'warning' }));
}
