"""Jupyter's own check of the kernel against the messaging spec."""

import jupyter_kernel_test


class Kernel(jupyter_kernel_test.KernelTests):
    kernel_name = "boolfault"
    language_name = "groovy"
    file_extension = ".groovy"

    code_hello_world = "println 'hello, world'"
    code_stderr = "System.err.println 'oh'"
    code_generate_error = "assert 1 > 2"
    code_inspect_sample = "version"
    completion_samples = ({"text": "'a'.toUpp", "matches": {"toUpperCase"}},)
    complete_code_samples = ("1", "def f(x) { x }")
    incomplete_code_samples = ("f(1,", "def f(x) {", "'a'.")
    invalid_code_samples = ("f(1))",)
    code_execute_result = (
        {"code": "1 + 2", "result": "3"},
        {"code": "'¬a ∧ b̄'", "result": "¬a ∧ b̄"},
    )
    code_display_data = ({"code": "display Table.create('t')", "mime": "text/html"},)
