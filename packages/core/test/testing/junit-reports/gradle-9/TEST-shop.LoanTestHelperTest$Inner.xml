<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="shop.LoanTestHelperTest$Inner" tests="2" skipped="0" failures="1" errors="0" timestamp="2027-01-07T11:23:36.209Z" hostname="vm" time="0.043">
  <properties/>
  <testcase name="nested()" classname="shop.LoanTestHelperTest$Inner" time="0.002"/>
  <testcase name="executionError" classname="shop.LoanTestHelperTest$Inner" time="0.0">
    <failure message="java.lang.IllegalStateException: inner" type="java.lang.IllegalStateException">java.lang.IllegalStateException: inner
	at shop.LoanTestHelperTest$Inner.close(LoanTestHelperTest.java:5)
	at jdk.proxy1/jdk.proxy1.$Proxy4.stop(Unknown Source)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
