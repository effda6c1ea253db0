class ModelError(Exception):
    """The model gave no whole answer. The message is for the operator, not the customer."""


class ModelDeclined(ModelError):
    """The provider marked the reply as a refusal."""
