from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.models import LogEntry
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm
from django.contrib.auth.models import Group, User
from django.contrib.messages.storage import default_storage
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.template.response import TemplateResponse
from django.utils.html import format_html_join
from django_q import admin as queue

from core.accounts import keys, staffing, teams
from core.accounts.admin_audit import AuditedAdmin
from core.accounts.administrators import LastAdministratorError, keeping_an_administrator
from core.accounts.audit import audit_deletion, audited, describe
from core.accounts.groups import admit_to_admin, readmit_members
from core.accounts.models import ApiKey, AuditEntry, Confinement, Privilege, Team
from core.names import name_key

# A schedule names any Python function to run, which is more than an administrator of calls should be handed.
admin.site.unregister([User, Group, queue.Schedule, queue.Success, queue.Failure, queue.OrmQ])


class WithTickBoxes(admin.ModelAdmin):
    """In place of Django's two-pane chooser, which fails accessibility checks and is awkward on a phone."""

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **options: Any) -> Any:
        if not db_field.many_to_many:
            return super().formfield_for_dbfield(db_field, request, **options)
        rows = db_field.related_model.objects.order_by(getattr(db_field.related_model, "USERNAME_FIELD", "name"))
        return db_field.formfield(widget=forms.CheckboxSelectMultiple, queryset=rows)


