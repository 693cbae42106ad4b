"""What every app needs: accounts, jobs, periods, and the bases of pages and API."""

from core import old_names

old_names.install()
