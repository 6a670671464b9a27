"""The ids of the spec's clauses, and each case with its topic."""
import re

import yaml

from support import ROOT

CLAUSES = {clause for page in ROOT.glob("spec/[0-9]*.md")
           for clause in re.findall(r"(?m)^## ([^:]+):", page.read_text())}
CASES = [(path.relative_to(ROOT / "cases").parts[0], case)
         for path in ROOT.glob("cases/**/*.yaml")
         for case in yaml.load(path.read_text(), yaml.CBaseLoader)["cases"]]
