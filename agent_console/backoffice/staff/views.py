"""The owner's staff page, and everyone's own account."""

from typing import Any

from django.contrib.auth import update_session_auth_hash
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from agent_console.access import StaffRequest, language_of, staff_page
from agent_console.backoffice.posting import done, refusals_shown, row_of, sent_by
from agent_console.backoffice.staff import forms, invitations, members, passwords
from agent_console.models import Invitation
from tenants.models import Membership, Role, User


@staff_page(Role.OWNER)
def staff(request: StaffRequest) -> HttpResponse:
    owner = request.member
    everyone = Membership.objects.select_related("user").order_by("pk")
    form = forms.InvitationForm(sent_by(request, "invite"))
    role_form = forms.RoleForm(sent_by(request, "set_role"))
    shown: dict[str, Any] = {}

    def changed(member: Membership, message: str) -> HttpResponse:
        # An owner who steps down can no longer see this page.
        return done(request, message, reverse("account") if member == owner else "")

    with refusals_shown(request):
        if role_form.is_valid() and (member := row_of(request, "set_role", everyone)):
            members.change_role(member, role_form.cleaned_data["role"], owner)
            return changed(member, _("Saved."))
        if member := row_of(request, "remove", everyone):
            members.remove_member(member, owner)
            return done(request, _("Removed. Their conversations are back in the queue."))
        if invitation := row_of(request, "withdraw", Invitation.objects.all()):
            invitations.withdraw(invitation, owner)
            return done(request, _("The invitation no longer works."))
        if form.is_valid():
            shown["invited"] = invitations.invite(**form.cleaned_data, owner=owner)
            form = forms.InvitationForm()
        elif invitation := row_of(request, "renew", Invitation.objects.all()):
            shown["invited"] = invitations.invite(invitation.email, invitation.role, owner)
        elif member := row_of(request, "reset", everyone):
            shown = {"reset_for": member, "reset": passwords.issue_password_link(member, owner)}
    context = {
        "members": everyone,
        "roles": Role.choices,
        "invitations": Invitation.objects.order_by("pk"),
        "form": form,
    }
    return render(request, "backoffice/staff/staff.html", context | shown)


@staff_page()
def account(request: StaffRequest) -> HttpResponse:
    member, user = request.member, request.member.user
    profile = forms.ProfileForm(
        sent_by(request, "save"), initial={"name": user.display_name, "language": user.language}
    )
    password = forms.PasswordChangeForm(sent_by(request, "change_password"), request, user.email)
    token_form, new_token = forms.TokenForm(sent_by(request, "create_token")), ""
    with refusals_shown(request):
        if profile.is_valid():
            User.objects.filter(pk=user.pk).update(**profile.cleaned_data)
            user.refresh_from_db()
            translation.activate(language_of(member))
            return done(request, _("Saved."))
        if password.is_valid():
            passwords.change_password(user, password.cleaned_data["password"])
            update_session_auth_hash(request, user)
            return done(request, _("Your password is changed, and other devices are logged out."))
        if token := row_of(request, "revoke", member.tokens.all()):
            members.revoke_token(token, member)
            return done(request, _("The token no longer works."))
        if token_form.is_valid():
            new_token = members.create_token(member, token_form.cleaned_data["purpose"])
            token_form = forms.TokenForm()
    context = {
        "profile": profile,
        "password": password,
        "token_form": token_form,
        "new_token": new_token,
        "tokens": member.tokens.order_by("pk"),
    }
    return render(request, "backoffice/staff/account.html", context)
