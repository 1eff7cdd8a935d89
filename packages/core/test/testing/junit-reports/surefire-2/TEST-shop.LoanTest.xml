<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="shop.LoanTest" time="0.056" tests="4" errors="1" skipped="0" failures="0">
  <testcase name="outer" classname="shop.LoanTest" time="0"/>
  <testcase name="fined" classname="shop.LoanTest$Late" time="0.019"/>
  <testcase name="fallsDue" classname="shop.LoanTest$Due" time="0.006"/>
  <testcase name="shop.LoanTest" classname="shop.LoanTest" time="0.017">
    <error message="unbalanced" type="java.lang.IllegalStateException">java.lang.IllegalStateException: unbalanced
	at shop.LoanTest.close(LoanTest.java:4)
</error>
  </testcase>
</testsuite>
