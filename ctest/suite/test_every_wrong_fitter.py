"""Each wrong fitter meets every experiment, and its mistake alone is named."""
from support.fitters import Behaviour, wrong
from support.programs.wrong_fitters import FITTERS


class EveryWrongFitter(Behaviour):
    def test_each_is_named_alone(self):
        for name in FITTERS:
            with self.subTest(name):
                self.assertEqual(self.causes(wrong(name)), [name])

    def test_a_mistake_in_the_classifier_alone_is_named(self):
        for name in ("trains-on-validation-rows", "fit-ignores-frequencies",
                     "boosting-adds-nothing", "nodes-beyond-those-asked", "holdback-unused"):
            with self.subTest(name):
                self.assertEqual(self.causes(wrong(f"{name}:classes")), [name])
