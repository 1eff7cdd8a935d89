schema: behavior-driven
created: 2027-01-04
quick: A team with specs and history needs a green first day.
