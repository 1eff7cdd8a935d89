<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="shop.LoanTest$Due" tests="1" skipped="0" failures="0" errors="0" timestamp="2027-01-07T11:23:36.125Z" hostname="vm" time="0.018">
  <properties/>
  <testcase name="fallsDue()" classname="shop.LoanTest$Due" time="0.007"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
