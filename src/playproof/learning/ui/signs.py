"""What both learning games have on their first screen."""

from htpy import Element, p, span

from playproof.catalog import CHILDRENS_HOME

HOME = f"../{CHILDRENS_HOME}/"


def offline_sign() -> Element:
    """The stylesheet shows whichever is so."""
    return p(".offline")[span(".kept")["没网也能玩"], span(".keeping")["还没存好，没网时玩不了"]]
