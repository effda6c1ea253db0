from consultations.models.attempt import Attempt
from consultations.models.conversation import Conversation, Event, Status
from consultations.models.draft import Draft
from consultations.models.picture import Picture

__all__ = ["Attempt", "Conversation", "Draft", "Event", "Picture", "Status"]
