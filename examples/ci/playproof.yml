# Checks a game on GitHub Actions, and compares it with the commit before.
# Save it as .github/workflows/playproof.yml in the game's repository, and set the values of `env`.
name: Playproof

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # Playproof is not on PyPI. Set this repository variable, or write the value here: a git URL in
  # pip's form (git+URL@COMMIT), or the path of a checkout in this repository, such as a submodule.
  PLAYPROOF_SOURCE: ${{ vars.PLAYPROOF_SOURCE }}
  # Any target of `playproof check`.
  GAME: game.py
  # A file for --promises, if the game needs one.
  PROMISES: ""

jobs:
  check:
    # This image has Chrome, which readouts need.
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
          submodules: true
          persist-credentials: false

      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"

      - name: Install Playproof
        run: |
          case "${PLAYPROOF_SOURCE:?Set it to a git URL or a checkout of Playproof}" in
            git+*) pip install "playproof[all] @ $PLAYPROOF_SOURCE" ;;
            *) pip install "$(realpath -e "$PLAYPROOF_SOURCE")[all]" ;;
          esac

      # For a pull request, that is the tip of its base branch. It may fail, or have no game yet.
      - name: Check the commit before
        run: |
          if git worktree add --detach "$RUNNER_TEMP/before" HEAD^; then
            cd "$RUNNER_TEMP/before"
            playproof check "$GAME" ${PROMISES:+--promises "$PROMISES"} --json > ../before.json || true
          fi

      # Any verdict but `pass` fails the job.
      - name: Check the game
        run: |
          against=()
          if [ -s "$RUNNER_TEMP/before.json" ]; then
            against=(--against "$RUNNER_TEMP/before.json")
          fi
          playproof check "$GAME" ${PROMISES:+--promises "$PROMISES"} "${against[@]}" --report playproof-report

      - name: Show the summary
        if: ${{ !cancelled() }}
        run: |
          if [ -f playproof-report/report.md ]; then
            cat playproof-report/report.md
          else
            echo "Playproof gave no verdict. The job's log says why."
          fi >> "$GITHUB_STEP_SUMMARY"

      - name: Keep the report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: playproof-report
          path: playproof-report
