name: Refuses nobody
args: []
stderr: Name somebody.
exit_code: 2
---
# Reads a pipe.
args: ['-']
stdin: Ada
stdout: Hello, Ada
