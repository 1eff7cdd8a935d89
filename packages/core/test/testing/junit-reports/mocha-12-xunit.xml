<testsuite name="Mocha Tests" tests="11" failures="0" errors="6" skipped="-6" timestamp="Thu, 07 Jan 2027 11:22:21 GMT" time="0.013">
<testcase classname="" name="top" file="/checkout/test/other.cjs" time="0"/>
<testcase classname="API v1.0" name="outer" file="/checkout/test/loans.cjs" time="0"/>
<testcase classname="API v1.0 after each" name="falls due" file="/checkout/test/loans.cjs" time="0"/>
<testcase classname="API v1.0 after each" name="&#x22;after each&#x22; hook: fail for &#x22;falls due&#x22;" file="/checkout/test/loans.cjs" time="0.001"><failure>unbalanced
Error: unbalanced
    at Context.fail (test/loans.cjs:1:28)</failure></testcase>
<testcase classname="API v1.0 after all" name="first" file="/checkout/test/loans.cjs" time="0"/>
<testcase classname="API v1.0 after all" name="last" file="/checkout/test/loans.cjs" time="0"/>
<testcase classname="API v1.0 after all inner" name="nested" file="/checkout/test/loans.cjs" time="0"/>
<testcase classname="API v1.0 after all" name="&#x22;after all&#x22; hook: close for &#x22;last&#x22;" file="/checkout/test/loans.cjs" time="0"><failure>unbalanced
Error: unbalanced
    at Context.fail (test/loans.cjs:1:28)</failure></testcase>
<testcase classname="API v1.0 after all too" name="unrelated" file="/checkout/test/loans.cjs" time="0"/>
<testcase classname="API v1.0 before each" name="first" file="/checkout/test/loans.cjs" time="0"/>
<testcase classname="API v1.0 before each" name="&#x22;before each&#x22; hook for &#x22;second&#x22;" file="/checkout/test/loans.cjs" time="0"><failure>unbalanced
Error: unbalanced
    at fail (test/loans.cjs:1:28)
    at Context.&#x3C;anonymous&#x3E; (test/loans.cjs:7:70)</failure></testcase>
<testcase classname="API v1.0 before all" name="&#x22;before all&#x22; hook: fail for &#x22;first&#x22;" file="/checkout/test/loans.cjs" time="0"><failure>unbalanced
Error: unbalanced
    at Context.fail (test/loans.cjs:1:28)</failure></testcase>
<testcase classname="API v1.0 wide inner" name="nested" file="/checkout/test/loans.cjs" time="0"/>
<testcase classname="API v1.0 wide" name="&#x22;after each&#x22; hook: fail for &#x22;nested&#x22;" file="/checkout/test/loans.cjs" time="0.001"><failure>unbalanced
Error: unbalanced
    at Context.fail (test/loans.cjs:1:28)</failure></testcase>
<testcase classname="API v1.0 only suites inner" name="nested" file="/checkout/test/loans.cjs" time="0"/>
<testcase classname="API v1.0 only suites" name="&#x22;after all&#x22; hook: fail in &#x22;only suites&#x22;" file="/checkout/test/loans.cjs" time="0"><failure>unbalanced
Error: unbalanced
    at Context.fail (test/loans.cjs:1:28)</failure></testcase>
<testcase classname="API v2.0" name="outer" file="/checkout/test/other.cjs" time="0"/>
</testsuite>
