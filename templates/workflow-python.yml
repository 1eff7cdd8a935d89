- uses: actions/setup-python@v7
  with:
    python-version: "3.x"
- name: Install Python packages
  run: |
    if [ -f uv.lock ]; then pipx run uv sync --all-groups --all-extras
    else python -m venv .venv; fi
    echo '*' > .venv/.gitignore
    export VIRTUAL_ENV="$PWD/.venv" PATH="$PWD/.venv/bin:$PATH"
    echo "$VIRTUAL_ENV/bin" >> "$GITHUB_PATH"
    python -m pip --version || python -m ensurepip
    for file in requirements*.txt requirements/*.txt acceptance-tests/requirements*.txt; do
      if [ -f "$file" ]; then python -m pip install -r "$file"; fi
    done
    if [ -f poetry.lock ]; then pipx run poetry install --no-interaction
    elif [ -f pdm.lock ]; then pipx run pdm install
    elif [ ! -f uv.lock ] && { [ -f setup.py ] || grep -qs '^\[project\]' pyproject.toml; }; then
      python -m pip install --editable '.[dev,test,tests]'
    fi
    python -m pip install 'behave>=1.3' pytest
