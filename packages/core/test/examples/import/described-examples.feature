Feature: Shipping
  Scenario Outline: By weight
    When a parcel weighs <kg> kg
    Then it costs <euros> euros

    Examples: Letters
      These prices are set by the post office.
      | kg | euros |
      | 1  | 4     |
