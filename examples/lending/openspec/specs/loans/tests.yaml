# Written by "spec link". Commit it, and do not edit it.
version: 1
links:
  - requirement: Due date
    scenario: A loan falls due
    wording: f78b6081113f
    tests:
      pytest:
        - tests/test_lending.py > test_a_loan_is_due_after_two_weeks
    files: 864acc92a952
  - requirement: Fines
    scenario: A late book costs 2 a day
    wording: ea41ab18a779
    tests:
      pytest:
        - tests/test_lending.py > test_each_late_day_costs_two
    files: 864acc92a952
  - requirement: Fines
    scenario: The fine is capped
    wording: d62a96495a8f
    tests:
      pytest:
        - tests/test_lending.py > test_the_fine_is_capped
    files: 864acc92a952
