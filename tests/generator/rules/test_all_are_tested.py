from pathlib import Path

from generator.rules import RULES


def test_each_rule_is_named_in_the_before_and_after_tests_of_its_module():
    untested = []
    for rule in RULES:
        module = rule.__module__.rpartition(".")[2]
        file = Path(__file__).with_name(f"test_{module}.py")
        text = file.read_text("utf-8") if file.exists() else ""
        if f"{module}.{rule.__name__}" not in text or "assert_rewrites(" not in text:
            untested.append(f"{module}.{rule.__name__}")
    assert untested == []
