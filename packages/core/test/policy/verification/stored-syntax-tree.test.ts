// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code.
import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { listNormalizedStatements } from '../../../src/policy/verification/normalized-statements.ts';

// Each digest was computed with Babel 7.29, as in the seals of lock file version 1. Never update one.
const STORED_DIGESTS = [
  ['steps.ts', "import * as api from 'a'; declare global { var api: 1 }", '167aa964aa5e'],
  ['steps.ts', 'const sizes = { 0x10n: 1 };', 'd9ac6b0b63eb'],
  ['steps.ts', "import { Given, type World, World as W } from '@cucumber/cucumber';", 'ade74395af5e'],
  ['steps.ts', "import data from './a.json' with { type: 'json' };", 'da92b24793c4'],
  ['steps.ts', "import fs = require('node:fs');", '4afd4ea6f25d'],
  ['steps.ts', 'export import alias = a.b.c;', '487611b62148'],
  ['steps.ts', "export { type World, W as X } from 'x';", '6671acf211a8'],
  ['steps.ts', "export * as all from 'x';", '6d66ce9fc44b'],
  ['steps.ts', 'declare global { interface Window { a: 1 } }', '018ea5609d0d'],
  ['steps.ts', "declare module 'x' { export const a: number; }", '0fb7f8d7d591'],
  ['steps.ts', 'namespace a.b.c { export const d = 1; }', '01bd821fccbf'],
  ['steps.ts', 'export declare namespace e.f { const g: 1; }', 'c4b0f14e13cb'],
  ['steps.ts', "enum Color { Red = 1, 'Green' }", '09edc33114eb'],
  ['steps.ts', 'declare const enum Size { S }', 'c4e1a234200d'],
  [
    'steps.ts',
    'interface A<in out T extends object = {}> extends B<T>, c.d.E { (a: 1): 2; new (a: 1): A; m?<const U>(a: U): void; get x(): 1; [k: string]: unknown; readonly y?: 1 }',
    '2875c2c14d20',
  ],
  ['steps.ts', 'type M<T> = { readonly [K in keyof T as `get${K & string}`]-?: (T[K] | null)[] };', '68f61ebd02d9'],
  [
    'steps.ts',
    "type N = (typeof data)[number] | (() => void) | (new () => A) | (abstract new () => A) | (string) | `a` | -1n | import('x').Y<1>;",
    '8f4e01d1e1f6',
  ],
  ['steps.ts', 'type I<T> = T extends (infer U extends string)[] ? U : never;', '8e0cc4aa51ee'],
  ['steps.ts', 'type Q = typeof f<string> | typeof this.a | [a: 1, b?: 2, ...c: 3[]];', '99298afa6800'],
  [
    'steps.ts',
    'abstract class C<T> extends D<T> implements E<T>, f.G { abstract m(): void; abstract p: 1; static #r = 0xFFn; constructor(private readonly a: 1, @Inject() b?: 2) { super(); } @dec() n<T>(this: C<T>): asserts this is D<T> {} declare s: 1; override t?(): void; static { a(); } }',
    'b71f4f208169',
  ],
  ['steps.ts', "const big = 1_000n, lazy = await import('./a.ts', { with: { type: 'json' } });", 'fce3cb306ed0'],
  [
    'steps.ts',
    'const v = f<string>(1)?.g<1>(2) satisfies A as B, w = new Map<1, 2>(), x = f<1>, y = <T,>(a: T): a is T => <T>a!, z = tag<1>`a${1}`;',
    '1f7eed04a358',
  ],
  ['steps.ts', 'function over(a: 1): void; function over(a) {}', '9acb55221cda'],
  [
    'steps.ts',
    'export default async function* gen() { await using a = b; for await (const c of d) yield* c; }',
    '9528290d1c56',
  ],
  ['steps.tsx', 'const a = <Foo<string> a="1" {...b}>text {c} <></></Foo>;', '3bd7a639fa78'],
  ['steps.mjs', 'const limit = 10n, module = await import(name);', '8a44d459f93d'],
];

test.each(STORED_DIGESTS)('the digest of a statement in %s is stable: %s', (file, source, digest) => {
  expect(hash('sha256', listNormalizedStatements(file, source).join('\n')).slice(0, 12)).toBe(digest);
});
