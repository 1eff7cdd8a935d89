<testsuite name="Mocha Tests" tests="2" failures="0" errors="1" skipped="-1" timestamp="Thu, 07 Jan 2027 11:22:22 GMT" time="0.004">
<testcase classname="" name="top" file="/checkout/test/other.cjs" time="0"/>
<testcase classname="API v2.0" name="outer" file="/checkout/test/other.cjs" time="0"/>
<testcase classname="" name="&#x22;after all&#x22; hook for &#x22;top&#x22;" file="undefined" time="0"><failure>root
Error: root
    at Context.&#x3C;anonymous&#x3E; (root.cjs:1:21)</failure></testcase>
</testsuite>
