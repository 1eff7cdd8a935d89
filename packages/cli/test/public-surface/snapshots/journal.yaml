file openspec/.spec-write/journal.json:
  command: spec archive discount
  sources:
    - file: openspec/changes/discount/specs/basket/spec.md
      text: |
        ## ADDED Requirements

        ### Requirement: Discount
        The basket SHALL do as shown.

        #### Scenario: Ten items are cheaper

        ```gherkin
        Given an empty basket
        When 10 items are added
        And a receipt is printed
        Then the total is 45
        ```
  steps:
    - digest: <digest>
      file: openspec/specs/basket/spec.md
      kind: write
      text: ''
      was: |
        # Basket

        ## Purpose
        Holds what a customer is about to buy, and knows what it costs.

        ## Requirements

        ### Requirement: Total
        The basket SHALL do as shown.

        #### Scenario: Two items

        ```gherkin
        Given an empty basket
        When 2 items are added
        Then the total is 10
        ```

        ### Requirement: Expiry
        The basket SHALL do as shown.

        #### Scenario: Expires
        - **WHEN** Expires is tried
        - **THEN** it expires in 7 days

        ### Requirement: Sharing
        The basket SHALL do as shown.

        #### Scenario: Shared
        - **WHEN** Shared is tried
        - **THEN** it is done
    - digest: <digest>
      disposable: true
      file: features/specs/basket.feature
      kind: write
      text: ''
      was: |
        Feature: basket

          Rule: Total
            The basket SHALL do as shown.

            Scenario: Two items
              Given an empty basket
              When 2 items are added
              Then the total is 10
    - file: features/changes/discount/basket.feature
      kind: remove
      was: |
        Feature: basket

          Rule: Discount
            The basket SHALL do as shown.

            Scenario: Ten items are cheaper
              Given an empty basket
              When 10 items are added
              And a receipt is printed
              Then the total is 45
    - {digest: <digest>, file: openspec/changes/discount/.spec-lock.yaml, kind: write, text: ''}
    - {file: openspec/changes/discount, kind: move, to: openspec/changes/archive/<date>-discount}
spec check --json (exit 1):
  diagnostics:
    - {code: interrupted, file: openspec/.spec-write/journal.json, hint: <prose | spec archive discount>, line: 1, message: <prose | spec archive discount>, severity: error}
    - {code: feature-missing, file: openspec/changes/discount/specs/basket/spec.md, hint: <prose | spec extract>, line: 6, message: <prose | features/changes/discount/basket.feature>, severity: error}
  ok: false
spec archive discount --yes --skip-tests --json (exit 0):
  diagnostics: []
  ok: true
  recovered: true
  root: {path: <project>, source: nearest}
