<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="shop.LoanTestHelperTest" time="0.219" tests="4" errors="1" skipped="0" failures="0">
  <testcase name="outer" classname="shop.LoanTestHelperTest" time="0.084"/>
  <testcase name="nested" classname="shop.LoanTestHelperTest$Sibling" time="0"/>
  <testcase name="nested" classname="shop.LoanTestHelperTest$Inner" time="0.005"/>
  <testcase name="shop.LoanTestHelperTest$Inner" classname="shop.LoanTestHelperTest$Inner" time="0.027">
    <error message="inner" type="java.lang.IllegalStateException">java.lang.IllegalStateException: inner
	at shop.LoanTestHelperTest$Inner.close(LoanTestHelperTest.java:5)
</error>
  </testcase>
</testsuite>
