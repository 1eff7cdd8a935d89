import * as z from 'zod/mini';
import type { Case } from '../model/case-model.ts';
import { once } from '../model/collections.ts';
import { createError, type Diagnostic } from '../model/diagnostic.ts';
import { loadYamlLibrary } from '../model/libraries.cjs';
import { isWithinEditDistance } from '../model/names.ts';
import { dedent, getLineLocation, type Source } from '../model/source.ts';
import type { Fence } from './markdown-blocks.ts';
import { isMapping, parseYaml, toPlainData, validateYaml, type YamlFile } from './yaml.ts';

const DIAGNOSTIC_CODE = 'invalid-case';

const isContainedPath = (path: string): boolean =>
  path !== '' && !/^([\\/]|[a-z]:)/i.test(path) && !path.includes('\0') && !path.split(/[\\/]/).includes('..');

const getSchemas = once(() => {
  const requiredValue = z.unknown().check(z.refine((value) => value !== undefined, 'is missing'));
  const containedPaths = z.record(z.string(), z.string()).check((context) => {
    for (const path of Object.keys(context.value).filter((key) => !isContainedPath(key))) {
      context.issues.push({
        code: 'custom',
        input: path,
        path: [path],
        message: "must be a path inside the case's working directory",
      });
    }
  });
  const files = containedPaths.check((context) => {
    const paths = new Set(Object.keys(context.value));
    for (const path of paths) {
      const segments = path.split('/');
      if (
        path.endsWith('/') ||
        path === '.' ||
        segments.some((_, depth) => depth > 0 && paths.has(segments.slice(0, depth).join('/')))
      ) {
        context.issues.push({
          code: 'custom',
          input: path,
          path: [path],
          message: 'uses the same path as both a file and a directory',
        });
      }
    }
  });
  return {
    files,
    tags: z.optional(z.array(z.string().check(z.regex(/^@?[^\s@]+$/, 'must be one word')))),
    data: z.strictObject({ given: z.optional(z.unknown()), when: requiredValue, then: requiredValue }),
    command: z.object({
      args: z.array(z.string()),
      stdin: z.optional(z.string()),
      env: z._default(z.record(z.string(), z.string()), {}),
      stdout: z.optional(z.string()),
      stderr: z.optional(z.string()),
      exit_code: z.optional(z.int()),
      output_files: z._default(files, {}),
    }),
  };
});

/**
 * Returns the data of `document` with each scalar as its source text, so `args: [1.50]` gives "1.50". Only `exit_code`
 * keeps its type.
 */
function getRawValues({ document }: YamlFile): Record<string, unknown> {
  const { isScalar, visit } = loadYamlLibrary();
  visit(document, {
    Pair: (_, pair) => (isScalar(pair.key) && pair.key.value === 'exit_code' ? visit.SKIP : undefined),
    Scalar: (_, node) => {
      // The YAML library represents the merge key `<<` as a symbol, which must not be converted to a string.
      if (typeof node.value !== 'symbol' && typeof node.value !== 'string') node.value = node.source ?? '';
    },
  });
  return toPlainData(document) as Record<string, unknown>;
}

const RESERVED_KEY_PATTERN =
  /^st.?[dou]|std.?(in|out|err)|^(expect|exit|out|err|result|arg|assert|should|standard.?(out|err)|return)|^(status|code|rc|prints?|contains|matches|then|wants?|wanted|verify|checks?|response|files|evn|envs|environment)$/i;

function parseCommandCase(file: YamlFile, diagnostics: Diagnostic[]): Case | undefined {
  const { command, files } = getSchemas();
  const { tags: _, ...value } = getRawValues(file);
  const knownKeys = Object.keys(command.shape);
  // An unknown key is the name of an input file. Reject likely typos such as `stdot`, which would leave the expectation
  // unchecked.
  const isLikelyTypo = (key: string): boolean =>
    /^std(in|out|err)\.(contains|includes|match|equals|starts|ends)/i.test(key) ||
    (!/[./]/.test(key) &&
      (RESERVED_KEY_PATTERN.test(key) ||
        knownKeys.some((name) => name.length > 4 && isWithinEditDistance(key, name, 2))));
  const unknownEntries = Object.entries(value).filter(([key]) => !knownKeys.includes(key));
  const fieldValues = { ...value, ...Object.fromEntries(unknownEntries.map(([key]) => [key, undefined])) };
  for (const [key] of unknownEntries) if (!isLikelyTypo(key)) delete fieldValues[key];
  const fields = validateYaml(file, z.strictObject(command.shape), DIAGNOSTIC_CODE, diagnostics, {
    value: fieldValues,
  });
  const inputFiles = validateYaml(file, files, DIAGNOSTIC_CODE, diagnostics, {
    value: Object.fromEntries(unknownEntries),
  });
  if (!fields || !inputFiles) return undefined;
  if ((fields.stdout ?? fields.stderr ?? fields.exit_code ?? Object.keys(fields.output_files)[0]) === undefined) {
    const hint = 'Add stdout, stderr or output_files. If the command only has to succeed, add "exit_code: 0".';
    diagnostics.push(
      createError(
        DIAGNOSTIC_CODE,
        'This case expects nothing, so it would pass with any output.',
        file.getLocation([]),
        hint,
      ),
    );
    return undefined;
  }
  return {
    kind: 'command',
    ...fields,
    files: inputFiles,
    getLocation: (path) => file.getLocation(path[0] === 'files' ? path.slice(1) : path),
  };
}

export function parseCase(source: Source, fence: Fence, diagnostics: Diagnostic[]): { case?: Case; tags: string[] } {
  const { start, end } = fence.content;
  const text = `${dedent(source.lines.slice(start, end)).join('\n')}\n`;
  const file = parseYaml(text, DIAGNOSTIC_CODE, (line) => getLineLocation(source, Math.min(start + line, end) - 1));
  diagnostics.push(...file.diagnostics);
  if (file.diagnostics.length > 0) return { tags: [] };
  if (!isMapping(file.value)) {
    validateYaml(file, getSchemas().data, DIAGNOSTIC_CODE, diagnostics);
    return { tags: [] };
  }
  const { tags: rawTags, ...value } = file.value;
  const tagNames =
    rawTags === undefined
      ? []
      : validateYaml(file, getSchemas().tags, DIAGNOSTIC_CODE, diagnostics, { path: ['tags'], value: rawTags });
  const tags = (tagNames ?? []).map((name) => name.replace(/^@?/, '@'));
  if (!['given', 'when', 'then'].some((key) => key in value) || 'args' in value)
    return { case: parseCommandCase(file, diagnostics), tags };
  const fields = validateYaml(file, getSchemas().data, DIAGNOSTIC_CODE, diagnostics, { value });
  return {
    case: fields && {
      kind: 'data',
      given: fields.given,
      when: fields.when,
      then: fields.then,
      getLocation: file.getLocation,
    },
    tags,
  };
}
