# Owned by the billing team.
@billing
Feature: Refunds
  A customer gets money back for what they return.

  Background: A paid order
    Given an order of 40 euros

  # The commonest case.
  @smoke # runs on every push
  Scenario: A full refund
    Nothing has been used.

    When everything is returned
    # Shipping is included.
    Then the customer is told:
      """text
      You get 40 euros back.
      """

  @policy
  Rule: Late returns
    The shop SHALL refuse a return after 30 days.

    Background:
      Given the parcel has arrived

    Scenario Outline: After <days> days
      When it is returned after <days> days
      Then the refund is <verdict>

      @edge
      Examples: Around the limit
        | days | verdict |
        | 30   | paid    | # the last day
        | 31   | refused |
