"""One module for each family of pictures.

Each has `pictures()`, which maps a name (without `drawn-`) to the shapes of that picture.
"""
