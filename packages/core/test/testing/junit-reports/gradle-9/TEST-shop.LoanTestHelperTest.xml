<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="shop.LoanTestHelperTest" tests="1" skipped="0" failures="0" errors="0" timestamp="2027-01-07T11:23:36.167Z" hostname="vm" time="0.007">
  <properties/>
  <testcase name="outer()" classname="shop.LoanTestHelperTest" time="0.006"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
