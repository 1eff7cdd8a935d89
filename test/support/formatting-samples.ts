// Markdown that Prettier rewrites, and edits that change meaning.

export const formatFence = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;

/** By name: a text, and the output of Prettier's defaults for it. test/external-tools verifies each output. */
export const FORMATTING_SAMPLES = {
  emphasis: ['It is *not* __due__.', 'It is _not_ **due**.'],
  'list markers': ['* a\n    + b\n* c', '- a\n  - b\n- c'],
  'list numbers': ['1) a\n2) b\n5) c', '1. a\n2. b\n3. c'],
  checkbox: ['- [X] a', '- [x] a'],
  whitespace: ['a   b\n   c', 'a b\nc'],
  table: ['|a|b|\n|-|-:|\n|`c`|d|', '| a   |   b |\n| --- | --: |\n| `c` |   d |'],
  'link title': ["[a](</b> 'c')", '[a](/b "c")'],
  javascript: [
    formatFence('js', "vote({'a':.50}, x=>a&&(b&&c)) // once"),
    formatFence('js', 'vote({ a: 0.5 }, (x) => a && b && c); // once'),
  ],
  typescript: [formatFence('ts', "type A={a:|'b'|('c'),d:1}"), formatFence('ts', 'type A = { a: "b" | "c"; d: 1 };')],
  enum: [formatFence('ts', 'enum A{"b"}\ntype C=|A'), formatFence('ts', 'enum A {\n  b,\n}\ntype C = A;')],
  jsx: [formatFence('tsx', "<a b='c'>\n  d\n</a>"), formatFence('tsx', '<a b="c">d</a>')],
  json: [formatFence('json', '{"a":[1,\n2]}'), formatFence('json', '{ "a": [1, 2] }')],
  yaml: [formatFence('yaml', "a:\n- 'b'   # c\n- {d: 1}"), formatFence('yaml', 'a:\n  - "b" # c\n  - { d: 1 }')],
  css: [
    formatFence('css', "a{color:#FFF;margin:.5em;content:'b'}"),
    formatFence('css', 'a {\n  color: #fff;\n  margin: 0.5em;\n  content: "b";\n}'),
  ],
  graphql: [formatFence('graphql', '{a(b:1){c,d}}'), formatFence('graphql', '{\n  a(b: 1) {\n    c\n    d\n  }\n}')],
  html: [formatFence('html', "<img src='a'>"), formatFence('html', '<img src="a" />')],
  markdown: [formatFence('md', '* *a*'), formatFence('md', '- _a_')],
};

const formatFenceEdit = (language, before, after) => [before, after].map((code) => formatFence(language, code));

/** By name: a text before and after an edit. */
export const SEMANTIC_EDITS = {
  'absolute URL': ['[a](https://example.com/login)', '[a](https://example.com/admin)'],
  'root-relative URL': ['[a](/login)', '[a](/admin)'],
  'relative URL': ['[a](../login/a.md)', '[a](../admin/a.md)'],
  'image URL': ['![a](a.png)', '![a](b.png)'],
  'link definition': ['[a]\n\n[a]: /login', '[a]\n\n[a]: /admin'],
  'word boundary': ['now here', 'nowhere'],
  strikethrough: ['is not due', 'is ~~not~~ due'],
  'list nesting': ['- a\n  - b', '- a\n- b'],
  'list start': ['1. Alice', '2. Alice'],
  'table column': ['| a | b |\n| - | - |\n| c | |', '| a | b |\n| - | - |\n| | c |'],
  'excess table cell': ['| a |\n| - |\n| `b|c` |', '| a |\n| - |\n| `b|d` |'],
  'spaces in inline code': ['`a  b`', '`a b`'],
  'quotes in inline code': ["`'a'`", '`"a"`'],
  'comment in inline code': ['`<!-- a -->`', '`<!-- b -->`'],
  'diff sign': formatFenceEdit('diff', '+ admin', '- admin'),
  'character class': formatFenceEdit('', '[^0-9]', '[^a-z]'),
  'Python indentation': formatFenceEdit('python', 'if a:\n  b\n  c', 'if a:\n  b\nc'),
  'call argument': formatFenceEdit('js', 'a[b](7)', 'a[b](14)'),
  'operator precedence': formatFenceEdit('js', '(a || b) && c', 'a || b && c'),
  'statement order': formatFenceEdit('js', 'a(); b()', 'b(); a()'),
  'spaces in a string': formatFenceEdit('ts', 'a("b  c")', 'a("b c")'),
  'script comment': formatFenceEdit('js', 'a() // 1', 'a() // 2'),
  'invalid script': formatFenceEdit('js', 'a(... 1', 'a(... 2'),
  'JSON type': formatFenceEdit('json', '{"a": 1}', '{"a": "1"}'),
  'JSON 64-bit id': formatFenceEdit('json', '[9007199254740992]', '[9007199254740993]'),
  'YAML nesting': formatFenceEdit('yaml', 'a:\n  b: 1', 'a:\nb: 1'),
  'YAML type': formatFenceEdit('yaml', 'a: true', 'a: "true"'),
  'YAML version number': formatFenceEdit('yaml', 'a: 1.10', 'a: 1.1'),
  'CSS selector': formatFenceEdit('css', 'a.b {}', 'a .b {}'),
};
