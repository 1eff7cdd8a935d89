// Gradle names a row of a parameterized or repeated test only by its index and arguments, without the method's name.

import type { JUnitCase } from '../junit-xml.ts';

const ROW_INDEX_PATTERN = /^\[(\d+)\](?: |$)|^repetition (\d+) of \d+$/;

function getRowIndex(testCase: JUnitCase | undefined): number | undefined {
  const match = ROW_INDEX_PATTERN.exec(testCase?.name ?? '');
  return match ? Number(match[1] ?? match[2]) : undefined;
}

/**
 * Groups such rows by test. Each test's rows are consecutive and start at 1. If the rows of a class are in another
 * order, as after parallel execution, they all form one group.
 */
export function groupIndexedRows(cases: readonly JUnitCase[]): JUnitCase[][] {
  return [...Map.groupBy(cases, ({ className }) => className).values()].flatMap((classCases) => {
    const groups: JUnitCase[][] = [];
    for (const [index, testCase] of classCases.entries()) {
      const rowIndex = getRowIndex(testCase);
      if (rowIndex === undefined) continue;
      if (rowIndex === 1) groups.push([testCase]);
      else if (groups.length > 0 && getRowIndex(classCases[index - 1]) === rowIndex - 1) groups.at(-1)?.push(testCase);
      else return [classCases.filter((classCase) => getRowIndex(classCase) !== undefined)];
    }
    return groups;
  });
}
