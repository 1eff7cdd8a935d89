- uses: oven-sh/setup-bun@v2
  with:
    bun-version: latest
