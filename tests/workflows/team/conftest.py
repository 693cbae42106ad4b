from tests.qa.conftest import endpoint  # noqa: F401
