"""Fields that name other things. Each finds only what the caller may see."""

from typing import Any

from django.contrib.auth.models import User
from django.db.models import QuerySet
from rest_framework import serializers

from qa import access
from qa.models import Cohort, Result
from qa.team.reviewers import reviewers


class Id(serializers.PrimaryKeyRelatedField):
    def __init__(self, **options: Any) -> None:
        super().__init__(pk_field=serializers.IntegerField(), **options)


class CohortId(Id):
    queryset = Cohort.objects.none()

    def get_queryset(self) -> QuerySet[Any]:
        return access.visible_cohorts(self.context["request"].user)


class ResultId(Id):
    queryset = Result.objects.none()

    def get_queryset(self) -> QuerySet[Any]:
        return access.visible_results(self.context["request"].user)


class Reviewer(serializers.SlugRelatedField):
    queryset = User.objects.none()
    default_error_messages = {"does_not_exist": "No reviewer has the username “{value}”."}

    def __init__(self, **options: Any) -> None:
        super().__init__(slug_field="username", **options)

    def get_queryset(self) -> QuerySet[Any]:
        return reviewers()

    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(serializers.CharField(max_length=150).run_validation(data))


def body(serializer: type[serializers.Serializer], view: Any, **options: Any) -> dict[str, Any]:
    given = serializer(data=view.request.data, context={"request": view.request}, **options)
    given.is_valid(raise_exception=True)
    return given.validated_data
