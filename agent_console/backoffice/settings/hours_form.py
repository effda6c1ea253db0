from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext_lazy as _

from tenants.models import Tenant

USUAL_DAY = [["09:00", "18:00"]]
# A day's two shifts.
TIMES = {
    "opens": _("Opens"),
    "closes": _("Closes"),
    "reopens": _("Opens again"),
    "recloses": _("Closes again"),
}


class HoursForm(forms.Form):
    always = forms.BooleanField(label=_("Someone can answer at any hour"), required=False)
    with_break = forms.BooleanField(label=_("We close for a break"), required=False)

    def __init__(self, data: Any, tenant: Tenant) -> None:
        super().__init__(data)
        hours = tenant.business_hours
        self.initial = {
            "always": not hours,
            "with_break": any(len(shifts) > 1 for shifts in hours.values()),
        }
        for day, name in WEEKDAYS.items():
            shifts = hours.get(str(day))
            self.fields[f"open_{day}"] = forms.BooleanField(
                label=name, required=False, initial=bool(shifts) or not hours
            )
            times = (time for shift in shifts or USUAL_DAY for time in shift)
            for key, label in TIMES.items():
                picker = forms.TimeInput({"type": "time", "aria-label": f"{name} {label}"})
                self.fields[f"{key}_{day}"] = forms.TimeField(
                    required=False, initial=next(times, None), widget=picker
                )

    def days(self) -> Iterator[dict[str, forms.BoundField]]:
        for day in WEEKDAYS:
            yield {key: self[f"{key}_{day}"] for key in ("open", *TIMES)}

    def clean(self) -> None:
        given = self.cleaned_data
        self.hours: dict[str, list[list[str]]] = {}
        if given["always"]:
            return
        for day in WEEKDAYS:
            if given[f"open_{day}"]:
                times = [given.get(f"{key}_{day}") for key in TIMES]
                shifts = [times[:2]]
                if given["with_break"] and any(times[2:]):
                    shifts.append(times[2:])
                if any(None in shift for shift in shifts):
                    problem = _("Give an opening and a closing time for %(day)s.")
                    raise forms.ValidationError(problem % {"day": WEEKDAYS[day]})
                self.hours[str(day)] = [[f"{time:%H:%M}" for time in shift] for shift in shifts]
        if not self.hours:
            raise forms.ValidationError(_("Choose at least one day."))

    def values(self) -> dict[str, Any]:
        return {"business_hours": self.hours}
