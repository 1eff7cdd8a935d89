schema: behavior-driven
created: 2027-01-04
quick: Prose scenarios could not be proved, and this product's own merge and
  fault rules were in no spec.
