import { expect, test } from 'vitest';
import { parseSourceOutline } from '../../src/coverage/outline/parse-outline.ts';

/** Each line starts with its expected owner: "x" for itself, "^" for an earlier line, "d" for a declaration. */
const ANNOTATED_SOURCE = `d import { rate } from './rate.ts';
  import type { Order } from './order.ts';
  // A comment.
  interface Line {
    total: number;
  }
x export const LIMITS = {
^   maximum: 10,
d   check(value: number) {
x     return value < 10;
    },
  };
d export function getTax(
d   order: Order = last ?? first,
  ): number {
x   const tax = order.isExempt
x     ? 0
x     : order.total *
^       rate;
x   const [code] = order.name
^     .match(/a/) || [];
x   if (tax > 5) {
x     return 5;
    } else {
x     throw new Error(\`Invalid
^       tax\`);
    }
  }
d export const getNet = (order: Order) => {
x   return order.total;
  };
x export const getGross = (order: Order) => order.total;
d class Cart {
x   count = 0;
d   name?: string;
  }`.split('\n');

test('a line is executable, continues a statement, declares something or has no code', () => {
  const { lineOwners } = parseSourceOutline('a.ts', ANNOTATED_SOURCE.map((line) => line.slice(2)).join('\n'));
  const getMarker = (owner, index) => (owner === index + 1 ? 'x' : owner > 0 ? '^' : owner < 0 ? 'd' : ' ');
  expect(lineOwners.map((owner, index) => getMarker(owner, index) + ANNOTATED_SOURCE[index].slice(1))).toEqual(
    ANNOTATED_SOURCE,
  );
});

test.for([
  ['function a() {}', ['a']],
  ['export default () => {}', ['default']],
  ['const a = (() => {}) as Handler', ['a']],
  ['exports.a = function () {}; Cart.prototype.add = () => {}', ['a', 'Cart.add']],
  ['class A { constructor() {} get #b() {} static c = () => {} }', ['A.constructor', 'A.#b', 'A.c']],
  ['const A = class { b() {} }', ['A.b']],
  ['const api = { a() {}, "b-c": () => {} }', ['a', 'b-c']],
  ['const a = memoize(() => 1)', ['a']],
  ['function a() { app.get("/cart", () => {}); const b = items.map(() => 1); }', ['a', 'app.get("/cart")', 'in a']],
  ['declare function a(): void; abstract class A { abstract b(): void }', []],
])('the functions of %s are named', ([source, names]) => {
  const { functions } = parseSourceOutline('a.ts', source);
  expect(functions.map(({ name, isAnonymous }) => (isAnonymous ? `in ${name}` : name))).toEqual(names);
});

test('a file that cannot be parsed, or is in another language, has no outline', () => {
  expect([parseSourceOutline('a.js', 'function ('), parseSourceOutline('a.sh', 'echo')]).toEqual([
    undefined,
    undefined,
  ]);
});
