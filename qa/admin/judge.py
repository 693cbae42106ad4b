"""The choice of judge: one form, with a button that tests an endpoint before it is saved."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from core.accounts.access import confined_to, may
from core.accounts.encryption import UNREADABLE, UnreadableSecret
from core.accounts.models import Privilege
from qa import choosing_judge
from qa.judge_key import key_for
from qa.models import JudgeSettings


class JudgeForm(forms.ModelForm):
    api_key = forms.CharField(
        label="API key",
        required=False,
        max_length=1000,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="Never shown again. Leave empty to keep the saved key, which is dropped if the server changes.",
    )
    remove_key = forms.BooleanField(label="Remove the saved key", required=False)

    class Meta:
        model = JudgeSettings
        fields = ["url", "model", "api_key", "remove_key", "timeout", "context_tokens"]
        widgets = {"url": forms.TextInput({"class": "vURLField"})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if isinstance(self.instance.api_key, UnreadableSecret):
            self.fields["api_key"].help_text = UNREADABLE
        elif not self.instance.api_key:
            del self.fields["remove_key"]

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        typed, remove = given.get("api_key", ""), given.get("remove_key", False)
        try:
            given["api_key"] = key_for(given.get("url", ""), self.instance, typed=typed, remove=remove)
        except ValueError:
            raise forms.ValidationError({"url": "This is not a web address."}) from None
        return given


@admin.register(JudgeSettings)
class JudgeAdmin(admin.ModelAdmin):
    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """An endpoint is sent every channel's transcripts, so choosing one is no author's business."""
        return may(request.user, Privilege.ADMINISTER) and confined_to(request.user) is None

    has_change_permission = has_view_permission

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_delete_permission = has_add_permission

    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """Django's own form would show the key."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        return redirect("admin:qa_judgesettings_changelist")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        form = JudgeForm(request.POST or None, instance=JudgeSettings.load())
        if form.is_valid() and "test" in request.POST:
            return HttpResponse(
                choosing_judge.connection_report(form.instance), content_type="text/plain; charset=utf-8"
            )
        if form.is_valid():
            choosing_judge.choose(form.instance, by=request.user)
            messages.success(request, f"Calls are now judged by the {str(form.instance).lower()}.")
            return redirect(request.path)
        if "test" in request.POST:
            problems = (f"{form[name].label}: {error}" for name, errors in form.errors.items() for error in errors)
            return HttpResponse(" ".join(problems), content_type="text/plain; charset=utf-8")
        context = {"title": "Judge", "opts": self.opts, "form": form}
        return render(request, "qa/admin/judge.html", self.admin_site.each_context(request) | context)
