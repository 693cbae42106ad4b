"""The shapes of qa/figures. Rates and accuracies are shares from 0 to 1."""

from functools import partial

from rest_framework import serializers

from qa.api.strict import Strict

Figure = partial(serializers.FloatField, allow_null=True)


class ProgressSerializer(serializers.Serializer):
    matching_calls = serializers.IntegerField(help_text="Before sampling and the weekly cap.")
    scoring_past_calls = serializers.BooleanField()
    past_calls_done = serializers.IntegerField()
    results = serializers.IntegerField()
    pending = serializers.IntegerField(help_text="Results that wait for the judge.")
    judge_error = serializers.CharField()
    judge_download = serializers.CharField()
    judge_download_share = serializers.FloatField()


class OverviewQuerySerializer(serializers.Serializer):
    tz = serializers.CharField(default="", allow_blank=True, help_text="An IANA name. The install's zone unless given.")


class DaySerializer(serializers.Serializer):
    date = serializers.DateField()
    calls = serializers.IntegerField()
    average_score = Figure()
    resolution_rate = Figure()
    pass_rate = Figure()
    average_weighted_score = Figure()


class CriterionFiguresSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    kind = serializers.CharField()
    calls = serializers.IntegerField(help_text="Calls where it applied.")
    pass_rate = Figure()


class MetricFiguresSerializer(CriterionFiguresSerializer):
    average_score = Figure()
    average_value = Figure()


class TopQuestionSerializer(serializers.Serializer):
    id = serializers.IntegerField(help_text="Its calls are the cohort's results with `?question=ID`.")
    question = serializers.CharField()
    count = serializers.IntegerField()
    resolution_rate = Figure()


class OverviewSerializer(serializers.Serializer):
    tz = serializers.CharField()
    calls_scored = serializers.IntegerField()
    average_weighted_score = Figure()
    average_score = Figure(help_text="Of the judge's own marks, which decide no verdict.")
    resolution_rate = Figure()
    pass_rate = Figure()
    without_verdict = serializers.IntegerField(help_text="Calls that the pass rate leaves out.")
    needs_review = serializers.IntegerField()
    trend = DaySerializer(many=True)
    criteria = CriterionFiguresSerializer(many=True)
    metrics = MetricFiguresSerializer(many=True)
    top_questions = TopQuestionSerializer(many=True)


class CalibrateSerializer(Strict):
    apply = serializers.BooleanField(default=True)
    expected_threshold = serializers.IntegerField(
        default=None, allow_null=True, help_text="The threshold that a preview gave. If the fit is now another, 409."
    )


class ScoreSerializer(Strict):
    rejudge = serializers.BooleanField(default=False, help_text="Also have the judge read every call again.")


class FitSerializer(serializers.Serializer):
    threshold = serializers.IntegerField()
    accuracy = serializers.FloatField()
    previous_threshold = serializers.IntegerField()
    previous_accuracy = serializers.FloatField()
    samples = serializers.IntegerField()


class LastCalibrationSerializer(FitSerializer):
    timestamp = serializers.DateTimeField()


class CalibrationSerializer(FitSerializer):
    applied = serializers.BooleanField()
    curve = serializers.ListField(child=serializers.FloatField(), help_text="The accuracy of each threshold, 0 to 100.")


class AgreementSerializer(serializers.Serializer):
    name = serializers.CharField()
    item_id = serializers.IntegerField(allow_null=True, help_text="A question's id; null for the rows on overrides.")
    marks = serializers.IntegerField()
    agreed = serializers.IntegerField()
    rate = Figure()
    low = Figure()
    high = Figure()


class CompareQuerySerializer(serializers.Serializer):
    a_agent = serializers.CharField(required=False, allow_blank=True)
    a_version = serializers.CharField(required=False, allow_blank=True)
    b_agent = serializers.CharField(required=False, allow_blank=True)
    b_version = serializers.CharField(required=False, allow_blank=True)

    def validate(self, given: dict[str, str]) -> dict[str, str]:
        if {name[0] for name in given} != {"a", "b"}:
            raise serializers.ValidationError("Name an agent or a version for each of the two sides.")
        return given


class EstimateSerializer(serializers.Serializer):
    value = Figure()
    low = Figure()
    high = Figure()


class ComparedSerializer(serializers.Serializer):
    name = serializers.CharField()
    item_id = serializers.IntegerField(allow_null=True, help_text="A criterion's or metric's, for its pass rate.")
    is_rate = serializers.BooleanField()
    a_calls = serializers.IntegerField()
    a = EstimateSerializer()
    b_calls = serializers.IntegerField()
    b = EstimateSerializer()
    difference = EstimateSerializer(help_text="B less A.")
    verdict = serializers.CharField(help_text="Of B: better, worse, no_clear_difference or too_few_calls.")


class ComparedCauseSerializer(serializers.Serializer):
    key = serializers.CharField(source="cause.key", help_text="What the calls' `cause` filter takes.")
    name = serializers.CharField(source="title.name")
    subject = serializers.CharField(source="title.subject")
    a_calls = serializers.IntegerField(help_text="That it hit.")
    a = EstimateSerializer()
    b_calls = serializers.IntegerField()
    b = EstimateSerializer()
    difference = EstimateSerializer(help_text="B less A. Below zero is better.")
    verdict = serializers.CharField(help_text="Of B: better, worse, no_clear_difference or too_few_calls.")
