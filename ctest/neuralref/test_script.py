"""`neuralref fit --script`: a launch script gives the model that the same options give."""
import random
import unittest

from support import Scratch
from support.jmp_writer import Column, write_jmp

ROLES = "Y( :y ), X( :a, :dose rate )"
COLUMNS = ["--y", "y", "--x", "a", "--x", "dose rate"]


class Scripted(Scratch):
    def setUp(self):
        super().setUp()
        draw = random.Random(5)
        lines = ['y,kind,a,dose rate,"size, (cm)",grade,count,part,Validation']
        for row in range(48):
            a, dose = draw.gauss(0, 1), draw.expovariate(1)
            y = abs(a) - 0.8 - dose + draw.gauss(0, 0.3)
            lines.append(f"{y:.3f},{'uv'[y > -1]},{a:.3f},{'' if row == 7 else round(dose, 3)},"
                         f"{draw.random():.3f},{row % 5},{1 + row % 2},{row % 4},{row % 3}")
        self.write("data.csv", "\n".join(lines) + "\n")

    def fit(self, *words, status=0):
        return self.neuralref("fit", "data.csv", "--cross-validate", 0, "--threads", 1, *words,
                              status=status)

    def scripted(self, script, *words, status=0):
        self.write("fit.jsl", script)
        return self.fit("--script", "fit.jsl", "--model", "scripted.json", *words, status=status)

    def typed(self, *words):
        """A launch passes over a column of sets that it does not name."""
        named = "Validation" in words
        self.fit(*words, *([] if named else ["--exclude", "Validation"]), "--model", "typed.json")

    def assert_means(self, script, options, beside=()):
        done = self.scripted(script, *beside)
        self.typed(*options, *beside)
        self.assertEqual(self.read_json("scripted.json"), self.read_json("typed.json"), script)
        return done

    def assert_refused(self, script, *messages, beside=()):
        done = self.scripted(script, *beside, status=1)
        for message in messages:
            self.assertIn(message, done.stderr)
        self.assertFalse((self.folder / "scripted.json").exists())


