from benchmarks.settings import *  # noqa: F403
from config import settings as shipped

MIDDLEWARE = ["benchmarks.desk.queries.counting", *shipped.MIDDLEWARE]
