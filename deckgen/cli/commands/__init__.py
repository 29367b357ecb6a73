"""One module a command, imported only when it runs. Each has a function `command`."""
