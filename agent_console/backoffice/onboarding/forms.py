from django import forms
from django.utils.translation import gettext_lazy as _

from agent_console.backoffice.settings.forms import time_zones
from agent_console.backoffice.staff.forms import EmailForm, NewLoginForm
from tenants.models import Tenant


class SetupForm(NewLoginForm, EmailForm):
    shop = forms.CharField(label=_("Shop name"), max_length=100)
    slug = forms.RegexField(
        r"\A[A-Za-z0-9][A-Za-z0-9_-]*\Z",
        strip=True,
        max_length=63,
        initial="shop",
        label=_("Short name for the chat's link"),
        help_text=_("Letters a to z, digits and hyphens. It cannot be changed later."),
        widget=forms.TextInput({"autocapitalize": "none"}),
    )
    # The browser's own, as a first guess.
    time_zone = forms.CharField(required=False, widget=forms.HiddenInput)

    field_order = ["shop", "slug", "name", "email", "password"]

    def clean_slug(self) -> str:
        slug = self.cleaned_data["slug"].lower()
        if Tenant.objects.filter(slug__iexact=slug).exists():
            raise forms.ValidationError(
                _("The workspace “%(slug)s” already exists.") % {"slug": slug}
            )
        return slug

    def clean_time_zone(self) -> str:
        guess = self.cleaned_data["time_zone"]
        return guess if guess in time_zones() else ""
