"""docs/generated/implementations.md is what its command writes today."""
import re
import sys

from support import ROOT, Scratch


def without_what_varies(page: str) -> list[str]:
    """The libraries' cells hold their versions, and LAPACK's choices of signs and tied bases."""
    return [line.rsplit(" | ", 2)[0] if re.match(r"\| (Clause|PCA-|All cases)", line) else line
            for line in page.splitlines()]


class Matrix(Scratch):
    def test_the_page_is_current(self) -> None:
        fresh = self.run_program(sys.executable,
                                 ROOT / "ctest/repo/traceability/implementations.py")
        committed = (ROOT / "docs/generated/implementations.md").read_text()
        self.assertIn("| NET-TANH | core |", fresh.stdout)
        self.assertEqual(without_what_varies(committed), without_what_varies(fresh.stdout))
