# Written by "spec link". Commit it, and do not edit it.
version: 1
# prettier-ignore
links:
  - requirement: A change is ready only when it is proved
    scenario: A change breaks a scenario that it does not touch
    wording: v2-685c3f710164
    tests:
      vitest:
        - packages/engine/test/changes/report-readiness.test.ts > a change is ready only after its whole suite has passed on the current code
    files: 09ac0785ae28
  - requirement: Secrets are masked
    scenario: A failing step prints a token
    wording: v2-921489d9c3b3
    tests:
      vitest:
        - packages/engine/test/runners/mask-output.test.ts > a secret that a failing step prints is masked in the terminal, the stored results and the reports
    files: a2e9025f8618
    bodies:
      packages/engine/test/runners/mask-output.test.ts > a secret that a failing step prints is masked in the terminal, the stored results and the reports: 929b23002328.803ed4ffa65f
