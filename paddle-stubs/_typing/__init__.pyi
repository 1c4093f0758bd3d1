# Hand-written: the aliases that Paddle offers, and a few that exist in these stubs only.
from .backport import EllipsisType as EllipsisType
from .basic import (
    AxisLike as AxisLike,
    CountLike as CountLike,
    FloatLike as FloatLike,
    IntLike as IntLike,
    NestedList as NestedList,
    NestedNumericSequence as NestedNumericSequence,
    NestedSequence as NestedSequence,
    NestedStructure as NestedStructure,
    Numeric as Numeric,
    NumericSequence as NumericSequence,
    ParamAttrLike as ParamAttrLike,
    RateLike as RateLike,
    TensorIndex as TensorIndex,
    TensorLike as TensorLike,
    TensorOrTensors as TensorOrTensors,
    unreached as unreached,
)
from .device_like import PlaceLike as PlaceLike
from .dtype_like import (
    AmpDTypeLike as AmpDTypeLike,
    DTypeLike as DTypeLike,
    FloatDTypeLike as FloatDTypeLike,
    IndexDTypeLike as IndexDTypeLike,
    InexactDTypeLike as InexactDTypeLike,
    IntegerDTypeLike as IntegerDTypeLike,
    RealDTypeLike as RealDTypeLike,
    TensorDTypeLike as TensorDTypeLike,
    WeightDTypeLike as WeightDTypeLike,
)
from .layout import (
    DataLayout0D as DataLayout0D,
    DataLayout1D as DataLayout1D,
    DataLayout1DVariant as DataLayout1DVariant,
    DataLayout2D as DataLayout2D,
    DataLayout3D as DataLayout3D,
    DataLayoutImage as DataLayoutImage,
    DataLayoutND as DataLayoutND,
)
from .options import *  # noqa: F403  # every name there is an alias for users
from .shape import (
    AxesLike as AxesLike,
    MarginsLike as MarginsLike,
    OutputSizeLike as OutputSizeLike,
    PaddingLike as PaddingLike,
    ShapeLike as ShapeLike,
    Size1 as Size1,
    Size2 as Size2,
    Size3 as Size3,
    Size4 as Size4,
    Size5 as Size5,
    Size6 as Size6,
    SizeLike as SizeLike,
    SizeN as SizeN,
    WindowLike as WindowLike,
)
