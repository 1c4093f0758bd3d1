"""`paddle-stubs profile`: choose how strict the stubs are for one project.

The stubs import their switches from the module `paddle_stubs_profile`. The wheel ships it, and a project's own file of
that name comes first on a checker's search path.

    file      what that file holds
    project   where it lies
    checkers  which settings a checker needs to find it there
    status    which profile applies, and why
"""
