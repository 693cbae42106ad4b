"""Settings. Everything an operator may set comes from the environment: see docs/operating/settings.md."""

from voicelens.settings.core import *  # noqa: F403
from voicelens.settings.security import *  # noqa: F403
from voicelens.settings.services import *  # noqa: F403