class Settings(Scripted):
    def test_each_setting_is_its_option_and_changes_the_model(self):
        self.fit(*COLUMNS, "--exclude", "Validation", "--model", "plain.json")
        for settings, options in (
                ("Freq( :count ), Go", "--freq count"),
                ("Informative Missing( 1 ), Go", "--informative-missing"),
                ("Missing Value Coding( 1 ), Go", "--informative-missing"),
                ("Fit( NTanH( 3 ) ), Set Random Seed( 4000000000 )", "--seed 4000000000"),
                ('Validation Method( "Holdback", 0.5 ), Go', "--holdback 0.5"),
                ("Validation Method( KFold, 3 ), Go", "--kfold 3"),
                ('Validation Method( "KFold" ), Go', "--kfold 5"),
                ("Validation( :Validation ), Go", "--validation-column Validation"),
                ("Validation Method( :part ), Go", "--validation-column part"),
                ("Fit( NLinear( 1 ) )", "--linear 1"),
                ("Fit( NGaussian( 1 ), NTanH( 2 ), NTanH2( 0 ) )", "--tanh 2 --gaussian 1"),
                ("N Boost( 3 ), Fit( Learning Rate( 0.5 ) )", "--boost 3 --learning-rate 0.5"),
                ('Fit( Penalty Method( "Absolute" ) )', "--penalty absolute"),
                ('Fit( Penalty Method( "Weight Decay" ) )', "--penalty weight-decay"),
                ('Fit( Penalty Method( "NoPenalty" ) )', "--penalty none"),
                ("Fit( Robust Fit( 1 ) )", "--robust"),
                ("Transform Covariates( 0 ), Fit( Transform Covariates )",
                 "--transform-covariates"),
                ("Fit( Number of Tours( 8 ) )", "--tours 8")):
            with self.subTest(settings):
                self.assert_means(f"Neural( {ROLES}, {settings} );", [*COLUMNS, *options.split()])
                self.assertNotEqual(self.read_json("scripted.json"), self.read_json("plain.json"))

    def test_settings_that_are_off_give_the_default_holdback_whatever_the_columns_are_named(self):
        done = self.assert_means(
            f"Neural( {ROLES}, Informative Missing( 0 ), Fit( NTanH( 3 ), Robust Fit( 0 ), "
            "N Boost( 0 ), Learning Rate( 0.2 ) ) )", [*COLUMNS, "--holdback", 0.3333])
        self.assertIn('"Learning Rate" has no effect without N Boost', done.stderr)

    def test_the_second_layer_reads_the_inputs(self):
        self.scripted(f"Neural( {ROLES}, Fit( NTanH( 1 ), NLinear2( 1 ), NGaussian2( 2 ) ) )")
        model = self.read_json("scripted.json")
        layers = model.get("model", model)["hidden"]
        self.assertEqual([sorted(layer["activations"]) for layer in layers],
                         [["gaussian", "gaussian", "linear"], ["tanh"]])

    def test_names_ignore_case_and_spaces_and_columns_have_many_spellings(self):
        for size in (':"size, (cm)"n', ':Name( "size, (cm)" )', 'Column( dt, "size, (cm)" )'):
            self.assert_means(
                f"\ufeff// launch\r\nNEURAL( response( {{:Y, kind}} ), /* all */ factor( dt:A,\r\n"
                f":DoseRate, {size} ), fit( n tan h( 2 ) ) )",
                [*COLUMNS, "--y", "kind", "--x", "size, (cm)", "--tanh", 2, "--holdback", 0.3333])

    def test_messages_to_the_platform_and_to_columns(self):
        done = self.assert_means(
            'Names Default To Here( 1 );\ndt = Open( "elsewhere.jmp" );\n'
            ':grade << Set Modeling Type( "Nominal" );\n'
            "net = dt << Neural( Y( :y ), X( :a, :grade ) );\n"
            'net << N Boost( 2 ) << Penalty Method( "Absolute" );\nWait( 1 );\n'
            "net << Fit( NTanH( 1 ), Profiler( 1, a << Limits( {Lower( -1 )} ) ) );\n"
            "shown = net << (Fit[1] << Get Measures);\nnet << Fit[1] << (Save Formulas);\n",
            "--y y --x a,grade --categorical grade --boost 2 --penalty absolute --tanh 1 "
            "--holdback 0.3333".split())
        for note in ('line 2, column 6: "Open" is not run',
                     'line 7, column 25: "Profiler" does not change the fit, and is ignored',
                     '"Get Measures" does not change', '"Save Formulas" does not change'):
            self.assertIn(note, done.stderr)

    def test_the_command_line_adds_what_the_script_leaves_open(self):
        done = self.assert_means("Neural( X( :a ), N Boost( 2 ) )", ["--x", "a", "--boost", 2],
                                 beside="--y kind --validation-column Validation "
                                        "--learning-rate 0.5".split())
        self.assertIn("has no Fit or Go", done.stderr)


def spelt_launch(draw):
    """One launch, in a random one of the ways in which JMP and its users write it."""
    def noise():
        return draw.sample(["Go", "Diagram( 1 )", "Confusion Matrix( 1 )", "ROC Curve( 1 )",
                            "Plot Residual by Predicted( 1 )", "Show Estimates", "Save Formulas",
                            "Local Data Filter( Add Filter( Columns( :a ) ) )",
                            "Categorical Profiler( 1, Term Value( a( 1, Lock( 0 ) ) ) )"], 2)

    def listed(items):
        return ", ".join(draw.sample(items, len(items)))
    boost = draw.choice([[], ["N Boost( 2 )"]])
    ignored = draw.choice([[], ["NTanH2( 0 )"], ["NLinear2( 2 )", "NGaussian2( 1 )"]])
    fit = f"Fit( {listed(['NTanH( 1 )', *ignored, *([] if boost else ['NBoost(2)']), *noise()])} )"
    shown = 'SendToReport( Dispatch( {}, "Model", OutlineBox, {Close( 1 )} ) )'
    settings = ["Y( :y )", "X( :a, :grade )", 'Validation Method( "Holdback", 0.5 )', shown]
    table = draw.choice(["", "dt << ", 'Data Table( "t" ) << ', "Current Data Table() << "])
    inside = f"{table}Neural( {', '.join([*boost, listed([*settings, fit, *noise()])])} )"
    launch = draw.choice([
        inside, f"net = {inside}; net << {{{listed(noise())}}}; Report( net )[Box( 1 )] << Close",
        f"net = {table}Neural( {listed(settings + boost)} ); net << {fit} << Go",
        f'New Window( "w", H List Box( {inside} ), <<Modal ) << Move Window( 1, 2 )',
        f'Platform( Data Table( "t" ), {inside} ); Distribution( Y( :y ) ); dt << Delete Rows'])
    start = draw.choice([
        'dt = Open( "t.jmp" ); Column( dt, "grade" ) << Set Modeling Type( "Ordinal" )',
        '(dt = New Table( "t", Add Rows( 2 ), New Script( "s", Neural( Y( :a ) ) ), New Column( '
        '"a", Numeric, "Continuous", Set Values( [1, -2] ) ), New Column( "Grade", Numeric, '
        '"Nominal", Formula( 1 + :a ) ))) << Run Formulas'])
    return draw.choice(["{};\n{};", "Local Here( {}; {} )"]).format(start, launch)


