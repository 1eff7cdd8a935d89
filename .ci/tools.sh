# Installs the tools that .ci/run and .ci/full need, each group in a background job. Source it in the repository's root.
# CI_TOOLS_DIRECTORY names a directory to install into and reuse. The default is a temporary one, deleted on exit.
# shellcheck shell=bash

export NO_COLOR=1
temporary_directory=$(mktemp -d)
export CI_TOOLS_DIRECTORY=${CI_TOOLS_DIRECTORY:-$temporary_directory/tools}
mkdir -p "$CI_TOOLS_DIRECTORY/bin"
CI_TOOLS_DIRECTORY=$(realpath "$CI_TOOLS_DIRECTORY")

declare -A job_pids=()

clean_up() {
  for pid in "${job_pids[@]}"; do kill -- "-$pid" 2>/dev/null || true; done
  wait
  rm -rf "$temporary_directory"
}
trap clean_up EXIT

# Usage: run_step COMMAND...
run_step() {
  echo "[${SECONDS} s] $*"
  "$@"
}

# Usage: start_job NAME COMMAND...
# Job control gives the job its own process group, so that clean_up also stops its child processes.
start_job() {
  set -m
  "${@:2}" >"$temporary_directory/$1.log" 2>&1 </dev/null &
  job_pids[$1]=$!
  set +m
}

# Usage: wait_for_jobs [NAME...]
# Waits for the named jobs, or for all. If one failed, prints its log and exits with its exit code.
wait_for_jobs() {
  local name exit_code
  (($#)) || set -- "${!job_pids[@]}"
  for name; do
    exit_code=0
    wait "${job_pids[$name]}" || exit_code=$?
    unset "job_pids[$name]"
    if ((exit_code)); then
      cat "$temporary_directory/$name.log" >&2
      echo "Job \"$name\" failed with exit code $exit_code." >&2
      exit "$exit_code"
    fi
  done
}

# Usage: install_once NAME INSTALLER PACKAGE...
# Calls INSTALLER with the prefix $CI_TOOLS_DIRECTORY/NAME, unless that prefix already has exactly these packages.
install_once() {
  local prefix=$CI_TOOLS_DIRECTORY/$1
  [[ -f $prefix/.installed && $(<"$prefix/.installed") == "${*:3}" ]] && return
  rm -rf "$prefix"
  "$2" "$prefix" "${@:3}"
  echo "${*:3}" >"$prefix/.installed"
}

# Each prefix has its own package cache, because concurrent micromamba processes would wait for the lock on a shared one.
install_conda_packages() {
  CONDA_PKGS_DIRS=$temporary_directory/conda-${1##*/} \
    micromamba create --quiet --yes --prefix "$1" --channel conda-forge "${@:2}"
}

install_npm_packages() {
  npm install --no-audit --no-fund --ignore-scripts --prefix "$1" "${@:2}"
}

# Usage: install_debian_package PACKAGE PROGRAM
# apt-get fails while another instance runs, so the jobs share a lock.
install_debian_package() {
  command -v "$2" && return
  (
    flock 9
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$1"
  ) 9>"$CI_TOOLS_DIRECTORY/apt.lock"
}

# Usage: link_programs NAME PROGRAM...
# Only these programs go on the PATH: a conda prefix also has its own python, openssl and others.
link_programs() {
  local program
  for program in "${@:2}"; do ln -sf "../$1/bin/$program" "$CI_TOOLS_DIRECTORY/bin/$program"; done
}

install_shells() {
  install_once shells install_conda_packages zsh=5.9 fish=4.6.0
  link_programs shells zsh fish
}

install_python_tools() {
  install_once python install_conda_packages behave=1.3.3 pytest=9.1.1 pytest-bdd=7.3.0 pytest-cov=7.1.0 \
    pytest-rerunfailures=16.6.1 pytest-xdist=3.8.0 pre-commit=4.7.0
  link_programs python behave pytest pre-commit
}

install_native_tools() {
  install_once native install_conda_packages actionlint=1.7.12 lefthook=2.1.4 nvim=0.12.2 powershell=7.6.6
  link_programs native actionlint lefthook nvim
  # The prefix's bin/pwsh is a wrapper that resolves a path from $0, so it fails through a symlink.
  ln -sf ../native/powershell/pwsh "$CI_TOOLS_DIRECTORY/bin/pwsh"
}

install_compilers() {
  install_once compilers install_conda_packages go-nocgo=1.26.3 rust=1.96.0
  link_programs compilers go cargo rustc rustdoc
}

install_javascript_tools() {
  install_once javascript install_npm_packages jest@30.5.2 @playwright/test@1.66.1 husky@9.1.7 simple-git-hooks@2.14.0 \
    prettier@3.10.3 eslint@10.17.0 @eslint/js@10.0.1
}

install_chromium() { install_debian_package chromium chromium; }

install_firefox() {
  install_once firefox install_conda_packages firefox=157.0
  link_programs firefox firefox
  # Playwright 1.66 sends the command emulation.setMediaFeaturesOverride for every page, and Firefox 157 rejects it.
  install_once firefox-playwright install_npm_packages playwright-core@1.64.1
}

install_package_managers() {
  install_once npm install_npm_packages npm@12.2.3
  install_once corepack install_npm_packages corepack@0.36.0
}

install_agents() {
  install_debian_package bubblewrap bwrap
  # shellcheck disable=SC2046
  install_once agents install_npm_packages $(node -p \
    'Object.entries(require("./test/agents/package.json").dependencies).map((entry) => entry.join("@")).join(" ")')
}

# Usage: start_installs GROUP...
start_installs() {
  local group
  for group; do start_job "$group" "install_$group"; done
}
