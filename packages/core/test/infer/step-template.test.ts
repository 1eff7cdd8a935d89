import { expect, test } from 'vitest';
import { computePolarity } from '../../src/infer/step-template.ts';

test.each([
  ['x is a friend of y', "x isn't a friend of y"],
  ['x is a friend of y', 'x is no friend of y'],
  ['x is a friend of y', 'x should NOT be a friend of y'],
  ['x is a friend of y', 'it is not the case that x is a friend of y'],
  ['x is a friend of y: yes', 'x is a friend of y: no'],
  ['x can see y', 'x cannot see y'],
  ['x has access to y', 'x does not have access to y'],
  ['x manages y', 'x no longer manages y'],
  ['x est parent de y', "x n'est pas parent de y"],
  ['x ist ein Freund von y', 'x ist kein Freund von y'],
  ['甲是乙的祖父', '甲不是乙的祖父'],
])('"%s" is negated by "%s"', (statement, negation) => {
  expect(computePolarity(statement).isAffirmative).toBe(true);
  expect(computePolarity(negation)).toEqual({ key: computePolarity(statement).key, isAffirmative: false });
});