class Spellings(Scripted):
    def test_every_spelling_of_a_launch_gives_the_same_model(self):
        self.typed(*"--y y --x a,grade --categorical grade --boost 2 --tanh 1".split(),
                   "--holdback", 0.5)
        for seed in range(30):
            script = spelt_launch(random.Random(seed))
            done = self.scripted(script)
            self.assertEqual(self.read_json("scripted.json"), self.read_json("typed.json"), script)
            self.assertEqual("boosting ignores a second layer" in done.stderr, "NLinear2" in script)
            self.assertNotIn("neural fits", done.stdout)


class SeveralFits(Scripted):
    FITS = 'Fit( NGaussian( 1 ), Robust Fit ), Penalty Method( "Absolute" ), Fit( NLinear( 1 ) )'
    OPTIONS = [["--gaussian", "1", "--robust"], ["--linear", "1", "--penalty", "absolute"]]

    def test_each_is_the_fit_that_it_would_be_alone_on_the_same_sets(self):
        script = f"Neural( {ROLES}, {self.FITS}, Set Random Seed( 7 ) )"
        done = self.scripted(script, "--json", "all.json", "--html", "all.html",
                             "--save-sets", "all")
        saved, both = self.read_json("scripted.json"), self.read_json("all.json")
        self.assertEqual([fit["options"] for fit in both["fits"]], self.OPTIONS)
        scores = []
        for number, options in enumerate(self.OPTIONS, 1):
            self.typed(*COLUMNS, *options, "--seed", 7, "--holdback", 0.3333)
            self.scripted(script, "--fit", number, "--json", "one.json", "--save-sets", "one")
            self.assertEqual(self.read_json("scripted.json"), self.read_json("typed.json"))
            self.assertEqual(self.read_json("typed.json") == saved, number == both["best"])
            self.assertEqual((self.folder / "one").read_text(), (self.folder / "all").read_text())
            responses = self.read_json("one.json")["responses"]
            self.assertEqual(both["fits"][number - 1]["report"]["responses"], responses)
            scores.append(responses[0]["sets"]["validation"]["nll"])
        self.assertEqual(both["best"], 1 + scores.index(min(scores)))
        for text in (done.stdout, (self.folder / "all.html").read_text()):
            self.assertIn(f"Fit {both['best']} has the lowest -LogLikelihood on the validation "
                          "rows. It is the one that is saved in scripted.json", text)
        self.assertRegex(done.stdout, r"Validation\n +Measure +Fit 1 +Fit 2\n")

    def test_test_rows_have_no_say(self):
        # The other rows follow a parabola, and the test rows the best line through it.
        self.write("data.csv", "y,a,sets\n" + "".join(
            f"{row % 2 + (75 if row % 3 == 2 else (row - 15) ** 2)},{row},{row % 3}\n"
            for row in range(30)))
        self.scripted("Neural( Y( :y ), X( :a ), Validation( :sets ), Fit( NLinear( 1 ) ), "
                      "Fit( NGaussian( 2 ) ) )", "--json", "all")
        report = self.read_json("all")
        sets = [fit["report"]["responses"][0]["sets"] for fit in report["fits"]]
        best = {name: 1 + min(range(2), key=lambda fit: sets[fit][name]["nll"])
                for name in ("validation", "test")}
        self.assertNotEqual(best["validation"], best["test"])
        self.assertEqual(report["best"], best["validation"])

    def test_under_k_fold_none_is_chosen(self):
        script = f'Neural( {ROLES}, Validation Method( "KFold", 2 ), {self.FITS} )'
        self.assert_refused(script, "none is chosen for --model", "--fit N")
        self.fit("--script", "fit.jsl", "--json", "all.json")
        self.assertIsNone(self.read_json("all.json")["best"])

    def test_a_fit_that_is_not_there(self):
        self.assert_refused(f"Neural( {ROLES}, {self.FITS} )", "has 2 fit(s)", beside=["--fit", 3])
        self.assertIn("--fit requires --script", self.fit("--y", "y", "--fit", 1, status=2).stderr)


