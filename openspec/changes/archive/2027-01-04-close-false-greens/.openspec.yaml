schema: behavior-driven
created: 2027-01-04
