schema: behavior-driven

context: |
  specsource is a TypeScript command-line tool, `spec`. Its scenarios run the built command in a new git repository.

acceptance:
  runners:
    vitest: { use: vitest, command: [vitest, --mode=linked] }
  cases:
    command: [node, "{root}/dist/spec.cjs"]
    timeout: 60
