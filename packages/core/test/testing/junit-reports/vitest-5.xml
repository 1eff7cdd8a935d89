<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="7" failures="2" errors="0" time="0.018455915">
    <testsuite name="loans.test.mjs" timestamp="2027-01-07T11:28:14.737Z" hostname="vm" tests="5" failures="1" errors="0" skipped="0" time="0.011176009">
        <testcase classname="loans.test.mjs" name="API v1.0 &gt; outer" time="0.001852568">
        </testcase>
        <testcase classname="loans.test.mjs" name="API v1.0 &gt; due &gt; first" time="0.000469809">
        </testcase>
        <testcase classname="loans.test.mjs" name="API v1.0 &gt; due &gt; inner &gt; nested" time="0.000160751">
        </testcase>
        <testcase classname="loans.test.mjs" name="fees &gt; accrue" time="0.000456565">
        </testcase>
        <testcase classname="loans.test.mjs" name="due" time="0.005981025">
            <failure message="unbalanced" type="Error">
Error: unbalanced
 ❯ loans.test.mjs:4:50
            </failure>
        </testcase>
    </testsuite>
    <testsuite name="top.test.mjs" timestamp="2027-01-07T11:28:14.745Z" hostname="vm" tests="2" failures="1" errors="0" skipped="0" time="0.007279906">
        <testcase classname="top.test.mjs" name="top" time="0.001794358">
        </testcase>
        <testcase classname="top.test.mjs" name="top.test.mjs" time="0.007279906">
            <failure message="unbalanced" type="Error">
Error: unbalanced
 ❯ top.test.mjs:2:24
            </failure>
        </testcase>
    </testsuite>
</testsuites>
