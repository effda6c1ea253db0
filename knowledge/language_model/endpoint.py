"""Which language model a workspace talks to."""

from dataclasses import dataclass, field

from django.conf import settings

from tenants.models import Tenant


@dataclass(frozen=True)
class Endpoint:
    base_url: str
    api_key: str = field(default="", repr=False)
    model: str = ""
    public_only: bool = False

    @property
    def url(self) -> str:
        return self.base_url.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"


def endpoint_for(tenant: Tenant) -> Endpoint | None:
    """The workspace's own endpoint, else the installation's. The two never share a key."""
    if tenant.llm_base_url:
        return Endpoint(
            tenant.llm_base_url,
            tenant.llm_api_key,
            tenant.llm_model,
            public_only=not settings.ALLOW_PRIVATE_URLS,
        )
    if settings.LLM_BASE_URL:
        return Endpoint(settings.LLM_BASE_URL, settings.LLM_API_KEY, settings.LLM_MODEL)
    return None
