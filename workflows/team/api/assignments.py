from typing import Any

from django.contrib.auth.models import User
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from core.accounts.models import Privilege, Team
from qa.api.strict import Strict
from qa.models import Assignment, AssignmentRule
from qa.team import assignments
from qa.team.reviewers import reviewers
from workflows.team.api.fields import CohortId, Id, ResultId, Reviewer, body
from workflows.team.filters import AssignmentFilter


class AssignmentRuleSerializer(Strict, serializers.ModelSerializer):
    cohort_id = CohortId(source="cohort")
    team_id = Id(source="team", queryset=Team.objects.all(), allow_null=True, required=False)
    reviewers = Reviewer(many=True, allow_empty=False, help_text="Usernames.")

    class Meta:
        model = AssignmentRule
        fields = [
            *("id", "name", "cohort_id", "team_id", "riskiest", "at_random", "reviewers", "due_day", "active"),
            "drawn_on",
        ]
        validators: list[Any] = []  # the action checks the name

    def save(self, **more: Any) -> AssignmentRule:
        self.instance = self.instance or AssignmentRule()
        assignments.save_rule(self.instance, self.validated_data, by=self.context["request"].user)
        return self.instance


class DrawSinceSerializer(Strict):
    since = serializers.DateField(required=False, help_text="The first day to take calls from: last week's Monday.")


class DrawSerializer(serializers.Serializer):
    since = serializers.DateField(help_text="The first day whose calls were considered.")
    assigned = serializers.IntegerField()
    without_reviewer = serializers.IntegerField(help_text="Of those, the calls that none of its reviewers may see.")
    this_week = serializers.IntegerField(help_text="With the week's earlier draws.")


class RuleViewSet(viewsets.ModelViewSet):
    """Rules that assign calls each week. Saving an active one assigns at once what this week lacks."""

    queryset = AssignmentRule.objects.none()
    serializer_class = AssignmentRuleSerializer
    lookup_value_converter = "int"
    read_privilege = write_privilege = Privilege.AUTHOR

    def get_queryset(self) -> QuerySet[Any]:
        return assignments.visible_rules(self.request.user).prefetch_related("reviewers")

    def perform_destroy(self, rule: AssignmentRule) -> None:
        assignments.delete_rule(rule, by=self.request.user)

    @extend_schema(request=DrawSinceSerializer, responses=DrawSerializer)
    @action(detail=True, methods=["post"])
    def draw(self, request: Request, pk: int) -> Response:
        """Assign what this week still lacks, without waiting for the next morning."""
        made = assignments.draw_now(self.get_object(), **body(DrawSinceSerializer, self), by=request.user)
        return Response(DrawSerializer(made).data)


class AssignmentSerializer(serializers.ModelSerializer):
    result_id = serializers.IntegerField()
    cohort_id = serializers.IntegerField(source="result.cohort_id")
    call_id = serializers.IntegerField(source="result.call_id")
    rule_id = serializers.IntegerField(allow_null=True)
    agent = serializers.CharField(source="result.call.agent")
    reviewer = serializers.CharField(allow_null=True)
    state = serializers.CharField(help_text="open, late, done or cancelled.")
    done_at = serializers.DateTimeField(source="result.evaluation.submitted_at", allow_null=True)
    done_by = serializers.CharField(source="result.evaluation.by", allow_null=True)

    class Meta:
        model = Assignment
        fields = [
            *("id", "result_id", "cohort_id", "call_id", "agent", "reviewer", "due", "pick", "rule_id", "state"),
            *("done_at", "done_by"),
        ]


class ReassignSerializer(Strict):
    reviewer = Reviewer(required=False, help_text="A username.")
    due = serializers.DateField(required=False)


class AssignSerializer(Strict):
    result_id = ResultId(source="result")
    reviewer = Reviewer(help_text="A username.")
    due = serializers.DateField(required=False, help_text="The coming Friday unless given.")


class WorkloadSerializer(serializers.Serializer):
    reviewer = serializers.CharField(allow_null=True, help_text="Null for the calls that nobody has.")
    open = serializers.IntegerField()
    late = serializers.IntegerField()
    done_this_week = serializers.IntegerField()
    next_due = serializers.DateField(allow_null=True)


class AssignmentViewSet(mixins.DestroyModelMixin, viewsets.ReadOnlyModelViewSet):
    """Calls given to reviewers, the soonest due first. Submitting the evaluation completes one; DELETE cancels it."""

    queryset = Assignment.objects.none()
    serializer_class = AssignmentSerializer
    filterset_class = AssignmentFilter
    lookup_value_converter = "int"
    write_privilege = Privilege.AUTHOR

    def get_queryset(self) -> QuerySet[Any]:
        if self.action == "mine":
            return assignments.own_open(self.request.user)
        return assignments.visible_assignments(self.request.user)

    @extend_schema(request=AssignSerializer, responses={201: AssignmentSerializer})
    def create(self, request: Request) -> Response:
        """Assign one call by hand. If someone has it already, it changes hands."""
        return Response(
            AssignmentSerializer(assignments.assign(**body(AssignSerializer, self), by=request.user)).data, 201
        )

    @extend_schema(request=ReassignSerializer)
    def partial_update(self, request: Request, pk: int) -> Response:
        changed = assignments.assign(self.get_object().result, **body(ReassignSerializer, self), by=request.user)
        return Response(AssignmentSerializer(changed).data)

    def perform_destroy(self, assignment: Assignment) -> None:
        assignments.cancel(assignment, by=self.request.user)

    @extend_schema(responses=AssignmentSerializer(many=True))
    @action(detail=False)
    def mine(self, request: Request) -> Response:
        """The open assignments of the person that the key acts as."""
        return self.list(request)

    @extend_schema(responses=WorkloadSerializer(many=True), filters=False)
    @action(detail=False, pagination_class=None)
    def workload(self, request: Request) -> Response:
        """What each reviewer has open, late and done this week."""
        return Response(WorkloadSerializer(assignments.workloads(request.user), many=True).data)


class ReviewerSerializer(serializers.Serializer):
    username = serializers.CharField()


class ReviewersView(generics.ListAPIView):
    """Everyone who can be assigned calls, or take part in a calibration session."""

    queryset = User.objects.none()
    serializer_class = ReviewerSerializer
    read_privilege = Privilege.AUTHOR

    def get_queryset(self) -> QuerySet[User]:
        return reviewers()