class SavedInTheTable(Scripted):
    def setUp(self):
        super().setUp()
        launch = "Neural(Y(:y), X(:a), {}, Fit(NLinear(1)))".format
        write_jmp(self.folder / "table.jmp",
                  [Column("y", [row + row % 3 for row in range(20)]), Column("a", list(range(20)))],
                  excluded=range(0, 20, 4),
                  scripts={"Plot": "Bivariate(Y(:y), X(:Neural))",
                           "Neural of y": launch("Set Random Seed(5)"),
                           "Held (out)": launch('Validation Method("Excluded Rows Holdback")')})

    def reported(self, *words, status=0):
        done = self.neuralref("fit", "table.jmp", "--cross-validate", 0, "--json", "report.json",
                              "--script", *words, status=status)
        return done.stderr if status else self.read_json("report.json")

    def test_a_script_by_its_name_or_a_file(self):
        self.assertEqual(self.reported("neuralofY")["seed"], 5)
        self.assertEqual(self.reported("Neural of y", "--fit", 1, "--seed", 6)["seed"], 6)
        self.write("fit.jsl", "Neural( Y( :y ), X( :a ), Set Random Seed( 8 ), Go )")
        self.assertEqual(self.reported("fit.jsl")["seed"], 8)

    def test_an_unknown_name_lists_the_launches(self):
        self.assertIn('these launch Neural:\n  --script "Neural of y"\n  --script "Held (out)"\n',
                      self.reported("Neural", status=1))
        self.assertIn('the script "Plot", line 1, column 1: the script has no launch',
                      self.reported("Plot", status=1))

    def test_excluded_rows_validate_if_the_script_says_so(self):
        rows = self.reported("Held (out)")["rows"]
        self.assertEqual((rows["training"], rows["validation"]), (15, 5))
        self.assert_refused(f'Neural( {ROLES}, Validation Method( "Excluded Rows Holdback" ) )',
                            "data.csv marks no row as excluded")


