Feature: Stock
  Scenario: Counting
    Given the shelves:
      | item | count |
      | tea  |
