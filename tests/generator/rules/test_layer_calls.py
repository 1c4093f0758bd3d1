from dataclasses import replace

from toy_paddle import assert_rewrites

from generator.read.live import TORCH
from generator.rules import layer_calls


def test_overloads_of_forward_are_followed_whole():
    assert_rewrites(
        layer_calls.declare_overloaded_calls,
        before="""
        class Encoder(Layer):
            @overload
            def forward(self, x: Tensor) -> Tensor: ...
            @overload
            def forward(self, x: int) -> int: ...
            def forward(self, x): ...
        """,
        after="""
        class Encoder(Layer):
            @overload
            def forward(self, x: Tensor) -> Tensor: ...
            @overload
            def forward(self, x: int) -> int: ...
            __call__ = OverloadedCall[Self]()
        """,
    )


def test_torchs_keyword_moves_out_of_forward():
    def with_the_second_as_torchs(api):
        forward = api.modules["paddle.example"].members["Conv"].members["forward"]
        forward.signatures[1] = replace(forward.signatures[1], note=TORCH)
        return layer_calls.declare_overloaded_calls(api)

    assert_rewrites(
        with_the_second_as_torchs,
        before="""
        class Conv(Layer):
            @overload
            def forward(self, x: Tensor) -> Tensor: ...
            @overload
            def forward(self, *, input: Tensor) -> Tensor: ...
            def forward(self, x): ...
        """,
        after="""
        class Conv(Layer):
            def forward(self, x: Tensor) -> Tensor: ...
            @type_check_only
            def _keyword_call(self, *, input: Tensor) -> Tensor: ...
            __call__ = KeywordCall(_keyword_call)
        """,
    )


def test_a_wrapper_is_called_as_the_layer_in_it():
    assert_rewrites(
        layer_calls.declare_wrapper_calls,
        before="""
        from typing import TypeVar
        _T = TypeVar("_T")
        class Parallel(Layer):
            _layers: _T
        class Stack(Layer):
            _layers: list[Layer]
        """,
        after="""
        _T = TypeVar("_T")
        class Parallel(Layer):
            _layers: _T
            __call__ = WrapperCall()
        class Stack(Layer):
            _layers: list[Layer]
        """,
    )
