<testsuites id="" name="" tests="8" failures="2" skipped="0" errors="1" time="3.5871009999999997">
<testsuite name="loans.spec.js" timestamp="2027-01-07T11:28:15.683Z" hostname="" tests="8" failures="2" skipped="0" time="0.031" errors="1">
<testcase name="outer" classname="loans.spec.js" time="0.003">
</testcase>
<testcase name="due › first" classname="loans.spec.js" time="0.001">
</testcase>
<testcase name="due › inner › last" classname="loans.spec.js" time="0.001">
<system-out>
<![CDATA[
[[ATTACHMENT|../test-results/loans-due-inner-last/error-context.md]]
]]>
</system-out>
<failure message="expect(received).toBe(expected) // Object.is equality" type="expect.toBe">
<![CDATA[  loans.spec.js:10:5 › due › inner › last ──────────────────────────────────────────────────────────

    Error: expect(received).toBe(expected) // Object.is equality

    Expected: 0
    Received: 1

      4 |   test.afterAll(async () => {
      5 |     await Promise.resolve();
    > 6 |     expect(1).toBe(0);
        |               ^
      7 |   });
      8 |   test('first', () => {});
      9 |   test.describe('inner', () => {
        at /checkout/loans.spec.js:6:15

    Error Context: ../test-results/loans-due-inner-last/error-context.md
]]>
</failure>
</testcase>
<testcase name="slow › first" classname="loans.spec.js" time="0.003">
</testcase>
<testcase name="slow › last" classname="loans.spec.js" time="0.001">
<system-out>
<![CDATA[
[[ATTACHMENT|../test-results/loans-slow-last/error-context.md]]
]]>
</system-out>
<error message="&quot;afterAll&quot; hook timeout of 1000ms exceeded." type="Error">
<![CDATA[  loans.spec.js:16:3 › slow › last ─────────────────────────────────────────────────────────────────

    "afterAll" hook timeout of 1000ms exceeded.

      12 | });
      13 | test.describe('slow', () => {
    > 14 |   test.afterAll(() => new Promise(() => {}));
         |        ^
      15 |   test('first', () => {});
      16 |   test('last', () => {});
      17 | });
        at /checkout/loans.spec.js:14:8

    Error Context: ../test-results/loans-slow-last/error-context.md
]]>
</error>
</testcase>
<testcase name="fees › first" classname="loans.spec.js" time="0.005">
</testcase>
<testcase name="fees › last" classname="loans.spec.js" time="0.007">
<system-out>
<![CDATA[
[[ATTACHMENT|../test-results/loans-fees-last/error-context.md]]

[[ATTACHMENT|../test-results/loans-fees-last/error-context.md]]
]]>
</system-out>
<failure message="expect(received).toBe(expected) // Object.is equality" type="expect.toBe">
<![CDATA[  loans.spec.js:20:3 › fees › last ─────────────────────────────────────────────────────────────────

    Error: expect(received).toBe(expected) // Object.is equality

    Expected: 0
    Received: 1

      18 | test.describe('fees', () => {
      19 |   test('first', () => {});
    > 20 |   test('last', () => expect(1).toBe(0));
         |                                ^
      21 |   test.afterAll(() => {});
      22 | });
      23 | test.fail('expected', () => expect(1).toBe(0));
        at /checkout/loans.spec.js:20:32

    Error Context: ../test-results/loans-fees-last/error-context.md

    Error Context: ../test-results/loans-fees-last/error-context.md
]]>
</failure>
</testcase>
<testcase name="expected" classname="loans.spec.js" time="0.01">
<properties>
<property name="fail" value="">
</property>
</properties>
<system-out>
<![CDATA[
[[ATTACHMENT|../test-results/loans-expected/error-context.md]]
]]>
</system-out>
</testcase>
</testsuite>
</testsuites>
