schema: behavior-driven
created: 2027-01-07
quick: The spec knows nothing about the code, so nobody can tell which
  requirements a diff affects or which changed code no scenario executes.
