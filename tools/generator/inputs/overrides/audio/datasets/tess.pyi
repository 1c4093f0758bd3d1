from generator.inputs.markers import amend

class TESS:
    @amend
    def __init__(**kwargs: object): ...

class TESS:  # <3.0
    @amend
    def _get_meta_info(self) -> list[tuple[str, ...]]: ...
