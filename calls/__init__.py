import core  # noqa: F401 (makes the import paths of earlier releases work)
