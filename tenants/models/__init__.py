from tenants.models.audit import AuditEvent
from tenants.models.clients import ApiClient
from tenants.models.customers import Customer, CustomerToken
from tenants.models.deliveries import Delivery, NotificationChannel
from tenants.models.owed_work import OwedWork
from tenants.models.staff import ApiToken, Membership, Presence, Role, User
from tenants.models.workspace import DataKey, Tenant, TenantOwned

__all__ = [
    "ApiClient",
    "ApiToken",
    "AuditEvent",
    "Customer",
    "CustomerToken",
    "DataKey",
    "Delivery",
    "Membership",
    "NotificationChannel",
    "OwedWork",
    "Presence",
    "Role",
    "Tenant",
    "TenantOwned",
    "User",
]
