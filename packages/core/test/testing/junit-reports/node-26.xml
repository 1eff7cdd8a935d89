<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="API v1.0" time="0.004081" disabled="0" errors="0" tests="2" failures="0" skipped="0" timestamp="2027-01-07T11:22:48.894Z" hostname="vm">
		<testcase name="falls due" time="0.000741" classname="API v1.0" file="/checkout/n.mjs"/>
		<testsuite name="inner" time="0.000283" disabled="0" errors="0" tests="1" failures="0" skipped="0" timestamp="2027-01-07T11:22:48.894Z" hostname="vm">
			<testcase name="n" time="0.000110" classname="API v1.0.inner" file="/checkout/n.mjs"/>
		</testsuite>
	</testsuite>
	<testsuite name="fees" time="0.000237" disabled="0" errors="0" tests="1" failures="0" skipped="0" timestamp="2027-01-07T11:22:48.909Z" hostname="vm">
		<testcase name="accrue" time="0.000098" classname="fees" file="/checkout/n.mjs"/>
	</testsuite>
	<testcase name="top" time="0.000787" classname="test" file="/checkout/n2.mjs"/>
	<testcase name="/checkout/n2.mjs" time="0.000337" classname="test" file="/checkout/n2.mjs">
		<failure type="hookFailed" message="unbalanced">
[Error [ERR_TEST_FAILURE]: unbalanced] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'hookFailed',
  cause: Error: unbalanced
      at TestContext.&lt;anonymous> (file:///checkout/n2.mjs:2:21)
}
		</failure>
	</testcase>
	<!-- tests 5 -->
	<!-- suites 3 -->
	<!-- pass 4 -->
	<!-- fail 1 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 353.721711 -->
</testsuites>
