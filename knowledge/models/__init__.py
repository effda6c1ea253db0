from knowledge.models.articles import *  # noqa: F403
from knowledge.models.orders import *  # noqa: F403
