# Cases for the greeter.

- name: Greets by name # the first one written
  description: The name comes from the arguments.
  args: [Ada]
  env: &english
    LANG: en
  stdout: Hello, Ada

# No name, so its arguments name it.
- args: [--shout, Ada]
  tags: [loud]
  env:
    <<: *english
    VOLUME: 11
  stdout: "HELLO\n  \nADA\n\n"
