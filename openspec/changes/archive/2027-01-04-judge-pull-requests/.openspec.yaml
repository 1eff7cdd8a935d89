schema: behavior-driven
created: 2027-01-04
quick: CI was green on lost and failing scenarios, while a small fix cost many
  commits.
