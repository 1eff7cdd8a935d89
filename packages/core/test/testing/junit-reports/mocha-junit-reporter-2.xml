<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Mocha Tests" time="0.007" tests="14" failures="6">
  <testsuite name="Root Suite" timestamp="2027-01-07T11:24:01" tests="1" time="0.000" failures="0">
    <testcase name="top" time="0.000" classname="top">
    </testcase>
  </testsuite>
  <testsuite name="API v1.0" timestamp="2027-01-07T11:24:01" tests="1" file="/checkout/test/loans.cjs" time="0.000" failures="0">
    <testcase name="API v1.0 outer" time="0.000" classname="outer">
    </testcase>
  </testsuite>
  <testsuite name="after each" timestamp="2027-01-07T11:24:01" tests="2" file="/checkout/test/loans.cjs" time="0.002" failures="1">
    <testcase name="API v1.0 after each falls due" time="0.000" classname="falls due">
    </testcase>
    <testcase name="API v1.0 after each &quot;after each&quot; hook: fail for &quot;falls due&quot;" time="0.000" classname="&quot;after each&quot; hook: fail for &quot;falls due&quot;">
      <failure message="unbalanced" type="Error"><![CDATA[Error: unbalanced
    at Context.fail (test/loans.cjs:1:28)]]></failure>
    </testcase>
  </testsuite>
  <testsuite name="after all" timestamp="2027-01-07T11:24:01" tests="2" file="/checkout/test/loans.cjs" time="0.000" failures="0">
    <testcase name="API v1.0 after all first" time="0.000" classname="first">
    </testcase>
    <testcase name="API v1.0 after all last" time="0.000" classname="last">
    </testcase>
  </testsuite>
  <testsuite name="inner" timestamp="2027-01-07T11:24:01" tests="1" file="/checkout/test/loans.cjs" time="0.001" failures="1">
    <testcase name="API v1.0 after all inner nested" time="0.000" classname="nested">
    </testcase>
    <testcase name="API v1.0 after all &quot;after all&quot; hook: close for &quot;last&quot;" time="0.000" classname="&quot;after all&quot; hook: close for &quot;last&quot;">
      <failure message="unbalanced" type="Error"><![CDATA[Error: unbalanced
    at Context.fail (test/loans.cjs:1:28)]]></failure>
    </testcase>
  </testsuite>
  <testsuite name="after all too" timestamp="2027-01-07T11:24:01" tests="1" file="/checkout/test/loans.cjs" time="0.000" failures="0">
    <testcase name="API v1.0 after all too unrelated" time="0.000" classname="unrelated">
    </testcase>
  </testsuite>
  <testsuite name="before each" timestamp="2027-01-07T11:24:01" tests="2" file="/checkout/test/loans.cjs" time="0.001" failures="1">
    <testcase name="API v1.0 before each first" time="0.000" classname="first">
    </testcase>
    <testcase name="API v1.0 before each &quot;before each&quot; hook for &quot;second&quot;" time="0.000" classname="&quot;before each&quot; hook for &quot;second&quot;">
      <failure message="unbalanced" type="Error"><![CDATA[Error: unbalanced
    at fail (test/loans.cjs:1:28)
    at Context.<anonymous> (test/loans.cjs:7:70)]]></failure>
    </testcase>
  </testsuite>
  <testsuite name="before all" timestamp="2027-01-07T11:24:01" tests="1" file="/checkout/test/loans.cjs" time="0.000" failures="1">
    <testcase name="API v1.0 before all &quot;before all&quot; hook: fail for &quot;first&quot;" time="0.000" classname="&quot;before all&quot; hook: fail for &quot;first&quot;">
      <failure message="unbalanced" type="Error"><![CDATA[Error: unbalanced
    at Context.fail (test/loans.cjs:1:28)]]></failure>
    </testcase>
  </testsuite>
  <testsuite name="wide" timestamp="2027-01-07T11:24:01" tests="0" file="/checkout/test/loans.cjs" time="0.000" failures="0">
  </testsuite>
  <testsuite name="inner" timestamp="2027-01-07T11:24:01" tests="1" file="/checkout/test/loans.cjs" time="0.000" failures="1">
    <testcase name="API v1.0 wide inner nested" time="0.000" classname="nested">
    </testcase>
    <testcase name="API v1.0 wide &quot;after each&quot; hook: fail for &quot;nested&quot;" time="0.000" classname="&quot;after each&quot; hook: fail for &quot;nested&quot;">
      <failure message="unbalanced" type="Error"><![CDATA[Error: unbalanced
    at Context.fail (test/loans.cjs:1:28)]]></failure>
    </testcase>
  </testsuite>
  <testsuite name="only suites" timestamp="2027-01-07T11:24:01" tests="0" file="/checkout/test/loans.cjs" time="0.000" failures="0">
  </testsuite>
  <testsuite name="inner" timestamp="2027-01-07T11:24:01" tests="1" file="/checkout/test/loans.cjs" time="0.001" failures="1">
    <testcase name="API v1.0 only suites inner nested" time="0.000" classname="nested">
    </testcase>
    <testcase name="API v1.0 only suites &quot;after all&quot; hook: fail in &quot;only suites&quot;" time="0.000" classname="&quot;after all&quot; hook: fail in &quot;only suites&quot;">
      <failure message="unbalanced" type="Error"><![CDATA[Error: unbalanced
    at Context.fail (test/loans.cjs:1:28)]]></failure>
    </testcase>
  </testsuite>
  <testsuite name="API v2.0" timestamp="2027-01-07T11:24:01" tests="1" file="/checkout/test/other.cjs" time="0.000" failures="0">
    <testcase name="API v2.0 outer" time="0.000" classname="outer">
    </testcase>
  </testsuite>
</testsuites>
