name: spec

on:
  pull_request:
  merge_group:
  push:
    branches: [main, master]

permissions:
  contents: read

jobs:
  spec:
    runs-on: ubuntu-latest
    defaults:
      run:
        working-directory: .
    steps:
      - uses: actions/checkout@v7
        with:
          # spec reads every commit of the range.
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          # The automatic cache fails without a package-lock.json in the repository root.
          package-manager-cache: false
      - name: Install
        run: |
          top=$(git rev-parse --show-toplevel)
          has_lock_file() {
            [ -f pnpm-lock.yaml ] || [ -f yarn.lock ] || [ -f bun.lock ] || [ -f bun.lockb ] || [ -f package-lock.json ]
          }
          # Prints the package manager, whether it has a lock file, whether devEngines allows Node, and its version.
          select_manager() {
            node -p '
              const { packageManager, devEngines } = fs.existsSync("package.json") ? require("./package.json") : {};
              const lockFiles = { pnpm: ["pnpm-lock.yaml"], yarn: ["yarn.lock"], bun: ["bun.lock", "bun.lockb"], npm: ["package-lock.json"] };
              const locked = Object.keys(lockFiles).filter((name) => lockFiles[name].some(fs.existsSync));
              const [, name, version] = /^(\w+)@([^+]*)/.exec(packageManager) ?? [];
              const required = [devEngines?.packageManager ?? []].flat().filter(({ name }) => name in lockFiles);
              // corepack reads the version of pnpm or Yarn from packageManager itself, and verifies its hash.
              const declared = name in lockFiles ? [{ name, version: name === "npm" ? version : "" }, ...required] : required;
              const runtimes = [devEngines?.runtime ?? []].flat().map(({ name }) => name);
              const manager = declared.find(({ name }) => locked.includes(name)) ??
                (required[0] || !locked[0] ? declared[0] : { name: locked[0] }) ?? { name: runtimes[0] === "bun" ? "bun" : "npm" };
              [manager.name, locked.includes(manager.name), !runtimes[0] || runtimes.includes("node"), manager.version].join(" ")'
          }
          install_tool() {
            npm install --global --prefix "$RUNNER_TEMP/$1" "$1@$2"
            export PATH="$RUNNER_TEMP/$1/bin:$PATH"
            echo "$RUNNER_TEMP/$1/bin" >> "$GITHUB_PATH"
          }
          for package in "$PWD" "$PWD/acceptance-tests"; do
            [ "$package" = "$PWD" ] || [ -f "$package/package.json" ] || continue
            (
              cd "$package"
              # A member of a workspace is installed where the lock file is, or else where the package manager is declared.
              until has_lock_file || [ "$PWD" = "$top" ]; do cd ..; done
              if ! has_lock_file; then
                [ -f "$package/package.json" ] || exit 0
                cd "$package"
                until grep -Eqs '"(packageManager|devEngines)"' package.json || [ "$PWD" = "$top" ]; do cd ..; done
              fi
              selection=$(select_manager)
              read -r manager is_locked allows_node version <<< "$selection"
              case $manager in
                # Node does not include corepack.
                pnpm | yarn) install_tool corepack latest ;;
                npm) [ -z "$version" ] || install_tool npm "$version" ;;
              esac
              (
                has_lock_file || cd "$package"
                # npm refuses to run if devEngines names only another runtime.
                [ "$allows_node" = true ] || [ "$manager" != npm ] || export npm_config_force=true
                case $manager,$is_locked in
                  pnpm,true) corepack "pnpm${version:+@$version}" install --frozen-lockfile ;;
                  pnpm,false) corepack "pnpm${version:+@$version}" install ;;
                  yarn,true) corepack "yarn${version:+@$version}" install ;;
                  yarn,false) YARN_ENABLE_IMMUTABLE_INSTALLS=false corepack "yarn${version:+@$version}" install ;;
                  bun,true) bun install --frozen-lockfile ;;
                  npm,true) npm ci ;;
                  *) "$manager" install ;;
                esac
              )
              echo "$PWD/node_modules/.bin" >> "$GITHUB_PATH"
              echo "$package/node_modules/.bin" >> "$GITHUB_PATH"
              # Yarn's Plug'n'Play has no such directory.
              if [ -f .pnp.cjs ]; then
                mkdir -p "$RUNNER_TEMP/bin"
                echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
                owner=
                grep -qs '"specsource"' "$package/package.json" || owner=--top-level
                printf '#!/bin/sh\nexec corepack yarn run %s --binaries-only spec "$@"\n' "$owner" > "$RUNNER_TEMP/bin/spec"
                chmod +x "$RUNNER_TEMP/bin/spec"
              fi
            )
          done
      # A project that does not have specsource among its packages gets the standalone executable.
      - name: Find spec
        env:
          SPEC_URL: ${{ vars.SPEC_URL }}
        run: |
          command -v spec && exit
          if [ -z "$SPEC_URL" ]; then
            echo "::error::Add specsource to the devDependencies, or set the variable SPEC_URL to the address of spec-linux-x64."
            exit 1
          fi
          curl --fail --silent --show-error --location --create-dirs --output "$RUNNER_TEMP/bin/spec" "$SPEC_URL"
          chmod +x "$RUNNER_TEMP/bin/spec"
          echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      # On a pull request, HEAD merges it into its base branch as that is now, which is the first parent.
      - name: Find the range
        env:
          BEFORE: ${{ github.event.merge_group.base_sha || github.event.before }}
        run: |
          if [ "$GITHUB_EVENT_NAME" = pull_request ]; then base=$(git rev-parse HEAD^1)
          elif git merge-base --is-ancestor "$BEFORE" HEAD 2>/dev/null; then base=$BEFORE
          else base=$(git rev-parse HEAD); fi
          echo "BASE=$base" >> "$GITHUB_ENV"
      # A squash mixes the zones, and a push or a queue may hold one pull request's proposal beside another's code.
      - name: Verify
        run: |
          if [ "$GITHUB_EVENT_NAME" = pull_request ]; then spec verify --format github --since "$BASE"
          else spec verify --format github --since "$BASE" --squashed; fi
      - name: Summarise
        if: ${{ !cancelled() }}
        run: spec report --format markdown --since "$BASE" >> "$GITHUB_STEP_SUMMARY"
