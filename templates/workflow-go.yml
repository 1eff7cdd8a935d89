- uses: actions/setup-go@v7
  with:
    go-version: stable
