<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="shop.LoanTestHelperTest$Sibling" tests="1" skipped="0" failures="0" errors="0" timestamp="2027-01-07T11:23:36.176Z" hostname="vm" time="0.002">
  <properties/>
  <testcase name="nested()" classname="shop.LoanTestHelperTest$Sibling" time="0.001"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
