schema: behavior-driven
created: 2027-01-04
quick: status, view and apply gave different answers to what is next, and status
  called a broken seal sealed.
