# Written by "spec link". Commit it, and do not edit it.
version: 1
links:
  - requirement: Secrets are masked
    scenario: A failing step prints a token
    wording: v2-921489d9c3b3
    tests:
      vitest:
        - packages/engine/test/runners/mask-output.test.ts > a secret that a failing step prints is masked in the terminal, the stored results and the reports
    files: a2e9025f8618
    bodies:
      packages/engine/test/runners/mask-output.test.ts > a secret that a failing step prints is masked in the terminal, the stored results and the reports: 929b23002328.803ed4ffa65f
