"""Django's own defaults: parameters are bound in the client, and nothing is prepared."""

from benchmarks.settings import *  # noqa: F403
from config import settings as shipped

for _database in shipped.DATABASES.values():
    _database["OPTIONS"] |= {"server_side_binding": False, "prepare_threshold": None}
