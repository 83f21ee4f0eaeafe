"""The full-screen illustrations: the title, the dreams, the endings and the ward."""

from PIL.Image import Image

from tools.village.pictures import (
    bench,
    childhood,
    dreams,
    face,
    family,
    held,
    jar,
    kitchen,
    shelf,
    title,
    wall,
    window,
)


def pictures() -> dict[str, Image]:
    return {
        "title": title.title(),
        "dream-ride": childhood.ride(),
        "dream-quilts": childhood.quilts(),
        "dream-funeral": dreams.funeral(),
        "dream-sink": dreams.sink(),
        "dream-desk": dreams.desk(),
        "dream-hem": dreams.hem(),
        "wall": wall.wall(is_she_hiding=False),
        "wall-hiding": wall.wall(is_she_hiding=True),
        "jar": jar.jar(),
        "shelf": shelf.shelf(),
        "bench": bench.bench(),
        "family": family.family(),
        "chart": held.chart(),
        "phone": held.phone(heard=False),
        "phone-heard": held.phone(heard=True),
        "kitchen": kitchen.kitchen(),
        "window": window.window(),
        "face-smile": face.smile(),
        "face-tired": face.tired(),
    }
