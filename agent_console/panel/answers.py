from django.http import HttpResponse


def changed() -> HttpResponse:
    """Tells the page to close its sheet and refresh its live regions."""
    return HttpResponse(status=204, headers={"HX-Trigger": "changed"})
