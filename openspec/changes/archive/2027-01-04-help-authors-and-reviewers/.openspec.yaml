schema: behavior-driven
created: 2027-01-04
quick: Authors type steps blind, and reviewers cannot tell whether a change is ready.
