schema: behavior-driven
created: 2027-01-07
quick: A linked scenario must agree with the user's own test command, under the
  latest release of every runner.
