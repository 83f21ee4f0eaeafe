"""One report, in each of its forms. Text from a game stays text in all of them."""
