<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="shop.FeeTest" tests="7" skipped="0" failures="2" errors="0" timestamp="2027-01-07T11:23:35.655Z" hostname="vm" time="0.402">
  <properties/>
  <testcase name="[1] 7" classname="shop.FeeTest" time="0.118"/>
  <testcase name="[2] 8" classname="shop.FeeTest" time="0.025">
    <failure message="org.opentest4j.AssertionFailedError: expected: &lt;7&gt; but was: &lt;8&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected: &lt;7&gt; but was: &lt;8&gt;
	at shop.FeeTest.due(FeeTest.java:7)
	at jdk.proxy1/jdk.proxy1.$Proxy4.stop(Unknown Source)
</failure>
  </testcase>
  <testcase name="[1] 1" classname="shop.FeeTest" time="0.007"/>
  <testcase name="[2] 2" classname="shop.FeeTest" time="0.001"/>
  <testcase name="repetition 1 of 2" classname="shop.FeeTest" time="0.001"/>
  <testcase name="repetition 2 of 2" classname="shop.FeeTest" time="0.03">
    <failure message="org.opentest4j.AssertionFailedError: expected: &lt;1&gt; but was: &lt;2&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected: &lt;1&gt; but was: &lt;2&gt;
	at shop.FeeTest.again(FeeTest.java:9)
	at jdk.proxy1/jdk.proxy1.$Proxy4.stop(Unknown Source)
</failure>
  </testcase>
  <testcase name="plain()" classname="shop.FeeTest" time="0.001"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
