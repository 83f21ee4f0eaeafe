"""Private: what every game is built from. It knows no game, browser or command line."""
