from generator.inputs.markers import amend, releases

class TESS:
    @amend
    def __init__(**kwargs: object): ...

if releases("<3.0"):
    class TESS:
        @amend
        def _get_meta_info(self) -> list[tuple[str, ...]]: ...
