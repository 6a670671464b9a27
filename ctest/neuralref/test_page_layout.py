"""neuralref's pages as Chromium shows and prints them, with long and non-Latin names."""
import random
import re
from pathlib import Path

from support.browser import DESK, PHONE, InBrowser
from support.pages import Page, table

FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
PAPER = 717  # the printed width of A4, in CSS pixels
# These differ only in the middle.
INPUTS = [f"temperature of the cooling water at inlet {side} of the second reactor, in Celsius"
          for side in "ABC"] + ["反応器の冷却水の入口における平均温度と圧力の測定値その一",
                                "טמפרטורת מי הקירור 2", "درجة حرارة الماء (مئوية)", "W" * 40]
SITES = [f"Northern production site number {index} of the company" for index in range(4)]
GRADES = [f"quality_grade_given_by_inspector_{index:02}_after_final_review" for index in range(8)]
GRADES += ["最高品質の製品", "איכות גבוהה", "איכות נמוכה"]


class Layout(InBrowser):
    def setUp(self) -> None:
        super().setUp()
        draw = random.Random(1)
        rows: list[list[object]] = [[*INPUTS, "site", "町", "grade", "משקל", "tiny"]]
        for row in range(220):
            x = [draw.gauss(0, 1) for _ in INPUTS]
            x[0] = row % 11 + x[0] / 4
            rows.append([*x[:-1], 1e9 + x[-1], SITES[row % 4], f"東京都{row % 12}区",
                         GRADES[row % 11], -1234567 + x[0] + x[1], 1e-7 * (x[2] + x[3])])
        self.write("names.csv", table(rows))

    def make(self, command: str, *words: object) -> None:
        self.neuralref(command, "names.csv", *words, "--html", "page.html")

    def check_screens(self) -> None:
        for width, script in ((PHONE, True), (DESK, False)):
            self.show("page.html", width, script)
            self.assertEqual(self.browser.execute_script(FAULTS), [], width)

    def check_paper(self) -> None:
        """Every number of every table is printed, and every title is on its plot's sheet."""
        sheets = self.printed("page.html")
        numbers = {cell for rows in Page(self.folder / "page.html").tables for row in rows
                   for cell in row if re.fullmatch(r"-?\d+\.\d+", cell)}
        self.assertGreater(len(numbers), 10)
        self.assertEqual(numbers - set(re.findall(r"-?\d+\.\d+", "".join(sheets))), set())
        headings = {own.text for own in self.browser.find_elements("css selector", "h2, h3")}
        for sheet in sheets:
            self.assertNotIn(sheet.strip().splitlines()[-1].strip(), headings)
            for title, axis in ((" ROC", "specificity"), ("by iterate", "Iterate, over all"),
                                ("Network diagram", "positive weight")):
                self.assertEqual(sheet.count(title) - sheet.count(" ROC and"), sheet.count(axis))
        # Chromium shrinks what is too wide for a sheet, so that would not show above.
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.setEmulatedMedia", {"media": ""})
        self.show("page.html", PAPER + 15)  # with a scroll bar
        self.assertEqual(self.browser.execute_script(FAULTS), [])

    def test_two_layers_and_many_levels(self) -> None:
        self.make("fit", "--y", "grade", "--y", "משקל", "--then-tanh", 2, "--cross-validate", 0)
        self.check_screens()
        labels = [own.text for own in self.browser.find_elements("css selector", ".inputs .end")]
        for side, label in zip("ABC", labels):
            self.assertIn(f"inlet {side} of", label)
        # Two right-to-left names in a list do not change places.
        first, second = (self.browser.find_element("xpath", f"//td/bdi[.='{name}']").rect
                         for name in GRADES[-2:])
        self.assertLess((first["y"], first["x"]), (second["y"], second["x"]))
        self.check_paper()

    def test_boosted_folds_and_their_legends_in_print(self) -> None:
        self.make("fit", "--y", "tiny", "--exclude", "grade", "--boost", 2, "--kfold", 2,
                  "--cross-validate", 0, "--estimates")
        self.check_screens()
        self.check_paper()
        # With all else hidden, whatever is printed in a colour is a legend.
        page = self.folder / "page.html"
        page.write_text(page.read_text().replace(
            "</head>", "<style>body>:not(.diagram),.net{display:none}</style></head>"))
        self.printed("page.html")
        self.run_program("pdftoppm", "-r", 96, "-H", 200, "-singlefile", "page.html.pdf", "sheet")
        for colour in ("0072b2", "d55e00"):
            self.assertTrue(bytes.fromhex(colour) * 5 in (self.folder / "sheet.ppm").read_bytes())

    def test_many_components(self) -> None:
        draw = random.Random(2)
        names = INPUTS + [f"x{index}" for index in range(26)]
        self.write("names.csv", table([names] + [[draw.gauss(0, 1e5) for _ in names]
                                                 for _ in range(50)]))
        self.make("pca")
        self.check_screens()
        self.check_paper()
