- args: [a]
  stdout: fine
- args: [b]
  exit_code: never
