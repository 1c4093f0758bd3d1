from generator.inputs.markers import releases

if releases("<3.2"):
    AmpDTypeLike: TypeAlias = Option[Literal["float16", "bfloat16"]]
