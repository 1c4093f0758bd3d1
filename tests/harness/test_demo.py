import re
import subprocess
import sys

from harness import demo
from harness.expectations import expected_places

PROGRAM = (demo.EXAMPLES / demo.PROGRAM).read_text().splitlines()
SLIPS = (demo.EXAMPLES / demo.SLIPS).read_text().splitlines()
MARKED = sorted(number for _, number in expected_places(demo.EXAMPLES))


def test_the_program_learns_and_both_checkers_report_exactly_the_slips(capfd):
    status = demo.main()
    shown = capfd.readouterr().out
    assert status == 0, shown
    assert float(re.search(r"^accuracy (.*)$", shown, re.M)[1]) > 0.9
    for checker in ("mypy", "pyright"):
        assert f"$ {checker} examples/train.py\nno errors" in shown
        assert f"{checker} reported {len(MARKED)} of {len(MARKED)} mistakes, and 0 other lines" in shown


def test_the_copy_differs_only_in_its_docstring_and_its_slips():
    differing = [number for number, pair in enumerate(zip(PROGRAM, SLIPS, strict=True), 1) if pair[0] != pair[1]]
    assert differing == [1, *MARKED]


def test_each_slip_alone_makes_the_program_raise(tmp_path):
    for number in MARKED:
        lines = [*PROGRAM[: number - 1], SLIPS[number - 1], *PROGRAM[number:]]
        (tmp_path / f"slip_{number}.py").write_text("\n".join(lines).replace("epochs=4", "epochs=1"))
    driver = f"""
import runpy
for number in {MARKED}:
    try:
        runpy.run_path(f"slip_{{number}}.py", run_name="__main__")
    except Exception:
        print("raised", number)
"""
    done = subprocess.run([sys.executable, "-c", driver], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert re.findall(r"^raised (\d+)$", done.stdout, re.M) == list(map(str, MARKED))
