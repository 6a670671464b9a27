"""Opens the pages that a test wrote in headless Chromium, on a screen or on paper."""
import base64
import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from support import Scratch

PHONE = 390
DESK = 1200


class InBrowser(Scratch):
    """One browser, `self.browser`, serves all the tests of a class."""

    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium") or ""
        for flag in ("--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
                     "--disable-background-networking", "--disable-component-update",
                     "--disable-sync", *["--no-sandbox"] * (os.geteuid() == 0)):
            options.add_argument(flag)
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                       options=options)
        cls.addClassCleanup(cls.browser.quit)

    def show(self, name, width=DESK, script=True):
        """Loads a page of the scratch folder on a screen of that width."""
        self.browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": not script})
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": 900, "deviceScaleFactor": 1, "mobile": False})
        self.browser.get((self.folder / name).as_uri())
        self.assertEqual(self.browser.get_log("browser"), [])

    def printed(self, name):
        """Prints a page on A4 to NAME.pdf, with the default settings. Gives each sheet's text."""
        self.show(name)
        pdf = self.browser.execute_cdp_cmd("Page.printToPDF",
                                           {"paperWidth": 8.27, "paperHeight": 11.69})
        self.write(f"{name}.pdf", base64.b64decode(pdf["data"]))
        return self.run_program("pdftotext", "-layout", f"{name}.pdf", "-").stdout.split("\f")[:-1]
