from knowledge.models.articles import (
    Article,
    ArticleVectors,
    ArticleVersion,
    SearchState,
    Visibility,
)
from knowledge.models.orders import Order, OwnershipCheck

__all__ = [
    "Article",
    "ArticleVectors",
    "ArticleVersion",
    "Order",
    "OwnershipCheck",
    "SearchState",
    "Visibility",
]
