class IrGuard:
    in_dygraph_outside: bool
    old_flag: bool
