"""Teams, and people's names on calls."""

from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from rest_framework import mixins, serializers, viewsets
from rest_framework.request import Request

from core.accounts import staffing
from core.accounts.access import check_unconfined
from core.accounts.audit import audit_change, audit_deletion, audited
from core.accounts.models import Privilege, Team


class Names(serializers.ListField):
    child = serializers.RegexField(r"\A[^\r\n]*\Z", max_length=staffing.LONGEST_NAME)


class Lines(Names):
    def to_representation(self, text: Any) -> list[str]:
        return [line.strip() for line in text.splitlines() if line.strip()]

    def run_validation(self, data: Any = serializers.empty) -> str:
        return "\n".join(super().run_validation(data))


class TeamSerializer(serializers.ModelSerializer):
    leads = serializers.SlugRelatedField("username", queryset=User.objects.all(), many=True, required=False)
    members = serializers.SlugRelatedField("username", queryset=User.objects.all(), many=True, required=False)
    otherAgents = Lines(
        source="other_agents", required=False, help_text="The names on calls of agents who do not sign in."
    )

    class Meta:
        model = Team
        fields = ["id", "name", "leads", "members", "otherAgents"]

    def validate_leads(self, leads: list[User]) -> list[User]:
        staffing.check_leads(leads)
        return leads


class PersonSerializer(serializers.ModelSerializer):
    roles: Any = serializers.SlugRelatedField("name", source="groups", many=True, read_only=True)
    namesOnCalls = Names(source="agent_names.all")

    class Meta:
        model = User
        fields = ["id", "username", "roles", "namesOnCalls"]
        read_only_fields = ["username"]

    def update(self, user: User, values: dict[str, Any]) -> User:
        if "agent_names" in values:
            staffing.set_agent_names(user, values["agent_names"]["all"], by=self.context["request"].user)
        return User.objects.get(pk=user.pk)


class ForAdministrators(viewsets.GenericViewSet):
    read_privilege = Privilege.ADMINISTER
    lookup_value_converter = "int"

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        check_unconfined(request.user)


class TeamViewSet(ForAdministrators, viewsets.ModelViewSet):
    """A team's leads see only the calls of its members and other agents."""

    queryset = Team.objects.prefetch_related("leads", "members")
    serializer_class = TeamSerializer

    @transaction.atomic
    def perform_create(self, serializer: Any) -> None:
        audit_change(self.request.user, "create team", serializer.save(), {})

    def perform_update(self, serializer: Any) -> None:
        with audited(self.request.user, "edit team", serializer.instance):
            serializer.save()

    @transaction.atomic
    def perform_destroy(self, team: Team) -> None:
        audit_deletion(self.request.user, "delete team", team)
        team.delete()


class PersonViewSet(ForAdministrators, mixins.UpdateModelMixin, viewsets.ReadOnlyModelViewSet):
    """Users, with the names that they have as the agent of calls. Only those names can be changed here."""

    queryset = User.objects.order_by("username").prefetch_related("groups", "agent_names")
    serializer_class = PersonSerializer
