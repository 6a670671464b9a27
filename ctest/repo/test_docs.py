"""The manual's links lead somewhere."""
import re
import unittest
from urllib.parse import unquote

from support import ROOT, Scratch
from support.checkout import FOLDERS


def prose_of(path):
    return re.sub(r"(?ms)^ *```.*?^ *```$", "", path.read_text())


def anchors_of(path):
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"(?m)^#+ (.*)$", prose_of(path))}


def broken_links(path):
    text = re.sub(r"(?s)\$\$.*?\$\$|`[^`\n]*`|\$[^$\n]*\$", "", prose_of(path))
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", text):
        file, _, anchor = unquote(link).partition("#")
        target = path.parent / file if file else path
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            yield link


class Links(Scratch):
    def test_relative_links_lead_to_a_file_and_a_heading(self):
        pages = [*ROOT.glob("*.md"), *(page for folder in FOLDERS
                                       for page in (ROOT / folder).rglob("*.md"))]
        broken = [f"{page.relative_to(ROOT)}: {link}"
                  for page in pages for link in broken_links(page)]
        self.assertEqual(broken, [])

    def test_a_broken_link_is_seen(self):
        page = self.write("page.md", "# A: b\n[x](#a-b) [`y`](gone.md) [z](page.md#c) [w](ftp://a)")
        self.assertEqual(list(broken_links(page)), ["gone.md", "page.md#c"])


if __name__ == "__main__":
    unittest.main()
