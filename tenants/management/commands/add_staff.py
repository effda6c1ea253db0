from typing import Any

from django.core.management.base import CommandParser

from tenants.commands import WorkspaceCommand
from tenants.models import Role, Tenant
from tenants.workspaces import appoint, issue_api_token


class Command(WorkspaceCommand):
    help = "Add a person to a workspace, and print their credentials once."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("email")
        parser.add_argument("--role", choices=Role.values, default=Role.AGENT.value)
        parser.add_argument("--name", default="", help="the name that customers see")
        parser.add_argument("--json", action="store_true")

    def handle_workspace(self, tenant: Tenant, **options: Any) -> None:
        added = appoint(tenant, options["email"], options["role"], name=options["name"])
        credentials = {
            "email": added.member.user.email,
            "password": added.password,
            "api_token": issue_api_token(added.member),
        }
        self.report(credentials, as_json=options["json"])
