"""Read the files that shops have. Reading changes nothing, so an import is whole or nothing."""

from knowledge.importers.articles import (
    KNOWLEDGE_SUFFIXES,
    entries_gone,
    entries_taken_over,
    read_knowledge,
    staff_only_slugs,
)
from knowledge.importers.errors import ImportProblem
from knowledge.importers.files import MAX_FILE_BYTES
from knowledge.importers.orders import ORDER_SUFFIXES, read_orders

__all__ = [
    "KNOWLEDGE_SUFFIXES",
    "MAX_FILE_BYTES",
    "ORDER_SUFFIXES",
    "ImportProblem",
    "entries_gone",
    "entries_taken_over",
    "read_knowledge",
    "read_orders",
    "staff_only_slugs",
]
