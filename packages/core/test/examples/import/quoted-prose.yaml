name: Prints its help
description: |
  ## Why
  People ask for it.
args: [--help]
stdout: usage
