from agent_console.models.backoffice import *  # noqa: F403
from agent_console.models.canned_replies import *  # noqa: F403
