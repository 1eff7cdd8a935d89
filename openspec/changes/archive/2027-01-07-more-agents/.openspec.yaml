schema: behavior-driven
created: 2027-01-07
quick: OpenSpec 2.4.2 accepts 87 agent ids, and init rejected 48 of them.
