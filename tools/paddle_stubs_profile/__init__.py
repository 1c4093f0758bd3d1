"""The profile of projects that choose none. Checkers read the stub beside this file."""