class KeepsAnAdministrator(AuditedAdmin):
    """Says why a save or a deletion that would remove the last administrator was refused."""

    def _guarded(self, view: Any, request: Any, *args: Any, **kwargs: Any) -> Any:
        if request.method != "POST":
            return view(request, *args, **kwargs)
        try:
            with keeping_an_administrator():
                return view(request, *args, **kwargs)
        except LastAdministratorError as error:
            request.refusal = f"Nothing was changed. {error}"
        request._messages = default_storage(request)  # without Django's message of success
        if view.__name__ == "change_view":
            return view(request, *args, **kwargs)  # the form again, as it was filled in
        messages.error(request, request.refusal)
        return redirect(request.get_full_path())

    def get_form(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        def refuse(form: forms.ModelForm) -> None:
            raise forms.ValidationError(request.refusal)

        form = super().get_form(request, *args, **kwargs)
        return type(form.__name__, (form,), {"clean": refuse}) if hasattr(request, "refusal") else form

    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return self._guarded(super().change_view, request, *args, **kwargs)

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return self._guarded(super().delete_view, request, *args, **kwargs)

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return self._guarded(super().changelist_view, request, *args, **kwargs)


@admin.register(Group)
class RoleAdmin(KeepsAnAdministrator, GroupAdmin):
    audit_noun = "group"

    def save_parts(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_parts(request, form, formsets, change)
        readmit_members(form.instance)


class ConfinementInline(admin.StackedInline):
    model = Confinement
    verbose_name = verbose_name_plural = "Confine to channels (leave empty for every call)"


class WithAgentNames(forms.ModelForm):
    names_on_calls = forms.CharField(
        required=False,
        widget=forms.Textarea({"rows": 3}),
        help_text="For an agent: each name that they have on calls, one a line. Letter case does not matter.",
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if "groups" in self.fields:
            self.fields["groups"].help_text = (
                "Groups add up. A QA manager needs Reviewer, and Rubric author for forms, assignments and calibration. "
                "An Agent sees only their own calls, unless they have another group too. A Team lead sees the team's."
            )
        if self.instance.pk:
            self.initial["names_on_calls"] = "\n".join(map(str, self.instance.agent_names.all()))

    def clean_names_on_calls(self) -> list[str]:
        return staffing.checked_names(self.instance, self.cleaned_data["names_on_calls"].splitlines())


class MemberForm(WithAgentNames, UserChangeForm):
    pass


class NewMemberForm(WithAgentNames, AdminUserCreationForm):
    pass


@admin.register(User)
class MemberAdmin(WithTickBoxes, KeepsAnAdministrator, UserAdmin):
    audit_noun = "user"
    form, add_form = MemberForm, NewMemberForm
    inlines = [ConfinementInline]
    list_display = ["username", "email", "roles", "names_on_calls", "is_active", "last_login"]
    list_filter = ["groups", "is_active"]
    fieldsets = [
        (None, {"fields": ["username", "password", "first_name", "last_name", "email"]}),
        ("Access", {"fields": ["is_active", "groups", "names_on_calls", "is_superuser"]}),
    ]
    add_fieldsets = ((None, {"fields": ("username", "password1", "password2", "groups", "names_on_calls")}),)

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).prefetch_related("groups", "agent_names")

    def roles(self, user: User) -> str:
        return "Superuser" if user.is_superuser else ", ".join(group.name for group in user.groups.all())

    def names_on_calls(self, user: User) -> str:
        return ", ".join(map(str, user.agent_names.all()))

    def save_parts(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_parts(request, form, formsets, change)
        admit_to_admin(form.instance)
        names = form.cleaned_data["names_on_calls"]
        staffing.set_agent_names(form.instance, names, by=request.user)
        on_calls = set(map(name_key, teams.spellings(names)))
        if unknown := [f"“{name}”" for name in names if name_key(name) not in on_calls]:
            messages.warning(request, f"No call has an agent named {' or '.join(unknown)} yet.")

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> HttpResponse:
        with audited(request.user, "edit user", self.get_object(request, id) or User()):
            return super().user_change_password(request, id, form_url)


class TeamForm(forms.ModelForm):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if not self.fields:  # for someone who may only look
            return
        self.fields["leads"].help_text = "They see only this team's calls. Give each the group Team lead as well."
        self.fields["members"].help_text = "Their calls are found by their names on calls, under Users."

    def clean_leads(self) -> Any:
        staffing.check_leads(self.cleaned_data["leads"])
        return self.cleaned_data["leads"]


@admin.register(Team)
class TeamAdmin(WithTickBoxes, KeepsAnAdministrator):
    audit_noun = "team"
    form = TeamForm
    list_display = ["name", "led_by", "agents_on_calls"]
    fields = ["name", "leads", "members", "other_agents"]

    def led_by(self, team: Team) -> str:
        return ", ".join(map(str, team.leads.all()))

    def agents_on_calls(self, team: Team) -> str:
        return ", ".join(teams.agents_of(Team.objects.filter(pk=team.pk))) or "No call has one of its agents yet"


class ApiKeyForm(forms.ModelForm):
    scopes = forms.MultipleChoiceField(choices=Privilege.choices, widget=forms.CheckboxSelectMultiple)

    def clean(self) -> None:
        keys.check_reach(self.cleaned_data.get("user", self.instance.user), self.cleaned_data.get("channels", ()))


@admin.register(ApiKey)
class ApiKeyAdmin(admin.ModelAdmin):
    form = ApiKeyForm
    fields = ["name", "scopes", "channels", "user"]
    list_display = ["name", "prefix", "may", "sees", "created_at", "revoked_at"]
    actions = ["revoke"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[ApiKey]:
        return super().get_queryset(request).prefetch_related("channels", "user")

    def get_readonly_fields(self, request: HttpRequest, key: ApiKey | None = None) -> list[str]:
        return ["user"] if key else []

    def may(self, key: ApiKey) -> str:
        return ", ".join(key.scopes)

    def sees(self, key: ApiKey) -> str:
        if key.user:
            return f"What {key.user} sees"
        return (", ".join(map(str, key.channels.all())) or "No call") if key.confined else "Every call"

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"scopes": [scope.value for scope in keys.DEFAULT_SCOPES]}

    def save_model(self, request: Any, key: ApiKey, form: Any, change: bool) -> None:
        if change:
            keys.edit_key(key, channels=form.cleaned_data["channels"], by=request.user)
            return
        # Each rendering of a form has its own CSRF token, so only a reload or a double click repeats the whole body.
        submission = request.POST.urlencode()
        made, request.new_secret = keys.create_key_once(**form.cleaned_data, submission=submission, by=request.user)
        key.pk = made.pk

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        """The channels are saved with the key."""

    def log_addition(self, request: Any, key: ApiKey, message: Any) -> Any:
        return super().log_addition(request, key, message) if request.new_secret else None

    def log_deletions(self, request: HttpRequest, chosen: Any) -> Any:
        for key in chosen:
            audit_deletion(request.user, "delete key", key)
        return super().log_deletions(request, chosen)

    def response_add(self, request: Any, key: ApiKey, post_url_continue: str | None = None) -> HttpResponse:
        # On a page of its own: a message would carry the secret through a cookie.
        context = {**self.admin_site.each_context(request), "title": key.name, "secret": request.new_secret}
        return TemplateResponse(request, "accounts/new_key.html", context)

    @admin.action(description="Revoke the selected keys", permissions=["change"])
    def revoke(self, request: HttpRequest, chosen: QuerySet[ApiKey]) -> None:
        count = keys.revoke_keys(chosen, by=request.user)
        messages.success(request, f"{count} key{pluralize(count)} revoked.")


class ReadOnlyAdmin(admin.ModelAdmin):
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, row: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, row: Any = None) -> bool:
        return False


@admin.register(AuditEntry)
class AuditAdmin(ReadOnlyAdmin):
    list_display = ["at", "actor", "action", "target", "details"]
    list_filter = ["action"]
    date_hierarchy = "at"
    search_fields = ["actor", "=target", "detail__name"]

    def details(self, entry: AuditEntry) -> str:
        return format_html_join("", '<div dir="auto">{}</div>', ([line] for line in describe(entry.detail)))


@admin.register(LogEntry)
class AdminChangesAdmin(ReadOnlyAdmin):
    list_display = ["action_time", "user", "content_type", "object_repr", "action_flag", "get_change_message"]
    list_select_related = ["user", "content_type"]

    def has_delete_permission(self, request: HttpRequest, row: Any = None) -> bool:
        # Django deletes a user's entries with the user, and asks here whether it may.
        return request.resolver_match is not None and str(request.resolver_match.url_name).startswith("auth_user_")
