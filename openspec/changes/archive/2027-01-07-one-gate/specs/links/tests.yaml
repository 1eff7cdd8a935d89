# Written by "spec link". Commit it, and do not edit it.
version: 1
# prettier-ignore
links:
  - requirement: A link follows its own test
    scenario: Another test is added to the file
    wording: v2-bf44a1a66d6d
    tests:
      vitest:
        - packages/engine/test/changes/relinking.test.ts > a link that stores its body > rejects an unchanged test for new wording when another test is added
    files: 460b8fbe8878
    bodies:
      packages/engine/test/changes/relinking.test.ts > a link that stores its body > rejects an unchanged test for new wording when another test is added: 3cd394565613.6aa8ca9dd35c
  - requirement: A link follows meaning
    scenario: A URL or a fence changes
    wording: v2-462eba7c6483
    tests:
      vitest:
        - "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > detects an edit: %s"
        - "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > detects an edit: absolute URL"
        - "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > detects an edit: diff sign"
    files: dee3f7500527
    bodies:
      "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > detects an edit: %s": 608bc64f6cb3.61f5b1002b33
      "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > detects an edit: absolute URL": 608bc64f6cb3.61f5b1002b33
      "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > detects an edit: diff sign": 608bc64f6cb3.61f5b1002b33
  - requirement: A link follows meaning
    scenario: Prettier rewrites the spec
    wording: v2-d79a6bcc0418
    tests:
      vitest:
        - "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > ignores formatting: %s"
        - "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > ignores formatting: javascript"
    files: dee3f7500527
    bodies:
      "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > ignores formatting: %s": 27a38342eac8.79f94241c7de
      "packages/core/test/parser/markdown-key.test.ts > the semantic key of Markdown > ignores formatting: javascript": 27a38342eac8.79f94241c7de
