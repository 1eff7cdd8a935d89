<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="shop.LoanTest" tests="2" skipped="0" failures="1" errors="0" timestamp="2027-01-07T11:23:36.088Z" hostname="vm" time="0.076">
  <properties/>
  <testcase name="outer()" classname="shop.LoanTest" time="0.001"/>
  <testcase name="executionError" classname="shop.LoanTest" time="0.008">
    <failure message="java.lang.IllegalStateException: unbalanced" type="java.lang.IllegalStateException">java.lang.IllegalStateException: unbalanced
	at shop.LoanTest.close(LoanTest.java:4)
	at jdk.proxy1/jdk.proxy1.$Proxy4.stop(Unknown Source)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
