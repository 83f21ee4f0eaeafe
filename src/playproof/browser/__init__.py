"""Private: the only code that touches `js` and `pyodide`."""
