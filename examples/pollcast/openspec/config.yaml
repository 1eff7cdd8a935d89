schema: behavior-driven

context: |
  PollCast is a server-rendered Express app. Polls are kept in one JSON file. A voter is known by an email address.
