<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="4" failures="0" skipped="0" tests="8" time="0.060" timestamp="2027-01-07T11:22:46.251391+00:00" hostname="vm"><testcase classname="tests.test_loans" name="test_due" time="0.001" /><testcase classname="tests.test_loans" name="test_account" time="0.001"><error message="failed on teardown with &quot;AssertionError: open&#10;assert False&quot;">@pytest.fixture
    def account():
        yield
&gt;       assert False, "open"
E       AssertionError: open
E       assert False

tests/test_loans.py:11: AssertionError</error></testcase><testcase classname="tests.test_loans.TestFees" name="test_first" time="0.001" /><testcase classname="tests.test_loans.TestFees" name="test_last" time="0.001"><error message="failed on teardown with &quot;AssertionError: class&#10;assert False&quot;">cls = &lt;class 'test_loans.TestFees'&gt;

    @classmethod
&gt;   def teardown_class(cls): assert False, "class"
                             ^^^^^^^^^^^^^^^^^^^^^
E   AssertionError: class
E   assert False

tests/test_loans.py:18: AssertionError</error></testcase><testcase classname="tests.test_loans.Unit" name="test_first" time="0.001" /><testcase classname="tests.test_loans.Unit" name="test_last" time="0.001"><error message="failed on teardown with &quot;AssertionError: unit&#10;assert False&quot;">cls = &lt;class 'test_loans.Unit'&gt;

    @classmethod
&gt;   def tearDownClass(cls): assert False, "unit"
                            ^^^^^^^^^^^^^^^^^^^^
E   AssertionError: unit
E   assert False

tests/test_loans.py:24: AssertionError</error></testcase><testcase classname="tests.test_loans" name="test_unrelated" time="0.000"><error message="failed on teardown with &quot;AssertionError: unbalanced&#10;assert False&quot;">@pytest.fixture(scope="module")
    def ledger():
        yield
&gt;       assert False, "unbalanced"
E       AssertionError: unbalanced
E       assert False

tests/test_loans.py:6: AssertionError</error></testcase><testcase classname="tests.test_other" name="test_other" time="0.000" /></testsuite></testsuites>
