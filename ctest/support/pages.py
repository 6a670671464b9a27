"""Reads the pages that neuralref writes, without a browser."""
import csv
import io
from html.parser import HTMLParser
from pathlib import Path
from typing import Iterable

from support import Scratch

MARKUP = {"html", "head", "meta", "title", "style", "body", "h1", "h2", "h3", "p", "pre", "div",
          "span", "i", "b", "bdi", "table", "caption", "thead", "tbody", "tr", "th", "td", "figure",
          "figcaption", "footer", "svg", "g", "path", "circle", "rect", "text", "dl", "dt", "dd",
          "ol", "template", "script", "label", "input", "select", "button"}


class Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.tags: list[tuple[str, dict[str, str]]] = []
        self.texts: list[str] = []
        self.tables: list[list[list[str]]] = []
        self.in_cell = False
        self.source = path.read_text()
        self.feed(self.source)
        self.text = "".join(self.texts)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.append((tag, {name: value or "" for name, value in attrs}))
        if tag == "table":
            self.tables.append([])
        elif tag == "tr":
            self.tables[-1].append([])
        elif tag in ("th", "td"):
            self.tables[-1][-1].append("")
            self.in_cell = True

    def handle_endtag(self, tag: str) -> None:
        self.in_cell &= tag not in ("th", "td")

    def handle_data(self, data: str) -> None:
        self.texts.append(data)
        if self.in_cell:
            self.tables[-1][-1][-1] += data

    def figures(self) -> list[str]:
        return [own["aria-label"] for _, own in self.tags if "aria-label" in own]

    def count(self, kind: str) -> int:
        return sum(own.get("class") == kind for _, own in self.tags)

    def edges(self) -> int:
        return self.count("edge")

    def facts(self) -> dict[str, str]:
        """The tables of names and values at the top."""
        return {row[0].strip(): row[1] for rows in self.tables[:2] for row in rows}

    def records(self, corner: str) -> dict[str, dict[str, str]]:
        """The cells by row and column, over all the tables with that first header."""
        found: dict[str, dict[str, str]] = {}
        for head, *rows in self.tables:
            for row in rows if head[0] == corner else []:
                found.setdefault(row[0], {}).update(zip(head[1:], row[1:]))
        return found


def table(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


class Paged(Scratch):
    def page(self, *words: object) -> Page:
        """Runs neuralref, and checks that its page links to nothing and holds only known markup."""
        self.neuralref(*words, "--html", "page.html")
        page = Page(self.folder / "page.html")
        self.assertLessEqual({tag for tag, _ in page.tags}, MARKUP)
        self.assertLessEqual([tag for tag, _ in page.tags].count("script"), 1)
        for _, attributes in page.tags:
            self.assertFalse([name for name in attributes
                              if name in ("src", "href") or name.startswith("on")])
            self.assertNotRegex(attributes.get("d", ""), "nan|inf|null")
        return page
