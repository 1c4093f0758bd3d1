"""Audio features, windows and files."""

from pathlib import Path
from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor


def test_audio_features() -> None:
    mel = paddle.audio.features.MelSpectrogram(sr=8000, n_fft=128, n_mels=8, window="hann")
    check(assert_type(paddle.audio.functional.power_to_db(mel(paddle.rand([1, 800]))), Tensor), Tensor)
    check(assert_type(paddle.audio.functional.get_window("hamming", 16), Tensor), Tensor)
    check(assert_type(paddle.audio.functional.hz_to_mel(440.0), float), float)


def test_audio_windows_and_files(tmp_path: Path) -> None:
    check(assert_type(paddle.audio.functional.get_window(("kaiser", 3.0), 8), Tensor), Tensor)
    check(assert_type(paddle.hann_window(8), Tensor), Tensor)
    paddle.audio.save("tone.wav", paddle.zeros([1, 80]), 8000)
    check(assert_type(paddle.audio.load(tmp_path / "tone.wav"), tuple[Tensor, int]), tuple[Tensor, int])
    with pytest.raises(ValueError):
        paddle.audio.functional.get_window("kaiser", 8)  # error
