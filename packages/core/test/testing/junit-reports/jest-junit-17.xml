<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="5" failures="1" errors="0" time="2.917">
  <testsuite name="API v1.0" errors="0" failures="0" skipped="0" timestamp="2027-01-07T11:22:25" time="1.31" tests="2">
    <testcase classname="API v1.0 falls due" name="API v1.0 falls due" time="0.008">
    </testcase>
    <testcase classname="fees accrue" name="fees accrue" time="0.001">
    </testcase>
    <testcase classname=" Test execution failure: could be caused by test hooks like &apos;afterAll&apos;." name=" Test execution failure: could be caused by test hooks like &apos;afterAll&apos;." time="0">
      <failure>{&quot;message&quot;:&quot;&quot;,&quot;stack&quot;:&quot;Error: unbalanced\n    at Object.&lt;anonymous&gt; (/checkout/loans.test.js:1:53)&quot;}</failure>
    </testcase>
  </testsuite>
  <testsuite name="other" errors="0" failures="1" skipped="0" timestamp="2027-01-07T11:22:26" time="0.122" tests="2">
    <testcase classname="other passes" name="other passes" time="0.001">
    </testcase>
    <testcase classname="other fails" name="other fails" time="0.016">
      <failure>Error: expect(received).toBe(expected) // Object.is equality

Expected: 2
Received: 1
    at Object.toBe (/checkout/other.test.js:1:85)</failure>
    </testcase>
  </testsuite>
  <testsuite name="undefined" errors="0" failures="0" skipped="0" timestamp="2027-01-07T11:22:26" time="0.153" tests="1">
    <testcase classname=" top" name=" top" time="0.001">
    </testcase>
    <testcase classname=" Test execution failure: could be caused by test hooks like &apos;afterAll&apos;." name=" Test execution failure: could be caused by test hooks like &apos;afterAll&apos;." time="0">
      <failure>{&quot;message&quot;:&quot;&quot;,&quot;stack&quot;:&quot;Error: unbalanced\n    at Object.&lt;anonymous&gt; (/checkout/top.test.js:1:24)&quot;}</failure>
    </testcase>
  </testsuite>
</testsuites>
