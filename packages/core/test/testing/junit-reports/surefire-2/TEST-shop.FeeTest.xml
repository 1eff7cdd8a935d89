<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="shop.FeeTest" time="0.322" tests="7" errors="0" skipped="0" failures="2">
  <testcase name="due{int}[1]" classname="shop.FeeTest" time="0.118"/>
  <testcase name="due{int}[2]" classname="shop.FeeTest" time="0.011">
    <failure message="expected: &lt;7&gt; but was: &lt;8&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: <7> but was: <8>
	at shop.FeeTest.due(FeeTest.java:7)
]]></failure>
  </testcase>
  <testcase name="fee{int}[1]" classname="shop.FeeTest" time="0"/>
  <testcase name="fee{int}[2]" classname="shop.FeeTest" time="0.008"/>
  <testcase name="again{RepetitionInfo}[1]" classname="shop.FeeTest" time="0.002"/>
  <testcase name="again{RepetitionInfo}[2]" classname="shop.FeeTest" time="0.001">
    <failure message="expected: &lt;1&gt; but was: &lt;2&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: <1> but was: <2>
	at shop.FeeTest.again(FeeTest.java:9)
]]></failure>
  </testcase>
  <testcase name="plain" classname="shop.FeeTest" time="0"/>
</testsuite>
