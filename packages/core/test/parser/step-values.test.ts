import { expect, test } from 'vitest';
import { listStepValues, replaceStepValues } from '../../src/parser/step-values.ts';

const listContents = (text, kinds) => listStepValues(text, kinds).map(({ content }) => content);

test.each([
  ['"a" and \'b\' and `c`', ['a', 'b', 'c']],
  ['“a”, « b » and 「c」', ['a', 'b', 'c']],
  ['it says "a \\"b\\" 3"', ['a \\"b\\" 3']],
  ['the path is "C:\\"', ['C:\\']],
  ["Zoé's and the users' lists", []],
  ['it is ""', ['']],
  ['-5, 9.50 and 1,000.25', ['-5', '9.50', '1,000.25']],
  ['the point 3,4', ['3', '4']],
  ['1.2.3 on 2024-01-15', ['1.2.3', '2024-01-15']],
  ['user1, пользователь1, utf-8 and a_1', []],
  ['有3个', ['3']],
  ['<count> of "<item>"', ['<count>', '<item>']],
])('the values of %j are %j', (text, expected) => {
  expect(listContents(text)).toEqual(expected);
});

test('a value has its kind and its offsets', () => {
  expect(listStepValues('« a » 10kg <b> 7')).toEqual([
    { kind: 'quotation', text: '« a »', start: 0, content: 'a', contentStart: 2, hasSuffix: false },
    { kind: 'number', text: '10', start: 6, content: '10', contentStart: 6, hasSuffix: true },
    { kind: 'placeholder', text: '<b>', start: 11, content: '<b>', contentStart: 11, hasSuffix: false },
    { kind: 'number', text: '7', start: 15, content: '7', contentStart: 15, hasSuffix: false },
  ]);
});

test('a kind that is not requested is plain text', () => {
  expect(listContents('<a href="x"> 1', ['string'])).toEqual(['x']);
  expect(listContents('"<a>" 1', ['placeholder'])).toEqual(['<a>']);
});

test('replaceStepValues replaces whole tokens', () => {
  expect(replaceStepValues('"a" has 2 <b>', ({ kind }) => kind)).toBe('string has number placeholder');
});
