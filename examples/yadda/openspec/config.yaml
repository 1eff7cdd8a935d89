schema: behavior-driven

acceptance:
  command: [node, --test-reporter=junit, '--test-reporter-destination={report}', acceptance-tests/run.mjs, '{features}']
