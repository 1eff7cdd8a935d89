- name: Install Chromium
  run: |
    if command -v playwright > /dev/null; then playwright install --with-deps chromium
    else corepack yarn playwright install --with-deps chromium; fi
