schema: behavior-driven

guard:
  zones: two

acceptance:
  runners:
    pytest: { use: pytest }
