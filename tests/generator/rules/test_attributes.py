from toy_paddle import assert_rewrites, toy

from generator.rules import attributes


def test_an_attribute_that_nothing_assigns_goes():
    assert_rewrites(
        attributes.drop_absent_attributes,
        before="""
        class Norm(Layer):
            weight: Tensor
            mean: Tensor
            never: Tensor
            def __init__(self) -> None:
                self.weight = make()
                self.register_buffer("mean", make())
        """,
        after="""
        class Norm(Layer):
            weight: Tensor
            mean: Tensor
            def __init__(self) -> None: ...
        """,
    )


def test_attributes_with_computed_names_are_declared():
    assert_rewrites(
        attributes.declare_registered_attributes,
        module="paddle.vision.models.densenet",
        before="class DenseNet(Layer): ...",
        after="""
        class DenseNet(Layer):
            db_conv_2: DenseBlock | Any
            db_conv_3: DenseBlock | Any
            db_conv_4: DenseBlock | Any
            db_conv_5: DenseBlock | Any
            tr_conv2_blk: TransitionLayer | Any
            tr_conv3_blk: TransitionLayer | Any
            tr_conv4_blk: TransitionLayer | Any
        """,
    )


def test_a_class_that_has_gone_is_named():
    with toy({}) as api:
        attributes.declare_registered_attributes(api)
    assert any("Paddle has no class paddle.nn.layer.rnn.RNNBase" in line for line in api.stale)
