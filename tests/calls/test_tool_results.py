import pytest

from calls.conversation import ToolCall
from calls.tool_results import has_failed, outcome, refusal


@pytest.mark.parametrize(
    "result",
    [
        {"error": "slot taken"},
        {"success": False},
        {"ok": True, "data": {"status": "DECLINED"}},
        {"statusCode": 503},
        {"booked": False, "reason": "closed that day"},
        '{"errors": [{"code": 7}]}',
        {"status": "slot_unavailable"},
        "Error: not enough seats",
        "The appointment was not booked.",
        "HTTP 500",
        "Buchung fehlgeschlagen",
        {"mensaje": "No se pudo cancelar la cita"},
        {"esito": "rifiutato"},
        "تعذّر إتمام الحجز",
        "Randevu oluşturulamadı",
    ],
)
def test_a_refusal_in_the_body_outranks_the_flag(result):
    assert has_failed(ToolCall("book", success=True, result=result))


@pytest.mark.parametrize(
    "result",
    [
        "ok",
        450,
        [],
        {"error": None, "id": 4},
        {"errors": [], "status": "cancelled"},
        {"status": "success", "message": "This fare cannot be refunded"},
        {"found": True, "status": "declined"},
        {"orders": [{"status": "failed"}]},
        "Booked. It cannot be moved on the day.",
        "Finished with no errors",
        "450 dollars",
    ],
)
def test_a_result_that_only_mentions_trouble_has_worked(result):
    assert outcome(ToolCall("book", result=result)) is True


def test_without_a_result_only_the_flag_tells():
    assert [outcome(ToolCall("book", success=flag)) for flag in (True, False, None)] == [True, False, None]


def test_the_refusal_is_quoted():
    assert refusal({"success": False, "message": "Card expired"}) == "Card expired"
