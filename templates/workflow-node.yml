# The packages were installed with the version in devEngines, which is too old for spec.
- uses: actions/setup-node@v7
  with:
    node-version: 26
    package-manager-cache: false
