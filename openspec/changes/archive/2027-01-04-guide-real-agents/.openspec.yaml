schema: behavior-driven
created: 2027-01-04
quick: Real agents write duplicate steps, and edit code through the shell.
