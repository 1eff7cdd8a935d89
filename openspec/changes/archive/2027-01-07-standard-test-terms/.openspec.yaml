schema: behavior-driven
created: 2027-01-07
quick: Messages and specs say passing and failing, not green and red.
