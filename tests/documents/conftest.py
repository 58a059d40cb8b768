from tests.features.files.conftest import desk  # noqa: F401
