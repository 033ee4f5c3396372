"""The installed launcher, with its input and output piped."""

import os
import subprocess
import unittest
from pathlib import Path

BOOLFAULT = os.environ["BOOLFAULT"]
TEXT = "¬a ∧ b̄"


def run(*command, **options):
    return subprocess.run(
        command, capture_output=True, text=True, timeout=120, check=False, **options
    )


class Commands(unittest.TestCase):
    def assert_prints(self, expected, *command, **options):
        result = run(*command, **options)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertIn(expected, result.stdout)

    def test_text_survives_as_an_argument(self):
        self.assert_prints(TEXT, BOOLFAULT, "run", "-e", f"'{TEXT}'")

    def test_script_with_a_frame(self):
        script = Path(f"{TEXT}.groovy")
        script.write_text(f"Table.create('t', StringColumn.create('a', '{TEXT}'))")
        self.assert_prints(TEXT, BOOLFAULT, "run", script)

    def test_figures(self):
        code = "['svg', 'png', 'pdf'].collect { tcas().evaluate().tradeOff().write('a.' + it) }"
        self.assert_prints("a.pdf", BOOLFAULT, "run", "-e", code)

    def test_piped_repl(self):
        self.assert_prints(TEXT, BOOLFAULT, input=f"def text = '{TEXT}'\ntext\n")

    def test_jshell_script_fails_with_its_snippet(self):
        Path("bad.jsh").write_text(f'int n = 1;\nthrow new Error("{TEXT}");\n')
        result = run(BOOLFAULT, "run", "bad.jsh")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, f"^error: Error: {TEXT}\n  at bad.jsh:2:")

    def test_java_options(self):
        options = os.environ | {"JAVA_OPTS": "-Xmx200m -XX:+UseSerialGC -Dglob=*"}
        code = "System.getProperty('glob') + (Runtime.runtime.maxMemory() < 3e8)"
        self.assert_prints("*true", BOOLFAULT, "run", "-e", code, env=options)

    def test_main_jar(self):
        home = os.environ.get("JAVA_HOME")
        java = Path(home, "bin", "java") if home else "java"
        jar = Path(os.environ["BOOLFAULT_HOME"], "lib", "boolfault.jar")
        self.assert_prints(TEXT, java, "-jar", jar, input=f"'{TEXT}'\n")

    def test_output_that_cannot_be_written_ends_the_run(self):
        endless = "\"$BOOLFAULT\" run -e 'for (;;) println 1'"
        self.assert_prints("1\n", "sh", "-c", f"{endless} | head -1")
        result = run("sh", "-c", f"{endless} >/dev/full")
        self.assertEqual(result.returncode, 1)
        self.assertIn("cannot write the output", result.stderr)
