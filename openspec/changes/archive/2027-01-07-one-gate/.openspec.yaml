schema: behavior-driven
created: 2027-01-07
quick: archive, the stop hook and CI accept different work, and some accept work
  that proves nothing.
