"""One module a part, imported only when it is printed. Each has `make(press)`, which yields its files."""
