"""Whatever an adapter does, it costs one case, cannot hang the harness, and does not outlive it."""
import os
import signal
import subprocess
import time
from pathlib import Path

from support import BIN
from support.wrapped_reference import CASES, SmallSuite, not_passed

# Leaves a child in its process group, and a grandchild in a session of its own, both deaf to
# SIGTERM and holding the pipes.
BREED = """
if op == "hello":
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    child = subprocess.Popen(["sleep", "600"])
    subprocess.run(["sh", "-c", "sleep 600 & echo $! >> pids"], start_new_session=True)
    with open("pids", "a") as pids:
        print(child.pid, os.getpid(), file=pids)
"""


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


class OneCase(SmallSuite):
    def costs_one_case(self, fault, status, said, *words):
        report = self.report(f"if second:\n    {fault}", *words)
        self.assertEqual(not_passed(report), {"small.second": status})
        self.assertIn(said, self.text)

    def test_an_exit_is_a_crash_even_with_status_0(self):
        self.costs_one_case("sys.exit(0)", "crash", "exited with status 0")

    def test_an_exception_shows_its_standard_error(self):
        self.costs_one_case("1 / 0", "crash", "ZeroDivisionError")

    def test_a_signal_is_named(self):
        self.costs_one_case("reference.kill(); os.kill(os.getpid(), signal.SIGKILL)", "crash",
                            "SIGKILL")

    def test_signalling_its_own_group_spares_the_harness(self):
        self.costs_one_case("os.killpg(0, signal.SIGTERM)", "crash", "SIGTERM")

    def test_a_hang_is_a_timeout(self):
        self.costs_one_case("time.sleep(600)", "timeout", "flush", "--timeout", 2)

    def test_a_reply_without_a_newline_is_a_timeout(self):
        self.costs_one_case("os.write(1, b'{}'); continue", "timeout", "no newline", "--timeout", 2)

    def test_a_flood_of_standard_error_is_cut_and_timed_out(self):
        self.costs_one_case("while True: os.write(2, b'x' * 65536)", "timeout", "...xxx",
                            "--timeout", 2)
        self.assertLess(len(self.text), 10_000)

    def test_an_endless_line_is_a_protocol_error(self):
        self.costs_one_case("while True: os.write(1, b'x' * 65536)", "protocol-error", "bytes")

    def test_garbled_replies_are_protocol_errors(self):
        for fault, said in [
                ("print('debug: 3')", "only replies go to standard output"),
                ("while True: print('y')", "not valid JSON"),
                ("os.write(1, b'\\xff\\x00\\x1b[2J\\n')", "\ufffd\ufffd\ufffd[2J"),
                ("print('[' * 100000)", "nests over"),
                ("reply = [1]", "must be an object"),
                ("reply['id'] += 1", "the request's"),
                ("del reply['id']", 'lacks "id"'),
                ("del reply['result']", "exactly one of"),
                ("reply['unsupported'] = 'both'", "exactly one of"),
                ("reply['result'] = 0.5", "result must be an object"),
                ("reply['result']['values'] = [math.nan]", 'write null, "inf"'),
                ("reply = {'id': reply['id'], 'error': 'no_data'}", "error must be an object")]:
            with self.subTest(fault):
                self.costs_one_case(fault, "protocol-error", said)

    def test_an_unexpected_error_is_a_failure(self):
        self.costs_one_case("reply = {'id': reply['id'], 'error': {'code': 'no_data'}}", "fail",
                            "no_data")

    def test_much_standard_error_does_not_block_a_right_adapter(self):
        self.assertEqual(not_passed(self.report("os.write(2, b'x' * 3000000)", status=0)), {})

    def test_an_adapter_that_stops_reading_cannot_block_a_long_request(self):
        self.edit("suite/cases/small/a.yaml", "[1.0]", str([0.123456789] * 20_000))
        deaf = "if hello: print(json.dumps(reply), flush=True); time.sleep(600)"
        report = self.report(deaf, "--case", "small.first", "--timeout", 1)
        self.assertEqual(not_passed(report), {"small.first": "timeout"})
        self.assertIn("did not read the request", self.text)

    def test_an_adapter_that_answers_nothing_is_given_up_on(self):
        report = self.report("if not hello: time.sleep(600)", "--timeout", 0.05, "--generated", 1,
                             "--level", "core")
        self.assertEqual(set(not_passed(report).values()), {"timeout"})
        self.assertEqual(sum("not sent" not in case["message"] for case in report["cases"]), 10)


class Handshake(SmallSuite):
    def refused(self, command, *said):
        done = self.check("--impl", command, "--timeout", 1, status=2)
        self.assertEqual((done.stdout, done.stderr.count("neuralcert:")), ("", 1))
        for words in said:
            self.assertIn(words, done.stderr)

    def test_a_command_that_cannot_start(self):
        self.refused("./no-such-adapter", "did not start", "status 127", "not found")

    def test_an_adapter_that_never_answers(self):
        self.refused("sleep 600", "handshake", "no reply")

    def test_a_program_that_is_no_adapter(self):
        self.refused("yes", "handshake", "`y`")
        self.refused("cat", "handshake", "unknown key")

    def test_a_wrong_hello(self):
        for change, said in [("hello['protocol'] = 2", "protocol must be 1"),
                             ("hello['precision'] = 'half'", "one of double, single"),
                             ("hello['levels'] = ['gold']", "levels/0"),
                             ("del hello['ops']", 'lacks "ops"')]:
            with self.subTest(change):
                self.refused(self.adapter(change), "handshake", said)

    def test_an_empty_command_is_not_the_reference(self):
        self.assertIn("is empty", self.check("--impl", "", status=2).stderr)

    def test_an_adapter_that_does_not_start_again(self):
        report = self.report("if not hello: os.remove('adapter.py'); sys.exit(1)")
        self.assertEqual(list(not_passed(report).values()), ["crash"] * CASES.count("- id"))
        self.assertIn("after a fault", self.text)


class Descendants(SmallSuite):
    def alive(self):
        pids = (self.folder / "pids").read_text().split()
        self.assertGreaterEqual(len(pids), 3)
        return [pid for pid in pids if Path("/proc", pid).exists()]

    def test_none_survives_a_run(self):
        self.report(BREED, status=0)
        self.assertEqual(self.alive(), [])

    def test_none_survives_a_crash_or_hides_it(self):
        report = self.report(BREED + "if second: os._exit(3)")
        self.assertEqual(not_passed(report), {"small.second": "crash"})
        self.assertEqual(self.alive(), [])

    def test_none_survives_the_death_of_the_harness(self):
        command = self.adapter(BREED + "if second: open('hung', 'w').close(); time.sleep(600)")
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
            with self.subTest(number.name):
                harness = subprocess.Popen(
                    [BIN / "neuralcert", "check", "--suite", "suite", "--impl", command,
                     "--json", "out.json"], cwd=self.folder, start_new_session=True,
                    preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
                self.assertTrue(eventually((self.folder / "hung").exists))
                os.killpg(harness.pid, number)
                self.assertEqual(harness.wait(), -number)
                self.assertTrue(eventually(lambda: not self.alive()))
                self.assertFalse((self.folder / "out.json").exists())
                (self.folder / "hung").unlink()
