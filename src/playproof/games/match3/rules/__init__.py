"""The rules, as both the page and the bots play them."""
