# Sourced by the other scripts: finds Python, and defines `prepare`, which sets up .venv.
root=$(cd "$(dirname "$0")/.." && pwd)
bin="$root/.venv/bin"

prepare() {
  for python in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      "$python" "$root/scripts/prepare.py" "$@"
      return
    fi
  done
  echo "Playproof needs Python 3.11 or newer. Install it, or name it in PYTHON." >&2
  exit 2
}
