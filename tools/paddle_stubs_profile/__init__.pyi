# The stubs import their switches from here. `paddle-stubs profile` writes a file that shadows this package.
from paddle_stubs.profiles.standard import *  # noqa: F403  # a profile exports nothing but its switches
