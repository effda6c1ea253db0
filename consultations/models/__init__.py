from consultations.models.attempt import Attempt
from consultations.models.conversation import Conversation, Event, Status
from consultations.models.draft import Draft
from consultations.models.late_reply import LateReply
from consultations.models.picture import Picture

__all__ = ["Attempt", "Conversation", "Draft", "Event", "LateReply", "Picture", "Status"]
