# yaml-language-server: $schema=config.schema.json
schema: behavior-driven

verify:
  # Application code must come with a change that is started or archived.
  require_change: true

# Under acceptance, commands that must pass too:
#   checks:
#     - [npm, run, typecheck]

# Every brief repeats this, so keep it short.
# context: |
#   A polling site in TypeScript. Participants are known by their email address.

# rules:
#   specs:
#     - Say "participant", not "user".
