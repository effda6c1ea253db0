from typing import Any

from django.core.management.base import CommandParser
from django.db import transaction

from tenants.commands import BatonCommand
from tenants.models import Role
from tenants.workspaces import LOCAL_DEFAULTS, appoint, create_workspace, issue_api_token


class Command(BatonCommand):
    help = "Make a workspace and its owner, and print their credentials once."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", help="the workspace's name in addresses, as in /chat/SLUG")
        parser.add_argument("--name", default="", help="the shop's name, as customers see it")
        parser.add_argument("--language", choices=LOCAL_DEFAULTS, default="zh-hans")
        parser.add_argument("--owner", metavar="EMAIL", help="the owner's login")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, slug: str, name: str, language: str, **options: Any) -> None:
        email = options["owner"] or f"owner+{slug}@baton.example"
        with transaction.atomic():
            workspace = create_workspace(slug, name, language)
            owner = appoint(workspace.tenant, email, Role.OWNER)
            credentials = {
                "tenant": slug,
                "email": owner.member.user.email,
                "password": owner.password,
                "api_token": issue_api_token(owner.member),
                "client_id": workspace.client_id,
                "client_secret": workspace.client_secret,
                "identity_secret": workspace.tenant.identity_secret,
            }
        self.report(credentials, as_json=options["json"])
