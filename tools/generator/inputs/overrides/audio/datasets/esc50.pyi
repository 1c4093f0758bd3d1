from generator.inputs.markers import amend, releases

class ESC50:
    @amend
    def __init__(**kwargs: object): ...

if releases("<3.0"):
    class ESC50:
        @amend
        def _get_meta_info(self) -> list[tuple[str, ...]]: ...
