from django.db.models import QuerySet
from rest_framework import generics, viewsets

from core.accounts.models import Privilege
from qa import access, actions
from qa.api.cohort_serializers import AlertRuleSerializer, IncidentSerializer
from qa.models import AlertRule, Incident


class AlertRuleViewSet(viewsets.ModelViewSet):
    """Rules that watch a figure over a window."""

    queryset = AlertRule.objects.none()
    serializer_class = AlertRuleSerializer
    lookup_value_converter = "int"
    read_privilege = write_privilege = Privilege.AUTHOR  # a rule holds its webhook's secret

    def get_queryset(self) -> QuerySet[AlertRule]:
        return access.visible_rules(self.request.user)

    def perform_destroy(self, rule: AlertRule) -> None:
        actions.delete_rule(rule, by=self.request.user)


class IncidentsView(generics.ListAPIView):
    """Incidents, newest first. One that is open has no `cleared_at`."""

    queryset = Incident.objects.none()
    serializer_class = IncidentSerializer

    def get_queryset(self) -> QuerySet[Incident]:
        return access.visible_incidents(self.request.user).order_by("-id")
