"""Private: builds the static site and serves it locally."""
