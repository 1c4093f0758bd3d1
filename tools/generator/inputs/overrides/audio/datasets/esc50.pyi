from generator.inputs.markers import amend

class ESC50:
    @amend
    def __init__(**kwargs: object): ...

class ESC50:  # <3.0
    @amend
    def _get_meta_info(self) -> list[tuple[str, ...]]: ...
