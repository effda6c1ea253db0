from agent_console.models.canned_replies import CannedReply
from agent_console.models.gaps import ClosedGap
from agent_console.models.staff_links import Invitation, OneTimeLink, PasswordLink
from agent_console.models.uploads import Upload, UploadedEntry

__all__ = [
    "CannedReply",
    "ClosedGap",
    "Invitation",
    "OneTimeLink",
    "PasswordLink",
    "Upload",
    "UploadedEntry",
]
