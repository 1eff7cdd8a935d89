schema: behavior-driven
created: 2027-01-04
quick: Teams keep several projects in one repository, and share specs between
  repositories.
