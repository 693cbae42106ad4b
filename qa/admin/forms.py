from typing import Any

from django import forms


class ChangesOnlyForm(forms.ModelForm):
    """Saves what its user changed, and keeps whatever was saved in the other fields since the form was opened."""

    untracked: tuple[str, ...] = ()  # fields that are not the model's

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        shown = [name for name in self.fields if not self.is_bound or self.add_initial_prefix(name) in self.data]
        self._tracked = [name for name in shown if name not in self.untracked] if self.instance.pk else []
        for name in self._tracked:
            self.fields[name].show_hidden_initial = True

    def clean(self) -> dict[str, Any]:
        super().clean()
        for name in self._tracked:
            if name not in self.cleaned_data:
                continue
            if name not in self.changed_data:
                self.cleaned_data[name] = getattr(self.instance, name)
            elif self._differs(name, self[name].html_initial_name) and self._differs(name, self[name].html_name):
                self._warn(name)
        return self.cleaned_data

    def _differs(self, name: str, key: str) -> bool:
        """Whether the stored value is other than the one posted under `key`. A browser rewrites line endings."""
        stored, posted = self[name].initial, self.data.get(key, "")
        return self.fields[name].has_changed(stored, posted) and str(stored).split() != posted.split()

    def _warn(self, name: str) -> None:
        stored = self.fields[name].prepare_value(self[name].initial)
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data[self[name].html_initial_name] = "" if stored is None else str(stored)
        now = getattr(self.instance, name)
        change = "cleared" if now in (None, "") else f"changed to “{now}”"
        self.add_error(name, f"This was {change} after you opened the form. Save again to replace that with yours.")
