Feature: Gift cards
  Scenario: Not written yet

  Scenario Outline: No rows yet
    Given a card worth <euros> euros
    Examples:
      | euros |

  Rule: Gift cards
    Scenario: A slip
      Givn a card
      Then it can be spent
