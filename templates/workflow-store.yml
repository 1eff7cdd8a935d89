- name: Check out the store
  uses: actions/checkout@v7
  with:
    repository: ${{ vars.SPEC_STORE_REPOSITORY }}
    token: ${{ secrets.SPEC_STORE_TOKEN || github.token }}
    path: .spec-store
    fetch-depth: 0
    persist-credentials: false
- name: Name the store
  run: |
    echo .spec-store >> "$GITHUB_WORKSPACE/.git/info/exclude"
    echo "SPEC_STORE=$GITHUB_WORKSPACE/.spec-store" >> "$GITHUB_ENV"
