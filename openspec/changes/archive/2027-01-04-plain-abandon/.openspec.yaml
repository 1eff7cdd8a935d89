schema: behavior-driven
created: 2027-01-04
quick: The scenario expected a text that it never set up.
