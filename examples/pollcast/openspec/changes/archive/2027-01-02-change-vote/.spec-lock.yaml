# Written by spec. Commit it, and do not edit it.
version: 1
bases:
  - capability: voting
    requirement: One vote per email
    text: |
      ### Requirement: One vote per email

      The system SHALL refuse a second vote from the same email address.

      #### Scenario: A second vote is refused

      ```gherkin
      @business
      Given "alice@example.com" has voted for "cats"
      When "alice@example.com" votes for "dogs"
      Then the voter is told "You have already voted."
      And "cats" has 1 vote
      And "dogs" has 0 votes
      ```

      #### Scenario: Capitals do not make a new voter

      ```gherkin
      Given "alice@example.com" has voted for "cats"
      When "Alice@Example.com" votes for "cats"
      Then "cats" has 1 vote
      ```
seal:
  at: 2027-01-02T15:51:44.924Z
  scenarios:
    - capability: voting
      requirement: One vote per email
      scenario: A new vote replaces the old one
      digest: 9df6809015855ad05797ba47bd693878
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
  at: 2027-01-02T15:51:46.016Z
  commit: 37ad79d27ce80cec6325c3ae9ba70ff378cc8bdc
  requirements:
    added: 0
    modified: 1
    removed: 0
    renamed: 0
  scenarios:
    passed: 7
    unproved: 0
    superseded: 1
  skipped: []
