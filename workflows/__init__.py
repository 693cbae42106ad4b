"""What spans the apps: the pipeline, intake, privacy, exports, and the pages and routes that show several."""

import core  # noqa: F401 (makes the import paths of earlier releases work)
