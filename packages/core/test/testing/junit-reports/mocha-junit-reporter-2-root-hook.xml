<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Mocha Tests" time="0.003" tests="2" failures="1">
  <testsuite name="Root Suite" timestamp="2027-01-07T11:24:02" tests="1" time="0.000" failures="0">
    <testcase name="top" time="0.000" classname="top">
    </testcase>
  </testsuite>
  <testsuite name="API v2.0" timestamp="2027-01-07T11:24:02" tests="1" file="/checkout/test/other.cjs" time="0.001" failures="1">
    <testcase name="API v2.0 outer" time="0.000" classname="outer">
    </testcase>
    <testcase name="&quot;after all&quot; hook for &quot;top&quot;" time="0.000" classname="&quot;after all&quot; hook for &quot;top&quot;">
      <failure message="root" type="Error"><![CDATA[Error: root
    at Context.<anonymous> (root.cjs:1:21)]]></failure>
    </testcase>
  </testsuite>
</testsuites>
