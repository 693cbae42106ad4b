"""The rubric form. It judges nothing itself: what was typed is read as a rubric file would be."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms
from django.http import QueryDict

from rubrics.editor import pasting
from rubrics.editor.rows import (
    KINDS,
    BranchRow,
    GroupRow,
    PhraseRow,
    ToolRow,
    posted_lists,
    shown_lists,
    written_by_name,
    written_lists,
)
from rubrics.errors import Path, RubricError
from rubrics.files import spec_from_dict
from rubrics.language import SUPPORTED, language_name
from rubrics.models import Rubric
from rubrics.spec import COMPLIANCE_CODES, FAULT_CODES, Branch, Effect, RubricSpec
from rubrics.thresholds import THRESHOLDS, default_of, is_count, with_unit

SWITCHABLE_CODES = [code for code in FAULT_CODES if code not in COMPLIANCE_CODES]
PHRASE_SETTINGS = ("hold_phrases", "greeting_phrases")
EFFECTS = {
    Effect.LOOKS_UP: "Looks something up",
    Effect.BOOKS: "Books, orders or creates",
    Effect.CHANGES: "Changes something",
    Effect.CANCELS: "Cancels something",
    Effect.CHARGES: "Charges the caller",
    Effect.REFUNDS: "Refunds or gives a credit",
    Effect.SENDS: "Sends a message or a document",
    Effect.TRANSFERS: "Transfers the call",
    Effect.NOTES: "Only keeps a note",
    Effect.ENDS: "Ends the call",
}
SECTIONS = {
    "Timing": ("latency_seconds", "dead_air_seconds", "dead_air_danger_seconds", "hold_limit_seconds", "hold_phrases"),
    "Conversation": (
        "reset_window_seconds",
        "context_loss_danger_resets",
        "repetition_danger_repeats",
        "self_repeat_words",
        "self_repeat_danger_copies",
        "greeting_phrases",
    ),
    "Reliability": ("word_confidence", "speaker_confidence", "snr_db", "hum_db", "hiss_flatness", "clipping_ratio"),
}


@dataclass(frozen=True)
class Setting:
    field: forms.BoundField
    unit: str
    default: str  # empty for a list of phrases


def _phrase_list(label: str, help_text: str, speaker: str) -> forms.CharField:
    widget = forms.Textarea(attrs={"rows": 2, "dir": "auto", "data-try": speaker})
    return forms.CharField(label=label, help_text=help_text, required=False, widget=widget)


def _long_text(help_text: str) -> forms.CharField:
    widget = forms.Textarea(attrs={"rows": 4, "dir": "auto", "class": "long-text"})
    return forms.CharField(help_text=help_text, required=False, widget=widget)


class RubricForm(forms.Form):
    name = forms.CharField(help_text="Uploads and channels choose a rubric by this name.")
    draft_seen = forms.CharField(required=False)
    enabled = forms.MultipleChoiceField(required=False, choices=[(code, code) for code in FAULT_CODES])
    hold_phrases = _phrase_list(
        "Extra hold phrases", "Your agents' own ways to announce a pause, one a line. Common ones are built in.", "any"
    )
    greeting_phrases = _phrase_list(
        "Greeting phrases", "How your script opens, one a line. Heard again later, it is CONTEXT_LOSS.", "agent"
    )
    instructions = _long_text("The agent's prompt, or the script that your people follow.")
    knowledge = _long_text("Price lists, opening hours, policies. A line with only --- starts the next document.")

    effects = EFFECTS
    blank_tool = ToolRow()
    blank_phrase = PhraseRow()
    blank_branch = BranchRow.showing(Branch(""), "__key__")
    blank_group = GroupRow()

    def __init__(self, rubric: Rubric, data: QueryDict | None = None) -> None:
        spec = rubric.draft_spec
        super().__init__(data, initial=_initial(rubric), label_suffix="")
        self.rubric = rubric
        for setting, threshold in THRESHOLDS.items():
            widget = forms.NumberInput(attrs={"step": 1 if is_count(setting) else "any"})
            self.fields[setting] = forms.CharField(label=threshold.label, help_text=threshold.help, widget=widget)
        if data is None:
            self.lists = shown_lists(spec)
            self.branches = [BranchRow.showing(branch, f"b{at}") for at, branch in enumerate(spec.branches)]
            self.groups = list(map(GroupRow.showing, spec.detection.entity_groups))
            self.tools = [ToolRow(tool.name, tool.effect) for tool in spec.tools]
        else:
            self.lists = posted_lists(data)
            self.branches = BranchRow.all_posted(data)
            self.groups = GroupRow.all_posted(data)
            self.tools = ToolRow.all_posted(data)

    def sources(self) -> list[forms.BoundField]:
        return [self["instructions"], self["knowledge"]]

    def sections(self) -> dict[str, list[Setting]]:
        return {title: list(map(self._setting, settings)) for title, settings in SECTIONS.items()}

    @cached_property
    def languages(self) -> list[tuple[str, str]]:
        """Those with word lists, and any other that an imported phrase is set to."""
        spec = self.rubric.draft_spec
        scopes: list[RubricSpec | Branch] = [spec, *spec.branches]
        used = {phrase.language for scope in scopes for phrase in scope.required + scope.forbidden if phrase.language}
        return sorted(((code, language_name(code)) for code in {*SUPPORTED, *used}), key=lambda each: each[1])

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.spec = spec_from_dict(self._written())
        except RubricError as error:
            self.refuse(error)
        if self.cleaned_data["draft_seen"] != self.rubric.draft_stamp:
            self.add_error(None, "This draft was changed elsewhere since you opened it. Save again to replace that.")

    def numbered_lists(self) -> list[str]:
        """The first line of each box that seems to hold a list's numbering, which counts as part of the phrase."""
        boxes = [branch.triggers for branch in self.branches] + [group.entities for group in self.groups]
        boxes += [self.cleaned_data[setting] for setting in PHRASE_SETTINGS]
        return [items[0] for items in map(pasting.typed_lines, boxes) if pasting.is_numbered(items)]

    def refuse(self, error: RubricError) -> None:
        """Shows each problem beside what caused it, and all of them at the top."""
        for problem in error.problems:
            setting = problem.path[1:2] if problem.path[:1] == ("detection",) else problem.path[:1]
            if setting and setting[0] in self.fields:
                self.add_error(str(setting[0]), problem.reason)
                continue
            if row := self._row_at(problem.path):
                row.errors.append(problem.reason)
            self.add_error(None, problem.reason)

    def _setting(self, name: str) -> Setting:
        if name in THRESHOLDS:
            return Setting(self[name], THRESHOLDS[name].unit, with_unit(name, default_of(name)))
        return Setting(self[name], "", "")

    def _written(self) -> dict[str, Any]:
        typed = self.cleaned_data
        return {
            "name": typed["name"],
            **written_lists(self.lists),
            "branches": written_by_name(self.branches),
            "tools": written_by_name(self.tools),
            "instructions": typed["instructions"],
            "knowledge": typed["knowledge"],
            "detection": {
                "disabled": [code for code in SWITCHABLE_CODES if code not in typed["enabled"]],
                "entity_groups": written_by_name(self.groups),
                **{setting: typed[setting] for setting in THRESHOLDS},
                **{setting: pasting.typed_lines(typed[setting]) for setting in PHRASE_SETTINGS},
            },
        }

    def _row_at(self, path: Path) -> PhraseRow | BranchRow | GroupRow | ToolRow | None:
        match path:
            case (str(kind), int(at), *_) if kind in KINDS:
                return self.lists[kind].rows[at]
            case ("branches", name, *inside):
                branch = next(branch for branch in self.branches if branch.name == name)
                match inside:
                    case (str(kind), int(at), *_) if kind in KINDS and at < len(branch.lists[kind].rows):
                        return branch.lists[kind].rows[at]
                return branch
            case ("detection", "entity_groups", name, *_):
                return next(group for group in self.groups if group.name == name)
            case ("tools", name, *_):
                return next(tool for tool in self.tools if tool.name == name)
        return None


def _initial(rubric: Rubric) -> dict[str, Any]:
    detection = rubric.draft_spec.detection
    return {
        "name": rubric.name,
        "instructions": rubric.draft_spec.instructions,
        "knowledge": "\n---\n".join(rubric.draft_spec.knowledge),
        "enabled": [code for code in FAULT_CODES if code not in detection.disabled],
        **{setting: f"{getattr(detection, setting):.15g}" for setting in THRESHOLDS},
        **{setting: "\n".join(getattr(detection, setting)) for setting in PHRASE_SETTINGS},
    }
