"""Every example notebook runs from top to bottom, with nothing on standard error."""

import os
import unittest
from pathlib import Path
from shutil import copytree

import nbformat
from nbconvert.preprocessors import ExecutePreprocessor

EXAMPLES = Path(os.environ["BOOLFAULT_HOME"], "examples")


class Notebooks(unittest.TestCase):
    def test_examples(self):
        notebooks = sorted(EXAMPLES.rglob("*.ipynb"))
        if not notebooks:
            self.skipTest("there is no example notebook")
        # Notebooks read files that lie beside them, and write others.
        copy = copytree(EXAMPLES, Path("examples"))
        for entry in [copy, *copy.rglob("*")]:
            entry.chmod(0o755)
        for path in notebooks:
            with self.subTest(path.name):
                self.execute(copy / path.relative_to(EXAMPLES))

    def execute(self, path):
        notebook = nbformat.read(path, as_version=4)
        runner = ExecutePreprocessor(timeout=900)
        runner.preprocess(notebook, {"metadata": {"path": path.parent}})
        outputs = [out for cell in notebook.cells for out in cell.get("outputs", [])]
        self.assertTrue(outputs)
        self.assertEqual([out for out in outputs if out.get("name") == "stderr"], [])
