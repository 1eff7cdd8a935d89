# Written by spec. Commit it, and do not edit it.
version: 1
seal:
  at: 2027-01-02T15:51:41.169Z
  scenarios:
    - capability: voting
      requirement: Casting a vote
      scenario: A first vote is counted
      digest: b16d5f1f01a9bf29057a4c15d2e8dbec
      seen: failing
    - capability: voting
      requirement: Casting a vote
      scenario: Votes from different people add up
      digest: 1b51c418931b7a9fd6bfeb97c092a923
      seen: failing
    - capability: voting
      requirement: Only valid votes count
      scenario: A vote by <email> for <option>
      digest: 1049aa3278abe381a58e3be65d801695
      seen: failing
    - capability: voting
      requirement: One vote per email
      scenario: A second vote is refused
      digest: bb67bd5e9ea128d3eb180b3aefaffb89
      seen: failing
    - capability: voting
      requirement: One vote per email
      scenario: Capitals do not make a new voter
      digest: a2960e5056abd00d08f76d61bef7276b
      seen: failing
  files:
    - path: acceptance-tests/step-definitions/voting.mjs
      digest: 2ce67f4f083a5dd2ba81d7ea766920f5
    - path: acceptance-tests/support/hooks.mjs
      digest: c1d2f72328c640c39ee852478aca7c15
    - path: acceptance-tests/support/pages/poll-page.mjs
      digest: 8caeb18c5e241b2e4560d8cfb174384d
    - path: acceptance-tests/support/site.mjs
      digest: a734caf34f001ed8253df220e577a699
    - path: acceptance-tests/support/world.mjs
      digest: b470e8cddfb773fe1f5ba81694fb96ce
    - path: openspec/config.yaml
      digest: 1256d82faf41df52383b44737bd26869
receipt:
  at: 2027-01-02T15:51:42.675Z
  commit: cdb38323184d85e2f61e348b48de8df4b489ed8a
  requirements:
    added: 3
    modified: 0
    removed: 0
    renamed: 0
  scenarios:
    passed: 7
    unproved: 0
    superseded: 0
  skipped: []
