import { expect, test } from 'vitest';
import { normalizeName } from '../../src/model/names.ts';

test.each([
  ['The *x* y', 'The _x_ y'],
  ['__init__ hook', '**init** hook'],
  ['***x***', '_**x**_'],
  ['__a *b* c__', '**a _b_ c**'],
  ['*a_b*', '_a_b_'],
  ['*a `b_` c*', '_a `b_` c_'],
  ['a  b', 'a b'],
  ['a * b and _private', String.raw`a \* b and \_private`],
  ['``a``', '`a`'],
])('%j and its formatted form %j are one name', (name, formattedName) => {
  expect(normalizeName(formattedName)).toBe(normalizeName(name));
  expect(normalizeName(normalizeName(formattedName))).toBe(normalizeName(name));
});

test.each(['user_id and group_id', '_private and _other', '`__init__` and `a  \\*`', String.raw`C:\temp`, '2*3'])(
  '%j is already normalized',
  (name) => expect(normalizeName(name)).toBe(name),
);
