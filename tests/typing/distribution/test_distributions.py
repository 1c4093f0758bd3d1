"""Probability distributions."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor, distribution as D


def test_gaussian_policy() -> None:
    policy = D.Normal(paddle.zeros([2]), paddle.ones([2]))
    action = policy.rsample([4])
    check(assert_type(policy.log_prob(action).sum(axis=-1), Tensor), Tensor)
    check(assert_type(D.kl_divergence(policy, D.Normal(0.0, 1.0)), Tensor), Tensor)
    check(assert_type(D.Independent(policy, 1).entropy(), Tensor), Tensor)
    check(assert_type(policy.mean, Tensor), Tensor)


def test_discrete_and_transformed_distributions() -> None:
    choice = D.Categorical(paddle.rand([3]))
    check(assert_type(choice.log_prob(choice.sample([1])), Tensor), Tensor)
    check(assert_type(D.Beta(0.4, 0.4).sample([2]), Tensor), Tensor)
    squashed = D.TransformedDistribution(D.Normal(0.0, 1.0), [D.TanhTransform()])
    check(assert_type(squashed.sample([3]), Tensor), Tensor)


def test_wrong_distribution_mean_is_a_property() -> None:
    with pytest.raises(TypeError):
        D.Normal(0.0, 1.0).mean()  # error