class Refusals(Scripted):
    def test_what_cannot_be_honoured_is_named_with_its_line(self):
        for settings, message in (
                ("By( :kind )", '"By" cannot be honoured; split the table'),
                ("Where( :a > 0 )", '"Where" cannot be honoured'),
                ("Local Data Filter( Add Filter( Where( :a > 0 ) ) )", "remove the other rows"),
                ("Fit( Convergence Threshold( 1 ) )", "might change the fit"),
                ("Fit( Dropout( 0.5 ) )", '"Dropout" cannot be honoured'),
                ('Validation Method( "Holdback", 1.5 )', "a holdback between 0 and 1"),
                ('Validation Method( "KFold", 2.5 )', "a whole number of folds"),
                ('Validation( :part ), Validation Method( "KFold" )', 'contradicts "Validation"'),
                ("Y( :kind )", '"Y" contradicts "Y" at line 1, column 9'),
                ("Freq( :count, :part )", '"Freq" takes one column'),
                ("Freq( Eval( weights ) )", '"Freq" takes columns by name'),
                ("Fit( Fit( NTanH( 4 ) ) )", '"Fit" cannot be honoured'),
                ("Fit, " * 101 + "Go", "passes the limit of 100 fits"),
                ("Go, Robust Fit( 1 )", '"Robust Fit" comes after the fit'),
                ("NTanH( 2 )", '"NTanH" belongs inside Fit'),
                ("Fit( Freq( :count ) )", '"Freq" belongs among the arguments of Neural'),
                ("Fit( NTanH( nodes ) )", '"NTanH" takes one whole number'),
                ("Fit( NTanH( -1 ) )", '"NTanH" takes one whole number'),
                ("Fit( NTanH( 1e9 ) )", '"NTanH" is refused as --tanh'),
                ("Fit( NTanH2( 2 ) )", '"NTanH2" leaves the first layer empty'),
                ("Fit( N Boost( 2 ), Learning Rate( 0 ) )", "above 0 and at most 1"),
                ("Fit( Robust Fit( 2 ) )", '"Robust Fit" takes 0 or 1'),
                ('Penalty Method( "Ridge" )', '"Penalty Method" takes "Squared"'),
                ("Fit( NTanH( 1 ) NLinear( 1 ) )", 'found "NLinear"'),
                ("Fit( NTanH( 1 ] )", 'expected ")", and found "]"'),
                ("Title( " + "(" * 5000, "past the limit of 200")):
            with self.subTest(settings[:40]):
                self.assert_refused(f"Neural( {ROLES},\n{settings} )", "fit.jsl, line 2, ", message)

    def test_statements_that_could_change_the_table_or_the_fit(self):
        launch = f"net = Neural( {ROLES}, Go );\n"
        for script, message in (
                ('dt << New Column( "b" );' + launch, 'the statement at "New Column"'),
                (":a[3] = .;" + launch, 'the statement at "a"'),
                ('Open( "t.jmp", Select Columns( "a" ) );' + launch, '"Select Columns" cannot be'),
                (launch + launch, "line 2, column 7: this is a second launch"),
                (launch + "net << Learning Rate( 0.2 )", "comes after the fit"),
                (f"Neural Net( {ROLES} )", "is the legacy platform"),
                ("// nothing\n", "the script has no launch"),
                (launch + "If( 1, net << Fit( NTanH( 1 ) ) )", 'the statement at "If"'),
                (launch + 'Report( net )[Button Box( 1 )] << Click', '"Click" cannot be honoured'),
                (launch + "dt << Delete Rows( 1 ); net << Fit", 'the statement at "Delete Rows"'),
                (launch + ";" * 500_000, "than the limit of 500000")):
            with self.subTest(message):
                self.assert_refused(script, "fit.jsl, line ", message)

    def test_an_option_given_both_ways(self):
        script = (f"Neural( {ROLES}, Informative Missing( 0 ), Validation( :part ),\n"
                  "Fit( NTanH( 2 ) ) )")
        for words, name in ((["--y", "y"], "Y"), (["--informative-missing"], "Informative Missing"),
                            (["--kfold", 3], "Validation"), (["--then-linear", 1], "NTanH")):
            self.assert_refused(script, f'"{name}" sets what {words[0]} sets', beside=words)

    def test_a_response_is_still_needed(self):
        self.assertIn("--y is required", self.scripted("Neural( X( :a ), Go )", status=2).stderr)

    def test_the_script_is_never_overwritten(self):
        script = f"Neural( {ROLES}, Go )"
        self.assert_refused(script, "fit.jsl is also an input", beside=["--json", "fit.jsl"])
        self.assertEqual((self.folder / "fit.jsl").read_text(), script)

    def test_import_points_to_fit(self):
        self.write("launch.jsl", f'dt = Open( "t.jmp" );\ndt << Neural( {ROLES}, Go );')
        done = self.neuralref("import", "launch.jsl", "--model", "model.json", status=1)
        for words in ("launch.jsl, line 2, column 7", "no weights", "fit DATA.csv --script"):
            self.assertIn(words, done.stderr)

    def test_import_still_reads_a_formula_that_has_the_word(self):
        self.write("formula.jsl", "// Neural( Y( :y ) )\n1 + 2 * TanH( 0.5 * (1 + :Neural) )")
        done = self.neuralref("import", "formula.jsl", "--model", "model.json")
        self.assertIn("Read JSL: 1 input(s)", done.stderr)


if __name__ == "__main__":
    unittest.main()
