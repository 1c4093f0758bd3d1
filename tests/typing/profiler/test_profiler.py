"""The profiler and its events."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import profiler


def test_profiling_a_loop() -> None:
    with profiler.Profiler(targets=[profiler.ProfilerTarget.CPU], timer_only=True) as session:
        for _ in range(2):
            with profiler.RecordEvent("square"):
                paddle.rand([4, 4]).square()
            session.step(num_samples=4)
        check(assert_type(session.step_info(), str), str)


def test_profiler_takes_a_list_of_steps() -> None:
    with profiler.Profiler(scheduler=[1, 3], timer_only=True) as session:
        session.step()
        check(assert_type(session.step_info(), str), str)


def test_wrong_misspelt_profiler_target() -> None:
    with pytest.raises(AttributeError):
        profiler.Profiler(targets=[profiler.ProfilerTarget.CUDA])  # error
