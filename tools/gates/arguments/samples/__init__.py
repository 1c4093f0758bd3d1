"""Calls that Paddle's examples do not make offline, or not cheaply. Each public function is run as a program."""
