"""Boxes and words in SVG.

There are no ids and no style sheet, as all the pictures of a notebook share one page.
"""

from dataclasses import dataclass
from textwrap import wrap
from xml.etree.ElementTree import Element, SubElement, tostring

from pragt.locale import Message

_LETTER_WIDTH = 0.56  # of a font's size, a little above the mean
_LEADING = 1.25


@dataclass(frozen=True, slots=True)
class Canvas:
    """A place to draw, with an origin of its own."""

    element: Element
    language: str

    @classmethod
    def new(cls, language: str) -> "Canvas":
        root = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "lang": language})
        root.set("font-family", "system-ui, sans-serif")
        return cls(root, language)

    def at(self, x: float, y: float) -> "Canvas":
        return Canvas(self._add("g", transform=f"translate({x:g} {y:g})"), self.language)

    def box(
        self, width: float, height: float, fill: str, edge: str = "none", radius: float = 6
    ) -> None:
        self._add("rect", width=width, height=height, rx=radius, fill=fill, stroke=edge)

    def write(
        self,
        words: Message | str | int,
        x: float,
        y: float,
        ink: str,
        size: int = 12,
        anchor: str = "start",
        bold: bool = False,
    ) -> None:
        """One line, whose middle is at `y`."""
        style = {"font-size": size, "text-anchor": anchor, "font-weight": 700 if bold else 400}
        self._add("text", x=x, y=y + size // 3, fill=ink, **style).text = self.spell(words)

    def paragraph(self, words: Message | str, width: float, ink: str, size: int = 12) -> int:
        """Lines from the origin down. Returns their height."""
        lines = wrap(self.spell(words), int(width / size / _LETTER_WIDTH))
        step = round(size * _LEADING)
        for number, line in enumerate(lines):
            self.write(line, 0, step * number + step // 2, ink, size)
        return step * len(lines)

    def clipped(self, width: float, height: float) -> "Canvas":
        """For words whose width cannot be known, such as a name in any script."""
        return Canvas(self._add("svg", width=width, height=height), self.language)

    def spell(self, words: Message | str | int) -> str:
        return words.text(self.language) if isinstance(words, Message) else str(words)

    def finish(self, width: int, height: int, ground: str, title: str) -> str:
        size = {"width": str(width), "height": str(height)}
        self.element.insert(0, Element("rect", size, rx="10", fill=ground))
        self.element.attrib |= size | {"viewBox": f"0 0 {width} {height}", "aria-label": title}
        return tostring(self.element, encoding="unicode")

    def _add(self, tag: str, **attributes: object) -> Element:
        return SubElement(self.element, tag, {name: str(one) for name, one in attributes.items()})
