"""What the web host and the pygame host share, since both run games that know nothing of us.

The pygame host runs in the game's own Python, so this needs only the standard library of 3.10.
"""
